import { flush, restartEmpty } from '../faults.js';
import type { Node } from '../node.js';
import { begin, now } from '../recording.js';
import { type Experiment, finishHolding } from './experiment.js';

/** Time for the other workers to try for the lock several times, in every library. */
const LEAST_FAULT_MS = 2_000;
const FLUSH_EVERY_MS = 1_000;

const CACHE_BYTES = 4_000_000;
const CACHE_ENTRY = 'x'.repeat(20_000);
/** About as many as the cache has room for. */
const ENTRIES_PER_BURST = 100;

export const onlyNodeFlushed: Experiment = {
  story: 'The only node is flushed every second, while one worker holds a lock.',
  nodeCount: 1,
  async script(lab, { faultMs }) {
    const holder = await lab.catchHolder('read');
    for (let ms = 0; ms < Math.max(faultMs, LEAST_FAULT_MS); ms += FLUSH_EVERY_MS) {
      await flush(lab, lab.nodes);
      await lab.wait(FLUSH_EVERY_MS);
    }
    await finishHolding(lab, holder);
  },
};

export const onlyNodeEvicting: Experiment = {
  story:
    'The only node is also a cache under volatile-lru. It fills up, and evicts the key of a lock ' +
    'whose holder is still at work.',
  nodeCount: 1,
  async prepare(node) {
    await node.call('CONFIG', 'SET', 'maxmemory-policy', 'volatile-lru');
    await node.call('CONFIG', 'SET', 'maxmemory', CACHE_BYTES);
  },
  async script(lab, { faultMs }) {
    const node = lab.nodes[0] as Node;
    const holder = await lab.catchHolder('read');
    const ends = [
      lab.announce(`${node.name} evicting`),
      begin(lab.recording.states, { name: node.name, state: 'evicting' as const }),
    ];
    let entries = 0;
    const addEntry = () => node.call('SET', `cache:${entries++}:page`, CACHE_ENTRY, 'EX', 3_600);
    let evictedAt = Infinity;
    await lab.need('the lock to be evicted', async () => {
      const burst = Array.from({ length: ENTRIES_PER_BURST }, addEntry);
      // Sent right behind the burst, before a worker writes the key again.
      const [kept] = await Promise.all([node.hasLock(holder.turn.resource), ...burst]);
      if (!kept) evictedAt = Math.min(evictedAt, now());
      return now() > evictedAt + Math.max(faultMs, LEAST_FAULT_MS);
    });
    for (const end of ends) end();
    await finishHolding(lab, holder);
  },
};

export const onlyNodeRestarted: Experiment = {
  story: 'The only node restarts empty, while one worker holds a lock.',
  nodeCount: 1,
  settings: { ttlMs: 4_000 },
  async script(lab) {
    const holder = await lab.catchHolder('read');
    await restartEmpty(lab, lab.nodes);
    // Past the lease, so that the lock is valid only if it was put back and renewed.
    await lab.wait(5_000);
    await finishHolding(lab, holder);
  },
};

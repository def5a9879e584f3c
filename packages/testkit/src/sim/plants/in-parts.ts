import type { Inspection } from '@quorumlock/core';
import type { Batcher } from '@quorumlock/core/quorum/batcher';
import type { Cluster, SlotRange } from '@quorumlock/core/servers/node';
import { hashSlotOf } from '../layout.js';
import type { Plant } from './plant.js';
import { beforeScript, exported, method } from './seams.js';

function withFirstSlotMap(cluster: Cluster): Cluster {
  let known: readonly SlotRange[] | undefined;
  return { ...cluster, readSlots: async () => (known ??= await cluster.readSlots()) };
}

const inspecting = (change: (said: Inspection) => Partial<Inspection> | undefined) =>
  exported('api/inspect', 'inspect', (real) => async (...args) => {
    const said = await real(...args);
    return { ...said, ...change(said) };
  });

/** How many ballots each batcher has been given since it made its latest batch. */
const gathered = new WeakMap<Batcher, { batch: string; ballots: number }>();

/** Mistakes that only partitions, a crowd or an operator can bring out. */
export const IN_PARTS: Record<string, Plant> = {
  'one partition for every hash slot': {
    rule: 'error',
    part: 'partitions',
    seams: [method('quorum/quorum', 'Quorum', 'partitionOf', (real) => () => real([]))],
  },
  'a loss that counts only in the first partition': {
    rule: 'overlap',
    part: 'partitions',
    seams: [
      method('quorum/voter', 'Voter', 'heard', (real, { keyspace }) => (...args) => {
        const history = real(...args);
        const isFirst = hashSlotOf(keyspace.helpers[0] ?? '') === 0;
        return isFirst
          ? history
          : { ...history, loss: undefined, backMs: Infinity, rollMs: Infinity };
      }),
      // Nor do the voters refuse after a roll call or a restart.
      beforeScript(
        'batch',
        "if not string.find(KEYS[1], '{@0}', 1, true) then ARGV[7] = '0 0' end",
      ),
    ],
  },
  'a slot map that is read only once': {
    rule: 'progress',
    part: 'partitions',
    seams: [
      exported(
        'servers/cluster-router',
        'ClusterRouter',
        (Real) =>
          class extends Real {
            constructor(...[cluster, ...rest]: ConstructorParameters<typeof Real>) {
              super(withFirstSlotMap(cluster), ...rest);
            }
          },
      ),
    ],
  },
  'commands dropped beyond a full batch': {
    rule: 'progress',
    part: 'overload',
    seams: [
      method('quorum/batcher', 'Batcher', 'add', (real, batcher) => (ballot) => {
        // The shared value changes with each batch.
        const batch = batcher.sharedValue();
        const known = gathered.get(batcher);
        const ballots = known?.batch === batch ? known.ballots + 1 : 1;
        gathered.set(batcher, { batch, ballots });
        if (ballots <= 128) real(ballot);
      }),
    ],
  },
  'a voter that is left out for lagging, counted as a yes': {
    rule: 'overstated',
    part: 'overload',
    seams: [
      method('quorum/batch', 'Batch', 'failed', (real, batch) => (voter, fault, sent) => {
        if (sent || !fault.cause.includes('behind')) real(voter, fault, sent);
        else batch.answered(voter, { history: undefined, exceptions: [] }, false);
      }),
    ],
  },
  'an inspection that calls a lock held on the word of one node': {
    rule: 'operator',
    part: 'operator',
    seams: [
      inspecting(({ nodes }) => {
        const held = nodes.find(({ state }) => state === 'held');
        return held && { state: 'held', owner: held.owner, remainingMs: held.remainingMs ?? 0 };
      }),
    ],
  },
  'an inspection that calls a lock free when it does not know': {
    rule: 'operator',
    part: 'operator',
    seams: [inspecting(({ state }) => (state === 'unknown' ? { state: 'free' } : undefined))],
  },
  'a health report that forgets suspicion': {
    rule: 'operator',
    part: 'operator',
    seams: [
      exported('api/health', 'health', (real) => async (partition) => {
        const said = await real(partition);
        return { ...said, nodes: said.nodes.map((node) => ({ ...node, suspect: false })) };
      }),
    ],
  },
  'a forceRelease that does not tell the holders of its own process': {
    rule: 'overlap',
    part: 'operator',
    seams: [method('api/holders', 'Holders', 'of', () => () => [])],
  },
  'a forceRelease that also takes another name': {
    rule: 'overlap',
    part: 'operator',
    seams: [
      exported('api/force-release', 'forceRelease', (real) => (partition, names, holders) => {
        const others = names.map((name) => name.replace('b', 'a'));
        return real(partition, [...new Set([...names, ...others])], holders);
      }),
    ],
  },
  'a renewal that puts a forced lock back': {
    rule: 'operator',
    part: 'operator',
    seams: [
      method('locks/lease', 'Lease', 'lose', (real, lease) => (why, cleanUp) => {
        if (why !== 'taken' || cleanUp === false) return real(why, cleanUp);
        real(why, false);
        lease.partition.submit({
          verb: 'repair',
          lock: lease.grant.lock,
          ttlMs: lease.terms.ttlMs,
        });
      }),
    ],
  },
};

// A process that counts under every kind of lock, on the nodes that its parent names.
import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { createLocks } from 'quorumlock';
import Redlock from 'quorumlock/redlock';

const { storeUrl, id, size } = JSON.parse(process.argv[2]);
const store = new Redis(storeUrl);
const LEASE_MS = 20_000;
// All processes of a machine share this clock.
const nowMs = () => Number(process.hrtime.bigint()) / 1e6;

function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return Object.assign(opened, { open });
}

/** Resolves when it is under way, with the function that stops it and gives its report. */
async function start(urls) {
  const locks = createLocks({ nodes: urls, ttlMs: LEASE_MS, nodeTimeoutMs: 5_000 });
  const clients = urls.map((url) => new Redis(url));
  const redlock = new Redlock(clients, { retryCount: 100 });
  const [holds, errors] = [[], []];
  const stopping = gate();
  let stopped = false;

  async function during(hold, work) {
    const from = nowMs();
    await work();
    holds.push({ ...hold, holder: id, from, to: nowMs() });
  }
  /** Loses an update if two run at once. */
  const count = (counter, { resources, token }) =>
    during({ counter, resources, token }, async () => {
      const value = Number(await store.get(counter));
      await sleep(10);
      await store.set(counter, value + 1);
    });
  const share = (counter, { resources, token }, kind) =>
    during({ counter, resources, token, ...kind }, () => sleep(20).then(() => store.incr(counter)));

  const semaphore = { kind: 'semaphore', limit: 2 };
  const turns = [
    () => locks.withLock('job', (lock) => count('exclusive', lock)),
    () => locks.withLock(['both', `side:${id % 2}`], (lock) => count('several', lock)),
    () =>
      id % 2
        ? locks.withLock('text', { mode: 'shared' }, (it) => share('read', it, { kind: 'shared' }))
        : locks.withLock('text', (lock) => count('written', lock)),
    () => locks.withLock('pool', { limit: 2 }, (lock) => share('semaphore', lock, semaphore)),
    async () => {
      const resources = ['drop-in'];
      if (id % 2) return redlock.using(resources, LEASE_MS, () => count('drop-in', { resources }));
      // Only these locks show their tokens.
      const lock = await redlock.acquire(resources, LEASE_MS);
      await count('drop-in', lock);
      await lock.release();
    },
  ];

  // One lock is held throughout, so that every fault hits it, and the neighbour keeps trying for it.
  const holding = gate();
  const throughout = locks.withLock(`own:${id}`, ({ resources, token }) => {
    holding.open();
    return during({ resources, token }, () => stopping);
  });
  await Promise.race([holding, throughout]);
  async function tryNeighbour() {
    await sleep(200);
    if (!(await store.exists('all are holding'))) return;
    const lock = await locks.tryAcquire(`own:${(id + 1) % size}`).catch(() => null);
    if (lock) await during({ resources: lock.resources }, () => lock.release());
  }

  const loops = [...turns, tryNeighbour].map(async (turn) => {
    while (!stopped) await turn();
  });
  const ended = Promise.all(
    [...loops, throughout].map((it) => it.catch((error) => errors.push(`${error}`))),
  );
  return async () => {
    stopped = true;
    stopping.open();
    await ended;
    await Promise.all([locks.close(), redlock.quit()]);
    return { holds, errors };
  };
}

let stop = async () => ({});
for await (const [{ urls }] of on(process, 'message', { close: ['disconnect'] })) {
  if (urls) stop = await start(urls);
  process.send(urls ? 'started' : await stop());
}
process.exit();

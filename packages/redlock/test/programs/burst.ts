// Takes many free names at once on a cluster, releases them, and reports the heap that it took.
import { Cluster } from 'ioredis5';
import Redlock from 'quorumlock/redlock';

const { urls, count, heapLimitBytes } = JSON.parse(process.argv[2]);
const heapUsed = () => process.memoryUsage().heapUsed;
const heap = { inUseBytes: 0, peakBytes: 0 };

function collect() {
  heap.peakBytes = Math.max(heap.peakBytes, heapUsed());
  globalThis.gc();
  heap.inUseBytes = Math.max(heap.inUseBytes, heapUsed());
}

// The peak includes garbage. Only above the limit is it worth a collection to see how much is in use.
const sampler = setInterval(() => {
  heap.peakBytes = Math.max(heap.peakBytes, heapUsed());
  if (heapUsed() > heapLimitBytes && heap.inUseBytes <= heapLimitBytes) collect();
}, 10);

const failures = {};
async function fulfilled(promises) {
  const outcomes = await Promise.allSettled(promises);
  for (const { reason } of outcomes.filter(({ status }) => status === 'rejected')) {
    const kind = reason.cause?.code ?? reason.message;
    failures[kind] = (failures[kind] ?? 0) + 1;
  }
  collect();
  return outcomes.filter(({ status }) => status === 'fulfilled').map(({ value }) => value);
}

const cluster = new Cluster(urls);
const redlock = new Redlock([cluster]);
const locks = await fulfilled(
  Array.from({ length: count }, (_, at) => redlock.acquire([`burst:${at}`], 60_000)),
);
const released = await fulfilled(locks.map((lock) => lock.release()));
clearInterval(sampler);
await redlock.quit();
console.log(
  JSON.stringify({ granted: locks.length, released: released.length, failures, ...heap }),
);

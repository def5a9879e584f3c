// Takes many free names at once on a cluster, and releases them.
import { Cluster } from 'ioredis5';
import Redlock from 'quorumlock/redlock';

const { urls, count } = JSON.parse(process.argv[2]);
const failures = {};
async function fulfilled(promises) {
  const outcomes = await Promise.allSettled(promises);
  for (const { reason } of outcomes.filter(({ status }) => status === 'rejected')) {
    const kind = reason.cause?.code ?? reason.message;
    failures[kind] = (failures[kind] ?? 0) + 1;
  }
  return outcomes.filter(({ status }) => status === 'fulfilled').map(({ value }) => value);
}

const cluster = new Cluster(urls);
const redlock = new Redlock([cluster]);
const locks = await fulfilled(
  Array.from({ length: count }, (_, at) => redlock.acquire([`burst:${at}`], 60_000)),
);
const released = await fulfilled(locks.map((lock) => lock.release()));
await redlock.quit();
console.log(JSON.stringify({ granted: locks.length, released: released.length, failures }));

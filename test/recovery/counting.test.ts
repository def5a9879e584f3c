import { fork } from 'node:child_process';
import { once } from 'node:events';
import { startServer, startServers, stopAll } from '@quorumlock/testkit';
import { findFallingTokens, findOverlaps } from '@quorumlock/testkit/history/index';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { eventually, sleep, times } from '../support/async.js';
import { keepBusy } from '../support/history.js';
import { cacheArgs, joinProcess } from './support.js';

const SIZE = 8;
const COUNTERS = ['exclusive', 'several', 'read', 'written', 'semaphore', 'drop-in'];
const POLICIES = [
  ...['volatile-lru', 'volatile-lfu', 'volatile-random', 'volatile-ttl'],
  ...['allkeys-lru', 'allkeys-lfu', 'allkeys-random'],
];
const CACHE_BYTES = 6_000_000;
const timeout = 120_000;

/** The server with the counters, which no fault touches. */
let store = null;
let children = [];

beforeAll(async () => {
  store = await startServer();
  const register = new URL('../../packages/testkit/register.mjs', import.meta.url);
  children = times(SIZE, (id) => {
    const input = JSON.stringify({ storeUrl: store.url, id, size: SIZE });
    const execArgv = ['--import', register.href];
    return fork(new URL('counter.ts', import.meta.url), [input], { execArgv });
  });
});
afterAll(async () => {
  for (const child of children) child.kill('SIGKILL');
  await stopAll();
});

const askAll = (order) =>
  Promise.all(
    children.map(async (child) => {
      child.send(order);
      return (await once(child, 'message'))[0];
    }),
  );

const readCounters = async () => (await store.call('MGET', ...COUNTERS)).map(Number);

/** Resolves once every kind of lock has been granted again. */
async function progress() {
  const before = await readCounters();
  const stuck = (now) => COUNTERS.filter((_, at) => now[at] < before[at] + 2);
  await eventually(() => readCounters().then(stuck)).toEqual([]);
}

/** Has the processes count on new servers while `disturb` runs, and checks what they did. */
async function countDuring(count, args, disturb) {
  const servers = await startServers(count, { args });
  onTestFinished(() => Promise.all(servers.map((server) => server.stop())));
  const urls = servers.map((server) => server.url);
  // Founded beforehand, which spares the processes the pause on servers that have just started.
  for (const prefix of ['lock:', '']) {
    await (await joinProcess(urls, { prefix, restartWaitMs: 0 })).close();
  }
  await store.call('FLUSHALL');
  await askAll({ urls });
  await store.call('SET', 'all are holding', 1);
  const [outcome] = await Promise.allSettled([progress().then(() => disturb(servers))]);
  const reports = await askAll({});

  const holds = reports.flatMap((report) => report.holds);
  expect(reports.flatMap((report) => report.errors)).toEqual([]);
  expect(findOverlaps(holds)).toEqual([]);
  expect(findFallingTokens(holds)).toEqual([]);
  expect(await readCounters()).toEqual(
    COUNTERS.map((name) => holds.filter(({ counter }) => counter === name).length),
  );
  if (outcome.status === 'rejected') throw outcome.reason;
}

/** Writes to the server as a cache's users do, until `stop`. Notes which locks it evicts. */
async function useAsCache(server) {
  const listener = new Redis(server.url).on('error', () => {});
  onTestFinished(() => listener.disconnect());
  const evictedLocks = [];
  listener.on('message', (_, key) => /^cache:|~quorumlock/.test(key) || evictedLocks.push(key));
  await server.call('CONFIG', 'SET', 'notify-keyspace-events', 'Ee');
  await listener.subscribe('__keyevent@0__:evicted');

  let serial = 0;
  const script = "redis.call('SETRANGE', KEYS[1], ARGV[1], 'x') redis.call('EXPIRE', KEYS[1], 600)";
  const write = (bytes) => server.call('EVAL', script, 1, `cache:${serial++}`, bytes);
  await Promise.all(times(1_200, () => write(5_000)));
  const stopWriting = keepBusy(1, async () => {
    await Promise.all(times(5, () => write(5_000)));
    await sleep(20);
  });
  async function stop() {
    await stopWriting();
    await server.call('CONFIG', 'SET', 'maxmemory', 0);
  }
  // A value as large as the cache makes any policy turn to the keys that are in use.
  return { evictedLocks, stop, overfill: () => write(CACHE_BYTES) };
}

describe.each([1, 3])('eight processes count under every kind of lock on %i node(s)', (count) => {
  test('that are all flushed every second', { timeout }, () =>
    countDuring(count, [], async (servers) => {
      for (let flush = 0; flush < 3; flush++) {
        for (const server of servers) expect(await server.call('DBSIZE')).toBeGreaterThan(SIZE);
        await Promise.all(servers.map((server) => server.call('FLUSHALL')));
        await Promise.all([progress(), sleep(1_000)]);
      }
    }),
  );

  test.each(POLICIES)('that are full caches under %s', { timeout }, (policy) =>
    countDuring(count, cacheArgs(policy, `${CACHE_BYTES}`), async (servers) => {
      const caches = await Promise.all(servers.map(useAsCache));
      const fewestEvicted = () => Math.min(...caches.map((cache) => cache.evictedLocks.length));
      try {
        for (let round = 0; round < 3 || (fewestEvicted() < 10 && round < 50); round++) {
          await Promise.all(caches.map((cache) => cache.overfill()));
          await progress();
        }
      } finally {
        await Promise.all(caches.map((cache) => cache.stop()));
      }
      expect(fewestEvicted()).toBeGreaterThanOrEqual(10);
    }),
  );
});

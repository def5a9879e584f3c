import { expect, test } from 'vitest';
import { expectWaiters, sleep } from '../support/async.js';
import { intercept, startGroup } from '../support/group.js';

const FREE_STRAGGLER =
  "if redis.call('GET', KEYS[1]) == 'straggler' then redis.call('DEL', KEYS[1]) end";

/** A lock that the first of three nodes lacks, so that each try is granted there and rolled back. */
async function heldOnTwo(options) {
  const group = await startGroup(3);
  const holder = await group.connect();
  await holder.acquire('job', { ttlMs: 60_000, ...options });
  await group.expectHeld('job');
  await group.servers[0].call('DEL', 'lock:job');
  const wait = (locks, terms) => void locks.acquire('job', terms).catch(() => {});
  async function scriptsInHalfASecond() {
    await sleep(300);
    const [, before] = await group.scriptCalls();
    await sleep(500);
    return (await group.scriptCalls())[1] - before;
  }
  return { group, wait, scriptsInHalfASecond };
}

test('a try behind a waiter is told that a semaphore is full, and nothing spins', async () => {
  const { group, wait, scriptsInHalfASecond } = await heldOnTwo({ limit: 1 });
  const locks = await group.connect();
  wait(locks, { limit: 1 });
  const tried = locks.tryAcquire('job', { limit: 1 });
  expect(await Promise.race([tried, sleep(10_000, 'pending', { ref: false })])).toBeNull();
  expect(await scriptsInHalfASecond()).toBeLessThan(60);
});

test('waiting readers do not wake each other with their rollbacks', async () => {
  const { group, wait, scriptsInHalfASecond } = await heldOnTwo();
  for (const locks of [await group.connect(), await group.connect()])
    wait(locks, { mode: 'shared' });
  expect(await scriptsInHalfASecond()).toBeLessThan(60);
});

test('a lock that was waited for is soon put on the nodes that refused it', async () => {
  const group = await startGroup(3);
  const first = await group.connect();
  // The first node is freed just before the first renewal reaches it.
  let granted = false;
  const freeing = intercept(group.urls[0], async (connection, command, args) => {
    if (granted) await group.servers[0].call('EVAL', FREE_STRAGGLER, 1, 'lock:job');
    return connection.send(command, args);
  });
  const second = await group.connect({ nodes: [freeing, ...group.urls.slice(1)] });
  const held = await first.acquire('job');
  await group.expectHeld('job');
  await group.servers[0].call('SET', 'lock:job', 'straggler', 'PX', 60_000);
  const waiting = second.acquire('job', { ttlMs: 600_000 });
  await expect.poll(async () => (await first.inspect('job')).waiters).toBe(1);
  await held.release();
  const lock = await waiting;
  granted = true;
  await expect.poll(() => group.servers[0].call('GET', 'lock:job')).toBe(lock.value);
});

test('a place that a share left on the node that refused it goes with the next release', async () => {
  const group = await startGroup(3);
  const options = { limit: 2, ttlMs: 60_000 };
  const [locks, other] = [await group.connect(), await group.connect()];
  const [early, foreign] = [
    await locks.acquire('job', options),
    await other.acquire('job', options),
  ];
  const waiting = locks.acquire('job', options);
  await expectWaiters(other, 'job', 1);
  const line = ['lock:~quorumlock:lines', 'lock:job'];
  const stranger = '1 stranger:1 x 9000000000000;';
  await group.servers[0].call('HSET', ...line, stranger);
  await foreign.release();
  const late = await waiting;
  await Promise.all([early.release(), late.release()]);
  await locks.health();
  expect((await group.servers[0].call('HGET', ...line)) ?? stranger).toBe(stranger);
});

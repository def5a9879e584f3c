// What else can happen between a loss and the answer to its roll call.
import { Redis } from 'ioredis';
import { singleNode } from 'quorumlock';
import Redlock from 'quorumlock/redlock';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, gate } from '../support/async.js';
import { intercept, startBlankGroup } from '../support/group.js';
import { expectRefused, joinProcess, STATE, startNodes, workUnderEveryKind } from './support.js';

const isReclaim = (args) => args.some((arg) => arg.startsWith('reclaim '));

/** A node on which the first three commands that pass the test fail, and are not sent. */
function failingAtFirst(url, test) {
  let failures = 0;
  return intercept(url, (connection, command, args) => {
    if (failures === 3 || !test(args)) return connection.send(command, args);
    failures++;
    return Promise.reject(new Error('BUSY Redis is busy running a script'));
  });
}

test('a lock that a lone process leaves out of the recovery is not passed on', async () => {
  const group = await startNodes(1);
  const [sent, proceed] = [gate(), gate()];
  const node = intercept(group.urls[0], async (connection, command, args) => {
    if (isReclaim(args)) await Promise.all([sent.open(), proceed]);
    return connection.send(command, args);
  });
  // With the clocks stopped, every grant stays young enough to be passed on.
  const [monotonicMs, wallMs] = [performance.now(), Date.now()];
  const runtime = { monotonicMs: () => monotonicMs, wallMs: () => wallMs };
  const locks = await joinProcess([node], { runtime, restartWaitMs: 0 });
  const work = await workUnderEveryKind(locks);
  const calls = [1, 2, 3].map(() => locks.acquire('turns'));
  await (await calls[0]).release();
  const second = await calls[1];

  await group.everywhere('FLUSHALL');
  const noticing = locks.withLock('other', () => {});
  await sent;
  const released = second.release();
  proceed.open();
  const [third] = await Promise.all([calls[2], released, noticing]);
  expect(await group.everywhere('GET', 'lock:turns')).toEqual([third.value]);
  await work.expectKept();
});

test.each([1, 3])('locks go back onto %i servers that are full', async (count) => {
  const group = await startNodes(count);
  const [holder, rival] = [await group.join(), await group.join()];
  const work = await workUnderEveryKind(holder);
  await group.everywhere('CONFIG', 'SET', 'maxmemory', 1);
  await group.everywhere('FLUSHALL');
  await rival.tryAcquire('job').catch(() => {});
  await group.expectHeld('job');
  await group.everywhere('CONFIG', 'SET', 'maxmemory', 0);
  await expectRefused(rival);
  await work.expectKept();
});

test.each([
  ['a reclaim', isReclaim],
  ['an answer', (args) => args.includes('answer')],
])('%s that fails is sent again', async (_, isIt) => {
  const group = await startNodes(1);
  const holder = await joinProcess([failingAtFirst(group.urls[0], isIt)], { restartWaitMs: 0 });
  const rival = await group.join();
  const work = await workUnderEveryKind(holder);
  await group.everywhere('FLUSHALL');
  await rival.withLock('free', () => {});
  await expectRefused(rival);
  await work.expectKept();
});

test('a last release after a flush calls no roll, which its process would not answer', async () => {
  const group = await startNodes(1);
  const locks = await group.join();
  const lock = await locks.acquire('job');
  await group.everywhere('FLUSHALL');
  expect(await lock.release()).toBe(true);
  await locks.close();
  expect(await group.everywhere('HGET', STATE, 'roll')).toEqual([null]);
});

test('locking goes on while the connection for messages cannot be made again', async () => {
  const group = await startNodes(1);
  const node = singleNode(group.urls[0]);
  let hangs = false;
  const hung = gate();
  const connect = (listener) => {
    if (!hangs) return node.connect(listener);
    hung.open();
    return { close() {} };
  };
  const locks = await joinProcess([{ ...node, connect }], { nodeTimeoutMs: 1_000 });
  hangs = true;
  await group.everywhere('CLIENT', 'KILL', 'TYPE', 'pubsub');
  await hung;
  expect(await locks.withLock('job', { timeoutMs: 0 }, () => 'granted')).toBe('granted');
});

test('forceRelease after a flush that nobody has noticed takes the lock', async () => {
  const group = await startNodes(1);
  const work = await workUnderEveryKind(await group.join());
  await group.everywhere('FLUSHALL');
  expect(await group.open().forceRelease('job')).toBe(true);
  await expect(work.held[0].extend()).rejects.toMatchObject({ code: 'LOCK_LOST' });
});

test('a first start goes through when the first call extends a lock of another library', async () => {
  const group = await startBlankGroup(1);
  const client = new Redis(group.urls[0]);
  const redlock = new Redlock([client]);
  onTestFinished(() => redlock.quit());
  await client.set('job', 'foreign', 'PX', 20_000);
  const lock = { resources: ['job'], value: 'foreign', expiration: Date.now() + 20_000 };
  await redlock.extend(lock, 60_000);
  // An extension that had waited out its own roll call would be ahead of the answer.
  expect(await client.hget('~quorumlock:state', 'called')).toBe('');
  await eventually(() => client.pttl('job')).toBeGreaterThan(20_000);
});

test('a token that is stored after the marker was evicted does not keep readers from going back', async () => {
  const group = await startNodes(1);
  const [server] = group.servers;
  let struck = true;
  const node = intercept(server.url, async (connection, command, args) => {
    if (struck || !args.some((arg) => arg.startsWith('storeToken '))) {
      return connection.send(command, args);
    }
    struck = true;
    // A server under allkeys-lru evicts one key after another.
    await server.call('DEL', STATE);
    const reply = await connection.send(command, args);
    await server.call('DEL', 'lock:text');
    return reply;
  });
  const behind = { runtime: { wallMs: () => Date.now() - 60_000 }, restartWaitMs: 0 };
  const late = await joinProcess([node], behind);
  await (await group.join()).withLock('text', { mode: 'shared' }, async (lock) => {
    struck = false;
    await late.withLock('text', { mode: 'shared' }, () => {});
    expect(struck).toBe(true);
    await lock.extend();
  });
});

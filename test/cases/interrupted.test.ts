import { singleNode } from 'quorumlock';
import { expect, test } from 'vitest';
import { aborted, failure, sleep, times } from '../support/async.js';
import { countCalls, intercept, startGroup } from '../support/group.js';

const ticketFor = async (locks, ttlMs) => (await locks.acquire('job')).handOver({ ttlMs });

test('a resume that is aborted in its second round leaves the ticket no longer a lease', async () => {
  const group = await startGroup(3);
  const ticket = await ticketFor(await group.connect(), 5000);
  const stop = new AbortController();
  const abortAtStore = (connection, command, args) => {
    if (args.some((arg) => /^storeToken .* 600000 /.test(arg))) queueMicrotask(() => stop.abort());
    return connection.send(command, args);
  };
  const locks = await group.connect({
    nodes: group.urls.map((url) => intercept(url, abortAtStore)),
  });
  const resuming = locks.resume(ticket, { ttlMs: 600_000, signal: stop.signal });
  expect(await failure(resuming)).toMatchObject({ name: 'AbortError' });
  await locks.close();
  for (const leftMs of await group.everywhere('PTTL', 'lock:job')) {
    expect(leftMs).toBeGreaterThan(0);
    expect(leftMs).toBeLessThanOrEqual(5000);
  }
});

test('a resume on silent nodes ends at its timeout, not at that of the nodes', async () => {
  const group = await startGroup(3);
  const { links, locks } = await group.connectByLinks({ nodeTimeoutMs: 600_000 });
  const ticket = await ticketFor(locks, 5000);
  for (const link of links) link.blackhole();
  const error = await failure(locks.resume(ticket, { timeoutMs: 300 }));
  expect(error.code).toBe('QUORUM_UNAVAILABLE');
  for (const link of links) link.cut();
});

test('a resumed lock is freed at maxHoldMs, although its ticket had longer', async () => {
  const group = await startGroup(3);
  const locks = await group.connect();
  const lock = await locks.resume(await ticketFor(locks, 60_000), { maxHoldMs: 500, renew: false });
  expect((await aborted(lock.signal)).message).toContain('maxHoldMs');
  await group.expectFree('job');
});

test('a release that is sent again after an outage does not start minHoldMs afresh', async () => {
  const group = await startGroup(3);
  const { links, locks } = await group.connectByLinks();
  const lock = await locks.acquire('job', { ttlMs: 600_000, minHoldMs: 60_000 });
  await group.expectHeld('job');
  for (const link of links) link.cut();
  expect(await lock.release()).toBe(false);
  await sleep(1500);
  for (const link of links) link.heal();
  const leftMs = () => group.servers[0].call('PTTL', 'lock:job');
  await expect.poll(leftMs).toBeLessThanOrEqual(60_000);
  expect(await leftMs()).toBeLessThan(59_000);
});

test('a node that was down while a lease was cut short counts again later', async () => {
  const group = await startGroup(3);
  const { links, locks } = await group.connectByLinks();
  const lock = await locks.acquire('job', { ttlMs: 60_000, renew: false });
  await group.expectHeld('job');
  links[0].cut();
  await locks.health();
  await lock.extendTo(20_000, true);
  links[0].heal();
  await locks.health();
  links[1].cut();
  await lock.extendTo(40_000, true);
  expect(lock.remainingMs).toBeGreaterThan(30_000);
});

test('a release that is answered while an acquire waits for replicas is sent once', async () => {
  const group = await startGroup(1);
  const slowWait = (connection, command, args) =>
    command === 'WAIT' ? sleep(200, 1) : connection.send(command, args);
  const node = {
    ...singleNode(group.urls[0], { replicas: 1 }),
    ...intercept(group.urls[0], slowWait),
  };
  const locks = await group.connect({ nodes: [node] });
  const held = await Promise.all(times(5, (i) => locks.acquire(`job:${i}`)));
  const waiting = locks.acquire('other');
  await group.expectHeld('other');
  const before = await countCalls(group.servers[0], 'mget');
  await Promise.all(held.map((lock) => lock.release()));
  await waiting;
  expect(await countCalls(group.servers[0], 'mget')).toBe(before + 1);
});

import { hostname } from 'node:os';
import { describe, expect, test } from 'vitest';
import { aborted, expectWaiters, failure, gate, record, sleep } from '../support/async.js';
import {
  asUser,
  countCalls,
  holdAsForeigner,
  startBlankGroup,
  startGroup,
  withUser,
} from '../support/group.js';

test('inspect shows the owner, the time left and the waiters', async () => {
  const group = await startGroup();
  const observer = group.open();
  const free = { state: 'free', owner: undefined, remainingMs: 0, waiters: 0 };
  expect(await observer.inspect('job')).toMatchObject(free);

  const owner = 'web 1: "é" | a,b';
  const lock = await group.open({ owner }).acquire('job', { ttlMs: 60_000 });
  const next = group.open().acquire('job');
  await expectWaiters(observer, 'job', 1);
  const found = await observer.inspect('job');
  expect(found).toMatchObject({ state: 'held', owner, nodes: { length: 3 } });
  expect(found.remainingMs).toBeGreaterThan(50_000);
  expect(found.remainingMs).toBeLessThanOrEqual(60_000);

  await lock.release();
  await next;
  expect((await observer.inspect('job')).owner).toBe(`${hostname()}:${process.pid}`);
});

test("inspect follows the majority, also for another library's lock", async () => {
  const group = await startGroup();
  const locks = group.open();
  await holdAsForeigner([group.servers[0]], 'job');
  const nodes = [{ state: 'held' }, { state: 'free' }, { state: 'free' }];
  expect(await locks.inspect('job')).toMatchObject({ state: 'free', nodes });

  await holdAsForeigner([group.servers[1]], 'job', 600_000);
  const held = await locks.inspect('job');
  expect(held).toMatchObject({ state: 'held', owner: undefined });
  expect(held.remainingMs).toBeLessThanOrEqual(60_000);

  await Promise.all(group.servers.slice(0, 2).map((server) => server.kill()));
  const unknown = await locks.inspect('job');
  expect(unknown.state).toBe('unknown');
  expect(unknown.nodes[0]).toMatchObject({ state: 'unknown', cause: expect.any(String) });
});

test('inspect and health write nothing, on new nodes or beside holders', async () => {
  const group = await startBlankGroup(1);
  const changes = async () =>
    (await group.servers[0].call('INFO', 'persistence')).match(/changes_since_last_save:(\d+)/)[1];
  const look = async () => {
    const locks = group.open();
    await locks.health();
    return Promise.all(['a', 'b'].map(async (name) => (await locks.inspect(name)).state));
  };
  expect(await look()).toEqual(['free', 'free']);
  expect(await changes()).toBe('0');

  const holder = group.open({ ttlMs: 60_000 });
  await Promise.all([holder.acquire('a'), holder.acquire('b', { mode: 'shared' })]);
  const before = await changes();
  expect(await look()).toEqual(['held', 'held']);
  expect(await changes()).toBe(before);
});

test.each([{}, { mode: 'shared' }, { limit: 1 }])(
  'forceRelease of %j wakes a waiter, and the holder learns at its next renewal',
  async (kind) => {
    const group = await startGroup();
    const operator = group.open();
    expect(await operator.forceRelease('job')).toBe(false);
    const lock = await group.open().acquire('job', { ...kind, ttlMs: 2_400 });
    const next = group.open().acquire('job');
    await expectWaiters(operator, 'job', 1);

    const forcedAt = performance.now();
    const published = await countCalls(group.servers[0], 'publish');
    expect(await operator.forceRelease('job')).toBe(true);
    expect((await next).token).toBeGreaterThan(lock.token);
    await expect.poll(() => countCalls(group.servers[0], 'publish')).toBeGreaterThan(published);
    expect(await aborted(lock.signal)).toMatchObject({ code: 'LOCK_LOST' });
    expect(performance.now() - forcedAt).toBeLessThan(1_500);
    expect(await (await next).release()).toBe(true);
  },
);

test('forceRelease of one name of a local lock frees its other names too', async () => {
  const group = await startGroup();
  const locks = group.open({ ttlMs: 60_000 });
  const lock = await locks.acquire(['a', 'b']);
  expect(await locks.forceRelease('a')).toBe(true);
  expect(lock.signal.reason).toMatchObject({ code: 'LOCK_LOST' });
  await group.expectFree('b');
});

describe.each([
  ['a hash', {}, ['HSET', 'lock:data', 'field', 'value']],
  ['a string with no expiry', { mode: 'shared' }, ['SET', 'lock:data', 'value']],
])('forceRelease of a lock together with %s', (_, kind, write) => {
  async function start(nodesWithData) {
    const group = await startGroup();
    const locks = await group.connect({ ttlMs: 600_000 });
    const lock = await locks.acquire('a', kind);
    await group.expectHeld('a');
    await Promise.all(group.servers.slice(0, nodesWithData).map((server) => server.call(...write)));
    const dumps = (name) => group.everywhere('DUMP', `lock:${name}`);
    const before = { a: await dumps('a'), data: await dumps('data') };

    async function expectNoChange(caller) {
      // Answered after the call by every node, the slow ones too.
      await caller.health();
      expect.soft(lock.signal.reason).toBeUndefined();
      expect({ a: await dumps('a'), data: await dumps('data') }).toEqual(before);
      await lock.extend();
      expect(await lock.release()).toBe(true);
    }
    return { group, locks, lock, dumps, before, expectNoChange };
  }

  test.each([
    [3, 'the holder'],
    [3, 'another instance'],
    [2, 'the holder'],
    [2, 'another instance'],
  ])('on %i of 3 nodes, called by %s, throws and changes nothing', async (nodesWithData, who) => {
    const { group, locks, expectNoChange } = await start(nodesWithData);
    const caller = who === 'the holder' ? locks : await group.connect();
    const error = await failure(caller.forceRelease(['a', 'data']));
    expect(error).toMatchObject({ code: 'LOCK_CONFIG' });
    await expectNoChange(caller);
  });

  // A majority could do it, so either answer is sound if the nodes bear it out.
  test('on 1 of 3 nodes frees the lock or changes nothing, and keeps the data', async () => {
    const { group, locks, lock, dumps, before, expectNoChange } = await start(1);
    const outcome = await locks.forceRelease(['a', 'data']).catch((error) => error.code);
    if (outcome === 'LOCK_CONFIG') return expectNoChange(locks);
    expect(outcome).toBe(true);
    expect(lock.signal.reason).toMatchObject({ code: 'LOCK_LOST' });
    await group.open().acquire('a', { timeoutMs: 5_000 });
    expect(await dumps('data')).toEqual(before.data);
  });
});

test('forceRelease throws when it reaches no majority', async () => {
  const group = await startGroup();
  await holdAsForeigner(group.servers, 'job');
  const forced = (await group.openWithout([0, 1])).forceRelease('job');
  await expect(forced).rejects.toMatchObject({ code: 'QUORUM_UNAVAILABLE' });
});

test('health counts the failures that the group can still take', async () => {
  const group = await startGroup(5);
  const locks = await group.connect({ nodeTimeoutMs: 500 });
  const healthy = await locks.health();
  expect(healthy).toMatchObject({ available: true, spareNodes: 2 });
  for (const node of healthy.nodes) {
    expect(node).toMatchObject({ reachable: true, suspect: false, undetectable: [] });
    expect(node.version).toMatch(/^(redis|valkey) \d+\./);
    expect(node.latencyMs).toBeGreaterThan(0);
  }

  await Promise.all([group.servers[0].kill(), group.servers[1].freeze()]);
  const down = { reachable: false, problem: 'unreachable' };
  const up = { reachable: true };
  const nodes = [down, down, up, up, up];
  expect(await locks.health()).toMatchObject({ available: true, spareNodes: 0, nodes });
  await group.servers[2].kill();
  expect(await locks.health()).toMatchObject({ available: false, spareNodes: 0 });
});

test.each([
  ['is full', ['CONFIG', 'SET', 'maxmemory', '1'], 'unwritable'],
  ['lacks replicas', ['CONFIG', 'SET', 'min-replicas-to-write', '1'], 'unwritable'],
  ['denies SET', ['ACL', 'SETUSER', 'default', '-set'], 'permission'],
  ['denies HSET', ['ACL', 'SETUSER', 'default', '-hset'], 'permission'],
])('health says that a node which %s grants nothing', async (_, command, problem) => {
  const group = await startGroup(1);
  await group.everywhere(...command);
  const locks = group.open();
  const { available, nodes } = await locks.health();
  // Scripts on Redis 6 write whether or not it has its replicas.
  const grants = command.includes('min-replicas-to-write') && /^redis 6/.test(nodes[0].version);
  expect([available, nodes[0].problem]).toEqual(grants ? [true, undefined] : [false, problem]);
  expect(await locks.tryAcquire('job').then(Boolean, () => false)).toBe(grants);
});

test.each([
  ['restarted empty', (server) => server.restart(), false],
  ['been flushed', (server) => server.call('FLUSHALL'), true],
])('health foresees the vote of nodes that have %s, to a new client', async (_, lose, granted) => {
  const group = await startGroup();
  await Promise.all(group.servers.slice(1).map(lose));
  const locks = group.open();
  const nodes = [{ suspect: false }, { suspect: true }, { suspect: true }];
  expect(await locks.health()).toMatchObject({ available: granted, nodes });
  expect(await group.servers[1].call('DBSIZE')).toBe(0);
  expect(await locks.acquire('job', { timeoutMs: 300 }).then(Boolean, () => false)).toBe(granted);
});

test('events tell of each lock, with its token and times', async () => {
  const group = await startGroup();
  const locks = await group.connect();
  const [acquired, released, lost] = ['acquired', 'released', 'lost'].map((type) =>
    record(locks, type),
  );
  await holdAsForeigner(group.servers, 'a', 300);
  const token = await locks.withLock('a', (lock) => sleep(100, lock.token));
  const expiring = await locks.acquire('b', { ttlMs: 300, renew: false });
  await expect.poll(() => lost).toMatchObject([{ resources: ['b'], token: expiring.token }]);
  await expiring.release();

  expect(acquired).toMatchObject([{ resources: ['a'], token }, { resources: ['b'] }]);
  expect(released).toMatchObject([{ resources: ['a'], token }]);
  expect(acquired[0].waitedMs).toBeGreaterThan(100);
  expect(released[0].heldMs).toBeGreaterThan(95);
});

test('node events tell when a node goes down and comes back suspect', async () => {
  const group = await startGroup();
  const locks = await group.connect();
  const events = record(locks, 'node');
  await locks.acquire('job');
  await group.servers[0].restart();

  await expect.poll(() => events.map(({ state }) => state)).toContain('suspect');
  expect(events[0].state).toBe('down');
  for (const { name } of events) expect(name).toContain(`${group.servers[0].port}`);
});

test('a listener that fails harms no lock and no other listener, and can be removed', async () => {
  const locks = (await startGroup()).open();
  const heard = [];
  for (const type of ['acquired', 'released']) {
    locks.on(type, () => Promise.reject(new Error('listener')));
    locks.on(type, () => JSON.parse('{'));
  }
  const remove = locks.on('released', ({ resources }) => heard.push(...resources));

  expect(await locks.withLock('a', () => 'ran')).toBe('ran');
  remove();
  await locks.withLock('b', () => {});
  expect(heard).toEqual(['a']);
  expect(() => locks.on('aquired', () => {})).toThrow(/acquired/);
});

test('listeners may call back into the instance', async () => {
  const group = await startGroup();
  const locks = group.open({ ttlMs: 60_000 });
  const [retaken, next] = [gate(), gate()];
  const first = await locks.acquire('a');
  first.signal.addEventListener('abort', () => retaken.open(locks.acquire('a')));
  const remove = locks.on('released', () => remove() ?? next.open(locks.acquire('a')));
  await first.release();
  expect(await (await retaken).release()).toBe(true);
  expect(await (await next).release()).toBe(true);

  locks.on('acquired', () => locks.close());
  await expect(locks.withLock('b', () => {})).rejects.toMatchObject({ code: 'LOCKS_CLOSED' });
  await group.expectFree('b');
});

test('a node whose ACL denies the keys is announced as down', async () => {
  const group = await startGroup(3, { ...withUser('~* &* +@all'), toNode: asUser });
  await group.servers[2].call('ACL', 'SETUSER', 'app', 'resetkeys', '~other:*');
  const locks = group.open();
  const events = record(locks, 'node');
  await locks.withLock('job', () => {});
  await expect.poll(() => events.map(({ state }) => state).sort()).toEqual(['down', 'up', 'up']);
});

import { describe, expect, test } from 'vitest';
import { failure, gate, sleep, times } from '../support/async.js';
import { intercept, startGroup } from '../support/group.js';
import { startHistory } from '../support/history.js';

const HOUR_MS = 3_600_000;

test('tokens rise across changing majorities with clocks an hour apart', async () => {
  const group = await startGroup(5);
  const history = startHistory();
  const pairs = times(5, (a) => times(a, (b) => [a, b])).flat();
  for (const [turn, unreachable] of [...pairs, ...pairs.toReversed()].entries()) {
    // A new instance each time, which has seen no token.
    const clockAheadMs = [HOUR_MS, 0, -HOUR_MS][turn % 3];
    const locks = await group.openWithout(unreachable, { clockAheadMs });
    const kind = [{}, {}, { mode: 'shared' }, { limit: 1 }][turn % 4];
    await history.hold(locks, turn % 5 ? 'job' : ['other', 'job'], kind);
    await locks.close();
  }
  history.expectSafe();
  expect(history.holds.every(({ token }) => Number.isSafeInteger(token))).toBe(true);
});

test('tokens rise when leases pass between local callers whose clocks disagree', async () => {
  const group = await startGroup();
  const history = startHistory();
  const instances = [HOUR_MS, 0, -HOUR_MS].map((clockAheadMs) => group.open({ clockAheadMs }));
  await Promise.all(times(300, (at) => history.hold(instances[at % 3], 'job', { holdMs: 0 })));
  history.expectSafe();
});

test.each([false, true])(
  'tokens rise across a restart of every node (snapshot: %s)',
  async (snapshot) => {
    const group = await startGroup();
    const history = startHistory();
    await group.everywhere('SAVE');
    const before = group.open();
    await Promise.all(times(50, () => history.hold(before, 'job')));
    await before.close();
    await Promise.all(group.servers.map((server) => server.restart({ snapshot })));
    await history.hold(group.open({ ttlMs: 500 }), 'job');
    history.expectSafe();
  },
);

describe('the second ballot, which one node misses,', () => {
  const stores = (args) => args.some((arg) => arg.startsWith('storeToken '));
  const missingIt = (url) =>
    intercept(url, (connection, command, args) =>
      stores(args) ? Promise.reject(new Error('BUSY')) : connection.send(command, args),
    );
  /** The name `order:42` has its mark in field 3052. */
  const setMark = (server, mark) =>
    server.call('HSET', 'lock:~quorumlock:state', 3052, mark, 'high', mark);

  test('goes above the mark of a node that was too slow for the vote', async () => {
    const group = await startGroup();
    const storing = gate();
    const slow = intercept(group.urls[2], async (connection, command, args) => {
      if (stores(args)) storing.open();
      if (args.includes('lock:order:42')) await storing;
      return connection.send(command, args);
    });
    const locks = await group.connect({ nodes: [group.urls[0], missingIt(group.urls[1]), slow] });
    await Promise.all([setMark(group.servers[0], 5e15), setMark(group.servers[2], 6e15)]);
    expect((await locks.acquire('order:42')).token).toBeGreaterThan(6e15);
  });

  test('does not count a suspect node', async () => {
    const group = await startGroup();
    await group.servers[0].call('FLUSHALL');
    const locks = await group.connect({ nodes: group.urls.with(1, missingIt(group.urls[1])) });
    await setMark(group.servers[2], 5e15);
    const error = await failure(locks.acquire('order:42', { timeoutMs: 0 }));
    expect(error.code).toBe('QUORUM_UNAVAILABLE');
  });
});

test('after first contact an uncontended acquire is one round trip', async () => {
  const group = await startGroup(5);
  const instances = [await group.connect(), await group.connect()];
  for (const locks of [...instances, ...instances]) {
    const before = await group.scriptCalls();
    const lock = await locks.acquire('job');
    await group.expectHeld('job');
    expect(await group.scriptCalls()).toEqual(before.map((calls) => calls + 1));
    await lock.release();
    await group.expectFree('job');
    await sleep(5);
  }
});

test('a million names leave under 2 MB on a node', async () => {
  const group = await startGroup(1);
  const [server] = group.servers;
  const locks = group.open({ nodeTimeoutMs: 20_000, ttlMs: 60_000 });
  let names = 0;
  const caller = async () => {
    while (names < 1_000_000)
      await locks.withLock(
        times(250, () => `order:${names++}`),
        () => {},
      );
  };
  await Promise.all(times(8, caller));

  const keys = await server.call('KEYS', '*');
  const sizes = await Promise.all(
    keys.map((key) => server.call('MEMORY', 'USAGE', key, 'SAMPLES', 0)),
  );
  expect(keys.length).toBeLessThan(10);
  expect(sizes.reduce((sum, bytes) => sum + bytes)).toBeLessThan(2_000_000);
}, 120_000);

import { startServers, stopAll } from '@quorumlock/testkit';
import { startCluster } from '@quorumlock/testkit/topologies/index';
import Redlock, { ExecutionError } from 'quorumlock/redlock';
import { afterEach, describe, expect, test } from 'vitest';
import { connect, failureOf, onAll, runProgram } from './setup.js';

const MB = 1_000_000;

afterEach(stopAll);

// Lua's `unpack` fails at 8 000 items: 4 100 names pass that in pairs, and 10 000 by themselves.
describe.each([4_100, 10_000])('a lock on %i names', (count) => {
  const names = Array.from({ length: count }, (_, at) => `seat:${at}`);

  async function start() {
    const servers = await startServers(3);
    return {
      servers,
      open: () => new Redlock(connect(servers)),
      // A call returns at the majority, so the last server may be a moment behind.
      expectKeys: (wanted) =>
        expect.poll(() => onAll(servers, 'EXISTS', ...names)).toEqual(servers.map(() => wanted)),
    };
  }

  test('is granted, extended and released, and so is a small one in the same tick', async () => {
    const { servers, open, expectKeys } = await start();
    const redlock = open();
    const locks = await Promise.all(
      [names, ['small']].map((resources) => redlock.acquire(resources, 60_000)),
    );
    await expectKeys(count);

    const extended = await Promise.all(locks.map((lock) => lock.extend(600_000)));
    for (const name of [names[0], names[count / 2], names.at(-1), 'small']) {
      const shortestMs = async () => Math.min(...(await onAll(servers, 'PTTL', name)));
      await expect.poll(shortestMs).toBeGreaterThan(500_000);
    }

    await Promise.all(extended.map((lock) => lock.release()));
    await expectKeys(0);
    await expect.poll(() => onAll(servers, 'EXISTS', 'small')).toEqual([0, 0, 0]);
  });

  test('takes nothing while one name is held, and is granted at its release', async () => {
    const { open, expectKeys } = await start();
    const [redlock, rival] = [open(), open()];
    const blocker = await rival.acquire(names.slice(-1), 60_000);
    const error = await failureOf(redlock.acquire(names, 60_000, { retryCount: 0 }));
    expect(error).toBeInstanceOf(ExecutionError);
    expect(error.cause.code, error.cause.message).toBe('LOCK_TIMEOUT');
    await expectKeys(1);

    const waiting = redlock.acquire(names, 60_000, { retryCount: 75 });
    // A small lock gets past the large one that waits.
    await (await redlock.acquire(['small'], 60_000)).release();
    await blocker.release();
    const lock = await waiting;
    expect(lock.token).toBeGreaterThan(blocker.token);
    const refusal = await failureOf(rival.acquire([names[count / 2]], 60_000, { retryCount: 0 }));
    expect(refusal.cause.code).toBe('LOCK_TIMEOUT');
    await lock.release();
    await expectKeys(0);
  });
});

test('10 000 free names at once on a cluster are granted, in bounded heap and traffic', async () => {
  const count = 10_000;
  const { primaries } = await startCluster();
  await onAll(primaries, 'CONFIG', 'RESETSTAT');
  const urls = primaries.map(({ url }) => url);

  // The program dies if its heap cannot be kept to 150 MB at any moment.
  const heap = ['--max-old-space-size=126', '--max-semi-space-size=8'];
  const outcome = await runProgram('burst', { urls, count }, heap);

  const receivedBytes = (await onAll(primaries, 'INFO', 'stats'))
    .map((stats) => Number(/total_net_input_bytes:(\d+)/.exec(stats)[1]))
    .reduce((sum, bytes) => sum + bytes);
  const inMb = (bytes) => `${Math.round(bytes / MB)} MB`;
  expect.soft(outcome).toEqual({ granted: count, released: count, failures: {} });
  expect.soft(receivedBytes, `received: ${inMb(receivedBytes)}`).toBeLessThan(30 * MB);
  const left = await onAll(primaries, 'KEYS', 'burst:*');
  expect(left.flat().length, 'keys left').toBe(0);
}, 90_000);

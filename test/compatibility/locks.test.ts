import { startServers, stopAll } from '@quorumlock/testkit';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { expectWaiters, times } from '../support/async.js';
import { DIRECTIONS, expectRising, freshName } from './builds.js';

/** For each kind, the arguments that ask for a lock that covers `name`. */
const KINDS = {
  exclusive: (name) => [name, {}],
  shared: (name) => [name, { mode: 'shared' }],
  semaphore: (name) => [name, { limit: 2 }],
  'several names': (name) => [[`${name}:before`, name, `${name}:after`], {}],
};
const NAMES = Object.keys(KINDS);
const PAIRS = NAMES.flatMap((held) => NAMES.map((asked) => [held, asked]));
const together = ([held, asked]) => held === asked && ['shared', 'semaphore'].includes(held);

afterAll(stopAll);

describe.each([1, 3])('on %i node(s)', (count) => {
  let urls = [];
  beforeAll(async () => {
    urls = (await startServers(count)).map((server) => server.url);
  });

  describe.each(DIRECTIONS)('%s', (_, first, second) => {
    const start = () => ({ one: first.open(urls), other: second.open(urls), name: freshName() });

    test.each(PAIRS.filter(together))('%s admits %s', async (held, asked) => {
      const { one, other, name } = start();
      const lock = await one.acquire(...KINDS[held](name));
      const beside = await other.tryAcquire(...KINDS[asked](name));
      expect(beside).not.toBeNull();

      // Each release takes away its own share and no other.
      expect(await lock.release()).toBe(true);
      expect(await one.tryAcquire(name)).toBeNull();
      expect(await beside.release()).toBe(true);
      expect((await one.acquire(name)).token).toBeGreaterThan(Math.max(lock.token, beside.token));
    });

    test.each(PAIRS.filter((pair) => !together(pair)))(
      '%s excludes %s, whose waiter gets the lock at the release',
      async (held, asked) => {
        const { one, other, name } = start();
        const lock = await one.acquire(...KINDS[held](name));
        expect(await other.tryAcquire(...KINDS[asked](name))).toBeNull();

        const waiting = other.acquire(...KINDS[asked](name));
        await expectWaiters(other, name, 1);
        await lock.extend();
        expect(await lock.release()).toBe(true);
        expect((await waiting).token).toBeGreaterThan(lock.token);
      },
    );

    test('a semaphore counts the holders of both', async () => {
      const { one, other, name } = start();
      const options = { limit: 3 };
      const holders = [];
      for (const locks of [one, other, one]) holders.push(await locks.acquire(name, options));
      const expectFull = async () => {
        for (const locks of [one, other]) expect(await locks.tryAcquire(name, options)).toBeNull();
      };
      await expectFull();

      const waiting = other.acquire(name, options);
      await expectWaiters(other, name, 1);
      expect(await holders[0].release()).toBe(true);
      expect((await waiting).token).toBeGreaterThan(holders[0].token);
      await expectFull();
    });

    test('tokens rise when the two take turns', async () => {
      const { one, other, name } = start();
      const tokens = [];
      for (const locks of times(40, (turn) => (turn % 2 ? other : one))) {
        tokens.push(await locks.withLock(name, (lock) => lock.token));
      }
      expectRising(tokens);
    });

    test.each(NAMES)('a ticket for %s resumes in the other, once', async (kind) => {
      const { one, other, name } = start();
      const lock = await one.acquire(...KINDS[kind](name));
      const ticket = await lock.handOver();
      expect(await other.tryAcquire(name)).toBeNull();

      const resumed = await other.resume(ticket);
      expect(resumed.resources).toEqual(lock.resources);
      expect(resumed.token).toBeGreaterThan(lock.token);
      for (const locks of [one, other]) {
        await expect(locks.resume(ticket)).rejects.toMatchObject({ code: 'LOCK_LOST' });
      }

      // It is still a lock of that kind, on every name.
      for (const each of lock.resources) expect(await one.tryAcquire(each)).toBeNull();
      const beside = await one.tryAcquire(...KINDS[kind](name));
      expect(beside !== null).toBe(together([kind, kind]));
      await beside?.release();
      expect(await resumed.release()).toBe(true);
      expect((await one.acquire(lock.resources)).token).toBeGreaterThan(resumed.token);
    });
  });
});

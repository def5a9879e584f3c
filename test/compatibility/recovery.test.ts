import { startLink } from '@quorumlock/testkit';
import { describe, expect, test } from 'vitest';
import { aclUser, applyAcl } from '../contract/acl.js';
import { urlOf } from '../contract/libraries.js';
import {
  acquireEveryKind,
  cacheArgs,
  evictAll,
  expectGranted,
  expectRefused,
  KEYS,
  STATE,
  tryRivals,
  workUnderEveryKind,
} from '../recovery/support.js';
import { eventually, times } from '../support/async.js';
import { startBlankGroup } from '../support/group.js';
import { DIRECTIONS, NEW, OLD } from './builds.js';

/** An instance that every node has answered. */
async function join(build, urls, options) {
  const locks = build.open(urls, { nodeTimeoutMs: 5_000, restartWaitMs: 0, ...options });
  await locks.withLock('first contact', () => {});
  await locks.health();
  return locks;
}

/** Each instance in turn holds every kind of lock, keeps the next out, and has higher tokens. */
async function takeTurns(instances, earlier = []) {
  let held = earlier;
  for (const [at, holder] of instances.entries()) {
    await expectGranted(holder, held);
    const work = await workUnderEveryKind(holder);
    await expectRefused(instances[(at + 1) % instances.length]);
    await work.expectKept();
    await holder.health();
    held = work.held;
  }
  return held;
}

describe.each([1, 3])('on %i node(s)', (count) => {
  const each = (value) => times(count, () => value);

  /** The sources found it, as only they make a marker that keeps records. */
  async function found(options) {
    const group = await startBlankGroup(count, options);
    await (await join(NEW, group.urls)).close();
    return group;
  }

  describe.each(DIRECTIONS)('%s', (_, first, second) => {
    test('they exclude each other after each flush, and tokens rise across it', async () => {
      const { urls, everywhere } = await found();
      const instances = [await join(first, urls), await join(second, urls)];
      let held = await takeTurns(instances);
      for (let flush = 0; flush < 2; flush++) {
        await everywhere('FLUSHALL');
        held = await takeTurns(instances, held);
      }
    });

    test('they exclude each other on servers with records, and tokens rise', async () => {
      const { urls, everywhere, servers } = await found({ args: cacheArgs() });
      const instances = [await join(first, urls), await join(second, urls)];
      const held = await takeTurns(instances);
      expect(await everywhere('HGET', STATE, 'records')).toEqual(each('1'));
      // No record may bring back a lock that either has released.
      await evictAll(servers);
      await takeTurns(instances, held);
    });
  });

  test('locks that are put back after a flush keep the release out', async () => {
    const { urls, everywhere } = await found();
    const [holder, rival] = [await join(NEW, urls), await join(OLD, urls)];
    const work = await workUnderEveryKind(holder);
    await everywhere('FLUSHALL');
    await work.held[0].extend();
    await eventually(() => everywhere('EXISTS', ...KEYS)).toEqual(each(KEYS.length));
    await expectRefused(rival);
    await work.expectKept();
    await expectGranted(rival, work.held);
  });

  // The release calls no roll, so it can be granted a lock that a flush has taken from its holder.
  test('a lock that the release has had since a flush is not retaken', async () => {
    const group = await found();
    const [holder, rival] = [await join(NEW, group.urls), await join(OLD, group.urls)];
    const work = await workUnderEveryKind(holder);
    await group.everywhere('FLUSHALL');
    await expectGranted(rival, work.held);
    await rival.health();
    await Promise.allSettled(work.held.map((lock) => lock.extend()));
    expect(await work.finish()).toEqual(work.held.map(() => 'LOCK_LOST'));
  });

  describe('under the smallest ACL', () => {
    async function restrict(options) {
      const group = await startBlankGroup(count, options);
      for (const server of group.servers) await applyAcl(server, 'The smallest ACL');
      return { ...group, urls: group.servers.map((server) => urlOf(server, aclUser)) };
    }

    test('health says what is not protected', async () => {
      const { urls } = await restrict();
      const health = await (await join(NEW, urls)).health();
      const undetectable = ['restart', 'failover', 'eviction'];
      expect(health).toMatchObject({
        available: true,
        nodes: each({ suspect: false, rollCall: false, undetectable }),
      });
    });

    test.each(DIRECTIONS)('%s: a flush stops neither, and tokens rise', async (_, ...builds) => {
      const { urls, everywhere } = await restrict({ args: cacheArgs() });
      const instances = [await join(builds[0], urls), await join(builds[1], urls)];
      const held = await takeTurns(instances);
      await everywhere('FLUSHALL');
      await takeTurns(instances, held);
    });

    test.each([OLD, NEW])('$name grants nothing after a restart that it saw', async (build) => {
      const { urls, servers } = await restrict();
      const links = await Promise.all(servers.map((server) => startLink(server)));
      const linked = links.map(({ port }) => urlOf({ host: '127.0.0.1', port }, aclUser));
      const holder = await join(build, linked);
      const rival = await join(build, urls, { restartWaitMs: undefined });
      await acquireEveryKind(holder);
      for (const link of links) link.cut();
      for (const server of servers) await server.restart();
      for (const server of servers) await applyAcl(server, 'The smallest ACL');
      await eventually(async () => (await rival.health()).nodes).toMatchObject(
        each({ reachable: true }),
      );
      expect(await tryRivals(rival, { timeoutMs: 0 })).not.toContain('granted');
    });
  });
});

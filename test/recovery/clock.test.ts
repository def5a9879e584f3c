// Scripts read the time from the expiry of a key, and whatever moves that key shifts its expiry.
import { stopAll } from '@quorumlock/testkit';
import { startCluster } from '@quorumlock/testkit/topologies/index';
import { Redis } from 'ioredis';
import { clusterNodes } from 'quorumlock';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ioredis } from '../contract/libraries.js';
import { eventually, sleep } from '../support/async.js';
import {
  CLOCK,
  cacheArgs,
  evictAll,
  expectGranted,
  expectRefused,
  joinProcess,
  LINES,
  STATE,
  startNodes,
  workUnderEveryKind,
} from './support.js';

/** Dumps the helper keys and restores them as if that had taken `delayMs`. */
async function restoreLate(server, delayMs) {
  const client = new Redis(server.url);
  for (const key of [STATE, CLOCK]) {
    const [dump, ttlMs] = await Promise.all([client.dumpBuffer(key), client.pttl(key)]);
    await client.restore(key, ttlMs < 0 ? 0 : ttlMs + delayMs, dump, 'REPLACE');
  }
  await client.quit();
}

/** Shares that are left to expire end with their lease. */
async function expectSharesToExpire(locks) {
  const short = { ttlMs: 500, renew: false };
  await locks.acquire('short share', { ...short, mode: 'shared' });
  await locks.acquire('short slot', { ...short, limit: 1 });
  await locks.acquire('short slot', { limit: 1 });
  await locks.acquire('short share');
}

describe.each([1, 3])('on %i node(s)', (count) => {
  describe.each([
    ['ten minutes late', 600_000],
    ['on a clock that is ten minutes behind', -600_000],
  ])('after the helper keys are restored %s', (_, delayMs) => {
    test.each([
      ['', () => {}],
      [', also when the clock key is then lost', (group) => group.everywhere('DEL', CLOCK)],
      [', also when the locks are then evicted with it', (group) => evictAll(group.servers)],
    ])('limits hold%s', async (_, fault) => {
      const group = await startNodes(count, { args: cacheArgs() });
      const [holder, rival] = [await group.join(), await group.join()];
      await Promise.all(group.servers.map((server) => restoreLate(server, delayMs)));
      const work = await workUnderEveryKind(holder);
      await fault(group);
      await expectRefused(rival);
      await work.expectKept();
      await expectGranted(rival, work.held);
    });
  });

  const DAMAGE = {
    'the clock key gets an expiry': [['EXPIRE', CLOCK, 3_600]],
    'the clock key loses its expiry': [['PERSIST', CLOCK]],
    'the clock key becomes a list': [
      ['DEL', CLOCK],
      ['RPUSH', CLOCK, 'rubbish'],
    ],
    'the marker becomes a string': [['SET', STATE, 'rubbish']],
    'the key of the lines becomes a string': [['SET', LINES, 'rubbish']],
    'a line is overwritten': [['HSET', LINES, 'lock:job', 'rubbish', 'lock:pool', '1 2 3;']],
  };

  test.each(Object.keys(DAMAGE))('locks go on working when %s', async (damage) => {
    const group = await startNodes(count);
    const [holder, rival] = [await group.join(), await group.join()];
    const work = await workUnderEveryKind(holder);
    for (const command of DAMAGE[damage]) await group.everywhere(...command);
    await expectRefused(rival);
    await work.expectKept();
    await expectGranted(rival, work.held);
    await expectSharesToExpire(rival);
    expect((await rival.health()).available).toBe(true);
  });

  test('locks go on working when any one field of the marker is overwritten', async () => {
    const group = await startNodes(count, { args: cacheArgs() });
    const [holder, rival] = [await group.join(), await group.join()];
    const work = await workUnderEveryKind(holder);
    for (const field of await group.servers[0].call('HKEYS', STATE)) {
      await group.everywhere('HSET', STATE, field, 'rubbish');
      // Some of these look like a restart, which costs one lease.
      await rival.withLock('first contact', { ttlMs: 500 }, () => {});
      await expectRefused(rival, { ttlMs: 500 });
    }
    await work.expectKept();
  });
});

test.each([
  ['one voter', (client) => [client]],
  ['three voters', (client) => clusterNodes(client)],
])('limits hold on a cluster with %s after a reshard that stalls', async (_, toNodes) => {
  onTestFinished(stopAll);
  const cluster = await startCluster({ primaries: 2 });
  const options = { restartWaitMs: 0 };
  const join = () => joinProcess(toNodes(ioredis.cluster(cluster.servers)), options);
  const [holder, rival] = [await join(), await join()];
  const before = await workUnderEveryKind(holder);

  const findClocks = async () => {
    const found = await Promise.all(cluster.servers.map((it) => it.call('KEYS', '*:clock')));
    return found.flatMap((keys, at) => keys.map((key) => ({ key, server: cluster.servers[at] })));
  };
  /** How far a key's clock is behind this machine's, give or take the call. */
  const lagMs = async ({ key, server }) => (await server.call('PTTL', key)) + Date.now() - 9e12;
  const STALL_MS = 1_000;

  for (const { key, server: from } of await findClocks()) {
    const to = cluster.servers.find((server) => server !== from);
    const slot = await from.call('CLUSTER', 'KEYSLOT', key);
    const [fromId, toId] = await Promise.all([from, to].map((it) => it.call('CLUSTER', 'MYID')));
    await to.call('CLUSTER', 'SETSLOT', slot, 'IMPORTING', fromId);
    await from.call('CLUSTER', 'SETSLOT', slot, 'MIGRATING', toId);
    const keys = await from.call('CLUSTER', 'GETKEYSINSLOT', slot, 100);
    await to.freeze();
    await Promise.all([
      from.call('MIGRATE', to.host, to.port, '', 0, 20_000, 'KEYS', ...keys),
      sleep(STALL_MS).then(() => to.thaw()),
    ]);
    for (const server of [to, from]) await server.call('CLUSTER', 'SETSLOT', slot, 'NODE', toId);
    expect(await lagMs({ key, server: to })).toBeGreaterThan(STALL_MS / 2);
  }
  await expectRefused(rival);
  await before.expectKept();

  const after = await workUnderEveryKind(holder, { ttlMs: 10_000 });
  const share = after.held.at(-1);
  async function expectLeasesCovered() {
    await expectRefused(rival);
    await rival.health();
    for (const clock of await findClocks()) {
      expect(await lagMs(clock)).toBeGreaterThan(STALL_MS / 2);
      const remainingMs = share.remainingMs;
      const askedAtMs = performance.now();
      const ttlMs = await clock.server.call('PTTL', clock.key.replace('~quorumlock:clock', 'pool'));
      expect(ttlMs + performance.now() - askedAtMs).toBeGreaterThan(remainingMs);
    }
  }
  await expectLeasesCovered();

  const clocks = await findClocks();
  for (const { key, server } of clocks) await server.call('DEL', key);
  await expectLeasesCovered();
  await eventually(findClocks).toHaveLength(clocks.length);
  await after.expectKept();
});

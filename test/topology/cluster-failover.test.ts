import { stopAll } from '@quorumlock/testkit';
import {
  caughtUp,
  cutReplication,
  isPrimary,
  startCluster,
  until,
} from '@quorumlock/testkit/topologies/index';
import { clusterNodes } from 'quorumlock';
import { afterAll, expect, test } from 'vitest';
import { ioredis, nodeRedis } from '../contract/libraries.js';
import { eventually, sleep } from '../support/async.js';
import { openOn } from '../support/group.js';
import { startHistory } from '../support/history.js';
import { clientsOf, connect, endpointOf } from './support.js';

const password = 'cluster secret';
const timeout = 90_000;
afterAll(stopAll);

/** Three primaries and three replicas. One primary's failure leaves the other slots served. */
const startSix = (args = ['--cluster-require-full-coverage', 'no']) =>
  startCluster({ password, replicated: true, nodeTimeoutMs: 1_500, args });

test('a lock outlives the failover of a primary and the move of a slot', { timeout }, async () => {
  // With the default settings, every slot is refused for a moment during the failover.
  const cluster = await startSix([]);
  const { primaries, replicas } = cluster;
  const [holder, rival] = [ioredis, nodeRedis].map((library) =>
    openOn(clusterNodes(library.cluster([primaries[0]], { password }))),
  );
  const history = startHistory();
  for (const locks of [holder, rival]) await locks.withLock('r', (lock) => history.record(lock));
  await caughtUp(replicas[0], primaries[0]);
  await cutReplication(replicas[0]);

  const kept = history.record(await holder.acquire('kept', { ttlMs: 30_000 }));
  await eventually(() => primaries[0].call('EXISTS', 'lock:{54h}kept')).toBe(1);
  expect(await replicas[0].call('KEYS', '*kept')).toEqual([]);
  const waiter = rival.acquire('kept', { timeoutMs: timeout }).then((lock) => history.record(lock));
  await primaries[0].kill();
  await until('the replica has taken over', () => isPrimary(replicas[0]));
  for (const locks of [holder, rival]) {
    const reachable = async () => (await locks.health()).nodes.map((node) => node.reachable);
    await eventually(reachable).toEqual([true, true, true]);
  }

  const stop = history.contend([holder, rival, holder, rival], 'r');
  await history.progress();
  expect((await rival.health()).nodes[0]).toMatchObject({ suspectReason: 'failover' });
  await cluster.moveSlot(8192, primaries[1], primaries[2], () => sleep(100));
  await history.progress();
  await stop();

  await kept.extend();
  expect(await kept.release()).toBe(true);
  expect((await waiter).token).toBeGreaterThan(kept.token);
  history.expectSafe();
  await cluster.stop();
});

test('readSlots shows who took over from a primary that froze or stepped down', {
  timeout,
}, async () => {
  const cluster = await startSix();
  const { primaries, replicas } = cluster;
  const [first, second] = clusterNodes(ioredis.cluster([primaries[0]], { password }));
  const primaryOf = async (node) => (await endpointOf(node)).name;
  const increment = async (node) => (await connect(node)).connection.send('INCR', [node.tag]);
  expect(await increment(second)).toBe(1);

  // The frozen server is also the only seed.
  await primaries[0].freeze();
  await until('the replica has taken over', () => isPrimary(replicas[0]));
  await eventually(() => primaryOf(first)).toBe(`127.0.0.1:${replicas[0].port}`);
  await eventually(() => increment(first)).toBe(1);

  await caughtUp(replicas[1], primaries[1]);
  await replicas[1].call('CLUSTER', 'FAILOVER');
  await until('the primary has stepped down', async () => !(await isPrimary(primaries[1])));
  await eventually(() => primaryOf(second)).toBe(`127.0.0.1:${replicas[1].port}`);
  await eventually(() => increment(second)).toBe(2);
  await cluster.stop();
});

test('connections leave a primary that was deposed', { timeout }, async () => {
  const cluster = await startSix();
  const [[primary], [replica]] = [cluster.primaries, cluster.replicas];
  const locks = openOn(clusterNodes(ioredis.cluster([primary], { password })));
  await locks.withLock('r', () => {});
  await eventually(() => clientsOf(primary)).toHaveLength(2);

  await caughtUp(replica, primary);
  await replica.call('CLUSTER', 'FAILOVER');
  await until('the primary has stepped down', async () => !(await isPrimary(primary)));
  await locks.withLock('r', () => {});
  await eventually(() => clientsOf(primary)).toEqual([]);
  await eventually(() => clientsOf(replica)).toHaveLength(2);
  await cluster.stop();
});

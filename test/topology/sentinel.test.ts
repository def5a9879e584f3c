import { startServer, stopAll } from '@quorumlock/testkit';
import {
  caughtUp,
  cutReplication,
  replicationArgs,
  startSentinelGroup,
  until,
} from '@quorumlock/testkit/topologies/index';
import { singleNode } from 'quorumlock';
import { afterEach, expect, test } from 'vitest';
import { ioredis, libraries, nodeRedis } from '../contract/libraries.js';
import { eventually, sleep } from '../support/async.js';
import { openOn } from '../support/group.js';
import { startHistory } from '../support/history.js';
import { clientsOf, connect } from './support.js';

const password = 'data secret';
const login = { password, sentinelPassword: 'sentinel secret' };
const timeout = 90_000;
afterEach(stopAll);

/** Has the one Sentinel promote `replica` now, which it does whatever state the primary is in. */
async function failOver(group, replica) {
  await until('a failover starts', () =>
    group.sentinels[0].call('SENTINEL', 'FAILOVER', group.name),
  );
  await group.promoted(replica);
}

/** Sent together, so that its first connection to the primary has the password. */
const monitor = (sentinel, name, primary) =>
  Promise.all([
    sentinel.call('SENTINEL', 'MONITOR', name, primary.host, primary.port, 2),
    sentinel.call('SENTINEL', 'SET', name, 'auth-pass', password),
  ]);

async function contenders(group, options, adapterOptions) {
  const clients = await Promise.all(
    [ioredis, nodeRedis].map(({ sentinel }) => sentinel(group, login)),
  );
  const instances = clients.map((client) => openOn([singleNode(client, adapterOptions)], options));
  for (const locks of instances) await locks.withLock('warm-up', () => {});
  return instances;
}

test('a lock that a failover or a fail-back loses is not given out twice', {
  timeout,
}, async () => {
  const group = await startSentinelGroup({ ...login, sentinels: 1 });
  const [holder, rival] = await contenders(group, { ttlMs: 5_000 });
  const history = startHistory();

  async function loseLock(primary, replica) {
    await caughtUp(replica, primary);
    await group.eligible(replica);
    const mend = await cutReplication(replica);
    const lost = history.record(await holder.acquire('r', { renew: false }));
    await primary.kill();
    expect(await replica.call('EXISTS', 'lock:r', 'lock:~quorumlock:state')).toBe(1);
    await mend();
    await failOver(group, replica);
    // Otherwise the story would show nothing.
    expect(lost.remainingMs).toBeGreaterThan(0);
    await rival.withLock('r', (lock) => history.record(lock));
  }

  // The first primary steps down alive, so that after the fail-back its run_id is as it was.
  const [first, second] = group.servers;
  await caughtUp(second, first);
  await failOver(group, second);
  await first.call('REPLICAOF', second.host, second.port);
  await loseLock(second, first);

  await second.restart();
  await second.call('REPLICAOF', first.host, first.port);
  await loseLock(first, second);
  expect(history.holds).toHaveLength(4);
  history.expectSafe();
});

test('with replicas, a primary that is cut off and alive grants nothing', { timeout }, async () => {
  const group = await startSentinelGroup({ ...login, sentinels: 1 });
  const [primary, replica] = group.servers;
  const options = { ttlMs: 2_000 };
  const [rival] = await contenders(group, options, { replicas: 1 });
  // This process is on the old primary's side of the cut, and never hears of the failover.
  const stranded = openOn([singleNode(primary.url, { replicas: 1 })], options);
  const history = startHistory();
  const held = history.record(await stranded.acquire('r'));

  await primary.call('ACL', 'SETUSER', 'default', '-replicaof', '-slaveof', '-psync', '-sync');
  await replica.call('CLIENT', 'KILL', 'TYPE', 'master');
  await failOver(group, replica);
  const spare = await startServer({ password, args: replicationArgs(password) });
  await spare.call('REPLICAOF', replica.host, replica.port);
  history.record(await rival.acquire('r'));

  expect(held.signal.reason).toMatchObject({ code: 'LOCK_LOST' });
  await expect(stranded.acquire('other', { timeoutMs: 0 })).rejects.toMatchObject({
    code: 'QUORUM_UNAVAILABLE',
  });
  expect(await primary.call('SET', 'still', 'writable')).toBe('OK');
  history.expectSafe();
});

test('every process follows a primary that is monitored anew, at a lower epoch', {
  timeout,
}, async () => {
  const group = await startSentinelGroup(login);
  const [, promoted] = group.servers;
  await failOver(group, promoted);
  const veterans = await contenders(group, { ttlMs: 2_000 });
  // One that has died must not bind the processes to its last word.
  await group.sentinels.pop().kill();

  const moved = await startServer({ password });
  for (const sentinel of group.sentinels) await sentinel.call('SENTINEL', 'REMOVE', group.name);
  for (const sentinel of group.sentinels) await monitor(sentinel, group.name, moved);
  const [newcomer] = await contenders(group, { ttlMs: 2_000 });
  await newcomer.acquire('r');

  expect(await moved.call('EXISTS', 'lock:r')).toBe(1);
  for (const locks of veterans) {
    await eventually(async () => (await locks.inspect('r')).state).toBe('held');
    await expect(locks.acquire('r', { timeoutMs: 0 })).rejects.toThrow();
  }
  expect(await promoted.call('EXISTS', 'lock:r')).toBe(0);
});

test('a Sentinel that missed a failover, or forgot it alone, does not undo it', {
  timeout,
}, async () => {
  const group = await startSentinelGroup(login);
  const [deposed, promoted] = group.servers;
  await failOver(group, promoted);
  // Sentinels hear of each other through the primary that they watch, so this one hears nothing.
  await deposed.kill();
  const stale = await startServer({ password: login.sentinelPassword, args: ['--sentinel'] });
  await monitor(stale, group.name, deposed);
  const listed = { name: group.name, sentinels: [stale, ...group.sentinels] };
  const voter = singleNode(await ioredis.sentinel(listed, login));
  const state = await connect(voter);
  expect(await state.connection.send('INFO', ['server'])).toContain(`tcp_port:${promoted.port}`);
  await sleep(1_000);

  const [forgetful, ...others] = group.sentinels;
  for (const sentinel of others) await sentinel.kill();
  await forgetful.call('SENTINEL', 'REMOVE', group.name);
  await sleep(1_500);
  expect(state.cause).toBeUndefined();
  await monitor(forgetful, group.name, deposed);
  await sleep(1_500);
  expect(state.cause).toBeUndefined();
});

test('every library leaves a frozen primary, and outlives its Sentinel', { timeout }, async () => {
  const group = await startSentinelGroup({ ...login, downAfterMs: 1_000 });
  const [primary, replica] = group.servers;
  const listed = { name: group.name, sentinels: group.sentinels.slice(0, 1) };
  const clients = await Promise.all(libraries.map(({ sentinel }) => sentinel(listed, login)));
  const voters = clients.map((client) => singleNode(client));
  const states = await Promise.all(voters.map(connect));
  // Four of the adapter's connections show that it has met the Sentinels that were not listed.
  const askers = async () =>
    (await clientsOf(group.sentinels[2])).filter((c) => /cmd=sentinel/.test(c));
  await eventually(async () => (await askers()).length).toBeGreaterThanOrEqual(4);

  await group.sentinels.shift().kill();
  await primary.freeze();
  await group.promoted(replica);
  for (const [index, voter] of voters.entries()) {
    await eventually(() => states[index].cause?.message).toContain(`:${replica.port}`);
    const { connection } = await connect(voter);
    expect(await connection.send('INFO', ['server'])).toContain(`tcp_port:${replica.port}`);
  }
});

test('a wrong name or Sentinel password is reported, and nothing stays connected', async () => {
  const group = await startSentinelGroup({ ...login, sentinels: 1, replicas: 0 });
  for (const [{ sentinel }, words] of [
    [ioredis, 'no primary named "typo"'],
    [nodeRedis, 'No such master with that name'],
  ]) {
    const misnamed = await sentinel({ ...group, name: 'typo' }, login);
    await expect(connect(singleNode(misnamed))).rejects.toThrow(words);
    const locked = await sentinel(group, { ...login, sentinelPassword: 'hunter2' });
    await expect(connect(singleNode(locked))).rejects.toThrow('WRONGPASS');
    (await connect(singleNode(await sentinel(group, login)))).connection.close();
  }
  await eventually(() => clientsOf(group.sentinels[0])).toEqual([]);
});

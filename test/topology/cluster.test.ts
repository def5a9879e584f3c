import { slotOf, slotVoters } from '@quorumlock/adapters';
import { startLink, stopAll } from '@quorumlock/testkit';
import { startCluster, type TestCluster } from '@quorumlock/testkit/topologies/index';
import { clusterNodes } from 'quorumlock';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ioredis, libraries, nodeRedis } from '../contract/libraries.js';
import { eventually, failure, sleep } from '../support/async.js';
import { openOn } from '../support/group.js';
import { keepBusy, startHistory } from '../support/history.js';
import { clientsOf, connect } from './support.js';

const password = 'cluster secret';
let cluster: TestCluster;
beforeAll(async () => {
  cluster = await startCluster({ password });
});
afterAll(stopAll);

const clientOf = (library = ioredis, settings = {}) =>
  library.cluster(cluster.servers, { password, ...settings });
const allClients = async () => (await Promise.all(cluster.servers.map(clientsOf))).flat();
const portOf = async (connection) =>
  Number((await connection.send('INFO', ['server'])).match(/tcp_port:(\d+)/)[1]);

test('thousands of slot voters share two sockets to each server, and leave none', async () => {
  const client = clientOf();
  const voters = Array.from({ length: 2_000 }, (_, index) => slotVoters(client)(index * 8));
  const [senders, hearers] = await Promise.all(
    [voters, voters].map((all) => Promise.all(all.map(connect))),
  );
  await Promise.all(hearers.map(({ connection }, index) => connection.subscribe(`c${index}`)));
  const script = "return redis.call('PUBLISH', ARGV[1], KEYS[1])";
  await Promise.all(
    senders.map(({ connection }, i) =>
      connection.send('EVAL', [script, '1', voters[i].tag, `c${i}`]),
    ),
  );
  await eventually(() => hearers.map(({ messages }) => messages)).toEqual(
    voters.map(({ tag }) => [tag]),
  );
  for (const server of cluster.servers) await eventually(() => clientsOf(server)).toHaveLength(2);

  for (const { connection } of hearers.slice(1)) connection.close();
  const channels = () => cluster.primaries[0].call('PUBSUB', 'CHANNELS');
  await eventually(channels).toEqual(['c0']);
  for (const { connection } of [...senders, hearers[0]]) connection.close();
  await eventually(allClients).toEqual([]);
});

test("a slot voter locks the untagged key, under the client's prefix", async () => {
  const client = clientOf(ioredis, { keyPrefix: 'app:' });
  const slot = slotOf('app:naïve');
  expect(slot).toBe(await cluster.servers[0].call('CLUSTER', 'KEYSLOT', 'app:naïve'));
  await openOn([slotVoters(client)(slot)], { prefix: '' }).acquire('naïve');
  expect(await client.set('naïve', 'other', 'NX')).toBeNull();
});

test("a command with no key goes to the primary of the voter's slot", async () => {
  const states = await Promise.all(clusterNodes(clientOf()).map(connect));
  const ports = await Promise.all(states.map(({ connection }) => portOf(connection)));
  expect(ports).toEqual(cluster.primaries.map(({ port }) => port));
});

test('voters that share a primary are reported, not refused', async () => {
  const locks = openOn(clusterNodes(clientOf(), { voters: 5 }), { prefix: 'five:' });
  expect(await locks.withLock(['foo', 'bar', '{baz}'], () => 'locked')).toBe('locked');
  const { nodes } = await locks.health();
  const [a, b, , d, e] = nodes.map(({ name }) => name);
  expect(nodes.map((node) => node.sharesServerWith)).toEqual([[b], [a], [], [e], [d]]);
});

test('one cluster that is listed twice is refused, also by different seeds', async () => {
  const nodes = cluster.servers.map((seed) => ioredis.cluster([seed], { password }));
  await expect(openOn(nodes, { prefix: 'twice:' }).acquire('r')).rejects.toMatchObject({
    code: 'LOCK_CONFIG',
  });
});

test.each([ioredis, nodeRedis])('$name: a wrong password fails with no wait', async (library) => {
  const locks = openOn(clusterNodes(clientOf(library, { password: 'hunter2' })));
  const error = await failure(locks.acquire('r', { timeoutMs: Number.POSITIVE_INFINITY }));
  expect(error.message).toContain('WRONGPASS');
  expect(error.message).not.toContain('hunter2');
});

test.each(libraries)('$name: connections end with the client', async (library) => {
  const client = clientOf(library);
  await client.connect();
  const state = await connect(clusterNodes(client)[0]);
  await (client.close ? client.close() : client.quit());
  await eventually(() => state.cause).toMatchObject({ code: 'CLIENT_ENDED' });
  await eventually(allClients).toEqual([]);
});

test.each([ioredis, nodeRedis])('$name: announced addresses are translated', async (library) => {
  const link = await startLink(cluster.primaries[0]);
  const addressMap = {
    [`127.0.0.1:${cluster.primaries[0].port}`]: { host: '127.0.0.1', port: link.port },
  };
  const state = await connect(clusterNodes(clientOf(library, { addressMap }))[0]);
  link.cut();
  await eventually(() => state.cause).toBeInstanceOf(Error);
});

test('a seed that is silent does not keep a voter from its primary', async () => {
  const link = await startLink(cluster.primaries[0]);
  link.blackhole();
  const seeds = [{ host: '127.0.0.1', port: link.port }, cluster.primaries[1]];
  const { connection } = await connect(clusterNodes(ioredis.cluster(seeds, { password }))[2]);
  expect(await portOf(connection)).toBe(cluster.primaries[2].port);
});

test('a call that is redirected runs once, on the server that has its keys', async () => {
  const [from, to] = cluster.primaries;
  const voter = slotVoters(clientOf())(1);
  const { connection } = await connect(voter);
  const script = "for _, key in ipairs(KEYS) do redis.call('INCR', key) end return 'ran'";
  const count = (...names) =>
    connection.send('EVAL', [script, `${names.length}`, ...names.map((name) => voter.tag + name)]);
  await count('a', 'b');

  let split: Promise<unknown>;
  await cluster.moveSlot(1, from, to, async () => {
    expect(await count('new')).toBe('ran');
    split = count('a', 'b');
    expect(await Promise.race([split, sleep(100, 'waits')])).toBe('waits');
  });
  expect(await split).toBe('ran');
  // That call may have run by ASK, just before the move ended. Only MOVED moves the connection.
  expect(await count('later')).toBe('ran');
  expect(await portOf(connection)).toBe(to.port);
  const counts = await to.call('MGET', ...['a', 'b', 'new'].map((name) => voter.tag + name));
  expect(counts).toEqual(['2', '2', '1']);
});

test('a Cluster client as one voter keeps its locks while its slot moves', async () => {
  const [, from, to] = cluster.primaries;
  const options = { prefix: 'moved:', ttlMs: 3_000, nodeTimeoutMs: 5_000 };
  const instances = [ioredis, nodeRedis].map((library) => openOn([clientOf(library)], options));
  const history = startHistory();
  const kept = history.record(await instances[0].acquire('kept'));
  const stop = history.contend(instances, 'r');
  await history.progress();
  await cluster.moveSlot(8192, from, to, () => sleep(100));
  onTestFinished(() => cluster.moveSlot(8192, to, from));
  await history.progress();
  await stop();
  expect(await instances[1].tryAcquire('kept')).toBeNull();
  expect(await kept.release()).toBe(true);
  history.expectSafe();
});

test('waiters whose subscriptions stay behind when the slot moves are kept apart', async () => {
  const [, from, to] = cluster.primaries;
  const options = { prefix: 'behind:', restartWaitMs: 0, nodeTimeoutMs: 5_000 };
  const instances = [0, 1, 2].map(() => openOn([clientOf()], options));
  const history = startHistory();
  const stop = keepBusy(6, (at) => history.hold(instances[at % 3], 'r', { holdMs: 4 }));
  await eventually(() => from.call('PUBSUB', 'CHANNELS', 'behind:*')).toHaveLength(3);
  await cluster.moveSlot(8192, from, to);
  onTestFinished(() => cluster.moveSlot(8192, to, from));
  for (let i = 0; i < 10; i++) await history.progress();
  await stop();
  history.expectSafe();
});

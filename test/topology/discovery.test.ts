import { startLink, stopAll } from '@quorumlock/testkit';
import {
  enableTls,
  type SentinelGroup,
  startCluster,
  startSentinelGroup,
  type TestCluster,
} from '@quorumlock/testkit/topologies/index';
import { singleNode } from 'quorumlock';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ioredis, nodeRedis } from '../contract/libraries.js';
import { openOn } from '../support/group.js';
import { connect, runProgram } from './support.js';

let cluster: TestCluster;
let group: SentinelGroup;
beforeAll(async () => {
  [cluster, group] = await Promise.all([
    startCluster({ primaries: 1 }),
    startSentinelGroup({ sentinels: 1, replicas: 0 }),
  ]);
});
afterAll(stopAll);

/** Settings that lead to a TLS port of a server that is announced by its plain one. */
async function overTls(server) {
  const { port, ca } = await enableTls(server);
  const secure = { host: server.host, port };
  return { secure, tls: { ca }, addressMap: { [`${server.host}:${server.port}`]: secure } };
}

test('the servers that a cluster announces are reached over TLS', async () => {
  const { secure, ...settings } = await overTls(cluster.servers[0]);
  for (const library of [ioredis, nodeRedis]) {
    const locks = openOn([library.cluster([secure], settings)], { nodeTimeoutMs: 10_000 });
    expect(await locks.withLock('r', () => 'locked')).toBe('locked');
  }
});

test('the primary that Sentinel names is reached over TLS', async () => {
  const { secure, ...settings } = await overTls(group.servers[0]);
  for (const library of [ioredis, nodeRedis]) {
    const client = await library.sentinel(group, { ...settings, enableTLSForSentinelMode: true });
    const { connection } = await connect(singleNode(client));
    expect(await connection.send('CLIENT', ['INFO'])).toContain(`laddr=127.0.0.1:${secure.port}`);
  }
});

test('watching a cluster and Sentinels does not keep the process alive', async () => {
  const program = `
    import { Cluster, Redis } from 'ioredis';
    import { createLocks } from 'quorumlock';
    const sentinels = [{ host: '127.0.0.1', port: ${group.sentinels[0].port} }];
    const nodes = [
      new Cluster([${cluster.servers[0].port}], { lazyConnect: true }),
      new Redis({ sentinels, name: '${group.name}', lazyConnect: true }),
    ];
    const [one, other] = [1, 2].map(() => createLocks({ nodes, prefix: 'exit:', nodeTimeoutMs: 10_000 }));
    await one.acquire('r', { ttlMs: 500, renew: false });
    await other.acquire('r');
    console.log('locked');`;
  expect(await runProgram(program)).toBe('locked');
});

test('an unconnected node-redis Sentinel client gets past silence, and lets the process end', async () => {
  const silent = await startLink(group.sentinels[0]);
  silent.blackhole();
  const program = `
    import { nodeRedis6 } from '@quorumlock/testkit/topologies/clients';
    import { createLocks } from 'quorumlock';
    for (const ports of [[${silent.port}, ${group.sentinels[0].port}], [${silent.port}]]) {
      const sentinelRootNodes = ports.map((port) => ({ host: '127.0.0.1', port }));
      const nodes = [nodeRedis6.createSentinel({ name: '${group.name}', sentinelRootNodes })];
      const locks = createLocks({ nodes, prefix: 'silent:', nodeTimeoutMs: 2_000, timeoutMs: 0 });
      console.log(await locks.withLock('r', () => 'locked').catch((error) => error.code));
    }`;
  expect(await runProgram(program)).toBe('locked\nQUORUM_UNAVAILABLE');
});

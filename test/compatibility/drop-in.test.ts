import { startServers, stopAll } from '@quorumlock/testkit';
import { startCluster } from '@quorumlock/testkit/topologies/index';
import { Cluster, Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { expectWaiters, failure, times } from '../support/async.js';
import { DIRECTIONS, expectRising, freshName } from './builds.js';

const urlsOf = (servers) => servers.map((server) => server.url);
const urls = { one: [], three: [], cluster: [] };
beforeAll(async () => {
  const [one, three, cluster] = await Promise.all([
    startServers(1),
    startServers(3),
    startCluster(),
  ]);
  Object.assign(urls, { one: urlsOf(one), three: urlsOf(three), cluster: urlsOf(cluster.servers) });
});
afterAll(stopAll);

function own(client) {
  onTestFinished(() => client.disconnect());
  return client.on('error', () => {});
}

const CLIENTS = {
  'one server': () => urls.one.map((url) => own(new Redis(url))),
  'three servers': () => urls.three.map((url) => own(new Redis(url))),
  'a cluster': () => [own(new Cluster(urls.cluster))],
};

describe.each(DIRECTIONS)('%s', (_, first, second) => {
  test.each(Object.keys(CLIENTS))(
    'the drop-ins exclude each other on %s, with rising tokens',
    async (place) => {
      const [one, other] = [first, second].map(({ Redlock }) => new Redlock(CLIENTS[place]()));

      async function takeTurns(resources) {
        const tokens = [];
        let lock = await one.acquire(resources, 60_000);
        for (const next of [other, one, other]) {
          tokens.push(lock.token);
          const error = await failure(next.acquire(resources.slice(-1), 60_000, { retryCount: 0 }));
          expect(error).toMatchObject({ name: 'ExecutionError', cause: { code: 'LOCK_TIMEOUT' } });
          const waiting = next.acquire(resources, 60_000, { retryCount: 50 });
          await (await lock.extend(90_000)).release();
          lock = await waiting;
        }
        expectRising([...tokens, lock.token]);
        await lock.release();
      }

      // On a cluster these names lie in many slots, on every primary.
      const tag = freshName();
      const locks = [...times(30, () => [freshName()]), [`{${tag}}:1`, `{${tag}}:2`]];
      await Promise.all(locks.map(takeTurns));
    },
  );

  test('instances on clusterNodes exclude each other, with rising tokens', async () => {
    const [one, other] = [first, second].map(({ open, clusterNodes }) =>
      open(clusterNodes(own(new Cluster(urls.cluster)))),
    );
    const names = times(30, freshName);
    const lock = await one.acquire(names);
    for (const name of names) expect(await other.tryAcquire(name)).toBeNull();

    const waiting = other.acquire(names);
    await expectWaiters(other, names, 1);
    expect(await lock.release()).toBe(true);
    const next = await waiting;
    for (const name of names) expect(await one.tryAcquire(name)).toBeNull();
    const resumed = await one.resume(await next.handOver());
    expectRising([lock.token, next.token, resumed.token]);
  });
});

// An address can lead to another server for a while, as when a pod's IP is reused.
import { startLink } from '@quorumlock/testkit';
import { describe, expect, test } from 'vitest';
import { eventually, failure } from '../support/async.js';
import { asUser, holdAsForeigner, startBlankGroup, withUser } from '../support/group.js';

/** An address of its own for a server. `leadTo` drops its connections and points it elsewhere. */
async function startAddress(home) {
  let server = home;
  let connections = 0;
  const link = await startLink({
    // A link reads this for every connection that it accepts.
    get port() {
      connections++;
      return server.port;
    },
  });
  return {
    url: link.url,
    cut: () => link.cut(),
    connections: () => connections,
    async leadTo(next) {
      link.cut();
      [server, connections] = [next, 0];
      await link.heal();
    },
  };
}

describe.each([
  ['with INFO', {}],
  ['without INFO', { ...withUser('~* &* +@all -info'), toNode: asUser }],
])('%s', (_, serverOptions) => {
  /** Three servers, and an instance that has locked on all of them through such addresses. */
  async function start() {
    const group = await startBlankGroup(3, serverOptions);
    const addresses = await Promise.all(group.servers.map(startAddress));
    const locks = group.open({ nodes: addresses.map(({ url }) => url), ttlMs: 60_000 });
    const held = await locks.acquire('held');
    await group.expectHeld('held');

    /** Resolves once the instance has met the server at the address. */
    async function lead(address, server) {
      await addresses[address].leadTo(group.servers[server]);
      await eventually(async () => {
        const connections = addresses[address].connections();
        await locks.health();
        return connections;
      }).toBeGreaterThan(0);
    }
    return { group, addresses, locks, held, lead };
  }

  /** With the third node cut off, the other two must both count. */
  async function expectVotesWithout(third, { addresses, locks, held }) {
    addresses[third].cut();
    await locks.withLock('afterwards', { timeoutMs: 10_000 }, () => {});
    await held.extend();
  }

  test.each([
    { stray: 0, sibling: 1, third: 2 },
    { stray: 2, sibling: 0, third: 1 },
  ])(
    'locking goes on while address $stray leads to server $sibling, and the node comes back',
    async ({ stray, sibling, third }) => {
      const setup = await start();
      const { locks, held, lead } = setup;
      await lead(stray, sibling);
      for (const kind of [{}, { mode: 'shared' }, { limit: 2 }]) {
        const lock = await locks.tryAcquire(JSON.stringify(kind), kind);
        await lock.extend();
        expect(await lock.release()).toBe(true);
      }
      await held.extend();
      expect(await locks.inspect('held')).toMatchObject({ state: 'held' });

      await lead(stray, stray);
      await expectVotesWithout(third, setup);
    },
  );

  test('the sibling is not shut out when its own address connects second', async () => {
    const setup = await start();
    const { addresses, locks, lead } = setup;
    addresses[1].cut();
    await lead(0, 1);
    await lead(1, 1);
    await locks.withLock('meanwhile', { timeoutMs: 10_000 }, () => {});

    await lead(0, 0);
    await expectVotesWithout(2, setup);
  });

  test('a server that two addresses lead to is no majority alone', async () => {
    const { group, addresses, locks, held, lead } = await start();
    await holdAsForeigner([group.servers[0], group.servers[2]], 'taken');
    await lead(0, 1);
    addresses[2].cut();

    const errors = await Promise.all([
      failure(locks.acquire('taken', { timeoutMs: 300 })),
      failure(locks.acquire('free', { timeoutMs: 300 })),
      failure(locks.acquire('readers', { mode: 'shared', timeoutMs: 300 })),
      failure(held.extend()),
    ]);
    expect(errors.map(({ code }) => code)).toEqual(errors.map(() => 'QUORUM_UNAVAILABLE'));
    expect(await locks.health()).toMatchObject({ available: false });
    expect(await held.release()).toBe(false);
  });
});

test.each([
  ['new servers', false],
  ['servers that others use', true],
])('a first start on %s is refused only while an address is wrong', async (_, used) => {
  const group = await startBlankGroup();
  if (used) await group.connect();
  const address = await startAddress(group.servers[1]);
  const locks = group.open({ nodes: [address.url, ...group.urls.slice(1)] });
  expect(await failure(locks.acquire('job'))).toMatchObject({ code: 'LOCK_CONFIG' });
  expect(await failure(locks.tryAcquire('job'))).toMatchObject({ code: 'LOCK_CONFIG' });

  await address.leadTo(group.servers[0]);
  const outcome = () =>
    locks.acquire('job').then(
      () => 'granted',
      (error) => error.code,
    );
  await expect.poll(outcome, { timeout: 10_000 }).toBe('granted');
  await group.expectHeld('job');
});

import { describe, expect, test } from 'vitest';
import { failure, gate } from '../support/async.js';
import { intercept, startBlankGroup, startGroup } from '../support/group.js';

// The waits after a restart or a loss outlast every test here, and no slow node counts as failed.
const options = { ttlMs: 60_000, nodeTimeoutMs: 20_000 };

/** All are down at once, so that none is left to remember. */
async function restartAllEmpty({ servers }) {
  await Promise.all(servers.map((server) => server.kill()));
  await Promise.all(servers.map((server) => server.restart()));
}

const expectReconnected = (locks) =>
  expect.poll(async () => (await locks.health()).nodes.every((node) => node.reachable)).toBe(true);

async function expectRestartWait(locks) {
  const error = await failure(locks.acquire('job', { timeoutMs: 0 }));
  expect(error).toMatchObject({
    code: 'QUORUM_UNAVAILABLE',
    message: expect.stringContaining('restarted nodes may have forgotten'),
  });
  expect(error.retryAfterMs).toBeGreaterThan(30_000);
}

describe.each([1, 3])('after all of %i nodes restart empty', (count) => {
  test('a client that saw it does not found them anew, so a new client waits too', async () => {
    const group = await startGroup(count);
    const witness = await group.connect(options);
    const held = await witness.acquire('held', { renew: false });
    await restartAllEmpty(group);
    await expectReconnected(witness);
    await expectRestartWait(witness);

    await expectRestartWait(group.open(options));
    expect(held.remainingMs).toBeGreaterThan(0);
  });

  test('a slow founder does not undo the record of a client that saw it', async () => {
    const group = await startGroup(count);
    const { locks: witness, links } = await group.connectByLinks(options);
    for (const link of links) link.cut();
    await restartAllEmpty(group);
    const [decided, recorded] = [gate(), gate()];
    const slowToSettle = async (connection, command, args) => {
      if (args.includes('settle')) {
        decided.open();
        await recorded;
      }
      return connection.send(command, args);
    };
    const nodes = group.urls.map((url) => intercept(url, slowToSettle));
    const founding = expectRestartWait(group.open({ ...options, nodes }));
    await decided;

    for (const link of links) link.heal();
    await expectReconnected(witness);
    await expectRestartWait(witness);
    recorded.open();
    await founding;
  });

  test('a client that knew them waits, although another has founded them anew', async () => {
    const group = await startGroup(count);
    const { locks: witness, links } = await group.connectByLinks(options);
    for (const link of links) link.cut();
    await restartAllEmpty(group);
    const founder = await group.connect(options);
    expect((await founder.health()).nodes.filter(({ suspect }) => suspect)).toEqual([]);

    for (const link of links) link.heal();
    await expectReconnected(witness);
    await expectRestartWait(witness);
  });
});

test.each([
  ['between the two probes', 'record', 2],
  ['between the probes and the founding', 'settle', 1],
])('a node that is flushed %s is not trusted', async (_, verb, nth) => {
  const group = await startBlankGroup(3);
  const [first, , flushed] = group.servers;
  let seen = 0;
  const flushing = intercept(flushed.url, async (connection, command, args) => {
    if (args.includes(verb) && ++seen === nth) await flushed.call('FLUSHALL');
    return connection.send(command, args);
  });
  await group.connect({ ...options, nodes: group.urls.with(2, flushing) });
  expect(seen).toBeGreaterThanOrEqual(nth);

  const later = group.open(options);
  expect((await later.health()).nodes).toMatchObject([
    { suspect: false },
    { suspect: false },
    { suspect: true, suspectReason: 'missing-marker' },
  ]);
  await first.kill();
  expect(await failure(later.tryAcquire('job'))).toMatchObject({ code: 'QUORUM_UNAVAILABLE' });
});

// Leases here last ten minutes, so no renewal falls due during a test.
import { expect, test } from 'vitest';
import { eventually, record, times } from '../support/async.js';
import { KINDS, startGroup } from '../support/group.js';
import { watchCommands } from '../support/monitor.js';

const NODE_TIMEOUT_MS = 400;
const NAMES = times(600, (at) => `held:${at}`);

const holdAll = (locks) =>
  Promise.all(
    NAMES.map((name, at) => locks.acquire(name, { ...KINDS[at % KINDS.length], ttlMs: 600_000 })),
  );

const expectAllOn = (server) =>
  eventually(() => server.call('EXISTS', ...NAMES.map((name) => `lock:${name}`))).toBe(
    NAMES.length,
  );

const expectReachable = (locks, reachable) =>
  eventually(async () => (await locks.health()).nodes[0].reachable).toBe(reachable);

test.each([
  ['is too slow off and on', (link) => link.delay(2 * NODE_TIMEOUT_MS, 'replies')],
  ['falls silent off and on', (link) => link.blackhole()],
  ['keeps dropping its connection', (link) => link.cut()],
])('a node that %s causes no work for held locks on the others', async (_, harm) => {
  const group = await startGroup();
  const { locks, links } = await group.connectByLinks({ nodeTimeoutMs: NODE_TIMEOUT_MS });
  const lost = record(locks, 'lost');
  const held = await holdAll(locks);
  await Promise.all(group.servers.map(expectAllOn));
  const counters = await Promise.all(
    group.servers
      .slice(1)
      .map((server) => watchCommands(server, (args) => args.some((arg) => /held:\d/.test(arg)))),
  );
  const commandsOnLocks = () => Promise.all(counters.map((count) => count()));

  for (let round = 0; round < 3; round++) {
    harm(links[0]);
    await expectReachable(locks, false);
    links[0].delay(0);
    await links[0].heal();
    await expectReachable(locks, true);
  }
  await locks.withLock('other', () => {});
  expect(await commandsOnLocks()).toEqual([0, 0]);
  expect(lost).toEqual([]);

  // A renewal would have been seen.
  await held[0].extend();
  await eventually(async () => Math.min(...(await commandsOnLocks()))).toBeGreaterThan(0);
});

test('a node that restarts empty gets every held lock back', async () => {
  const group = await startGroup();
  await holdAll(await group.connect());
  await expectAllOn(group.servers[0]);
  await group.servers[0].restart();
  await expectAllOn(group.servers[0]);
});

test('a node that was cut off when locks were granted gets them when it is back', async () => {
  const group = await startGroup();
  const { locks, links } = await group.connectByLinks();
  links[0].cut();
  await holdAll(locks);
  expect(await group.servers[0].call('KEYS', 'lock:held:*')).toEqual([]);
  await links[0].heal();
  await expectAllOn(group.servers[0]);
});

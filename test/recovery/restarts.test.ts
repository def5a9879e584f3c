import { startLink } from '@quorumlock/testkit';
import { describe, expect, test } from 'vitest';
import { elapsedMs, eventually, gate, record, times } from '../support/async.js';
import { startBlankGroup } from '../support/group.js';
import {
  acquireEveryKind,
  expectGranted,
  expectRefused,
  KEYS,
  NAMES,
  openProcess,
  STATE,
  startNodes,
  tryRivals,
  workUnderEveryKind,
} from './support.js';

describe.each([1, 3])('on %i node(s)', (count) => {
  const each = (value) => times(count, () => value);

  test.each([
    ['empty', false],
    ['from an older snapshot', true],
  ])('locks outlast a restart of all nodes %s', async (_, snapshot) => {
    const group = await startNodes(count, { restarts: true });
    await group.everywhere('SAVE');
    const [holder, known] = [await group.join(), await group.join()];
    const work = await workUnderEveryKind(holder);
    const bare = await holder.acquire('bare');
    await group.restartAll({ snapshot });

    for (const rival of [group.open(), known]) {
      expect(await tryRivals(rival)).not.toContain('granted');
    }
    await eventually(() => group.everywhere('EXISTS', 'lock:bare', ...KEYS)).toEqual(each(6));
    // This caller's own wait after the restart is soon over.
    await expectRefused(known, { ttlMs: 500 });
    await work.expectKept();
    expect(await bare.release()).toBe(true);
    await expectGranted(known, work.held, { ttlMs: 1_000 });
  });

  test('a new client that arrives before the holder gives it time to come back', async () => {
    const group = await startNodes(count, { restarts: true });
    const { links, locks: holder } = await group.joinByLinks();
    const work = await workUnderEveryKind(holder);
    for (const link of links) link.cut();
    await group.restartAll();

    // Its pause lasts until the holder is back, however busy the machine is.
    const back = gate();
    const setTimer = (callback, delayMs) => setTimeout(() => back.then(callback), delayMs).unref();
    const outcomes = tryRivals(group.open({ runtime: { setTimer } }));
    await eventually(() => group.everywhere('HEXISTS', STATE, 'nonce')).toEqual(each(1));
    await Promise.all(links.map((link) => link.heal()));
    await eventually(() => group.everywhere('EXISTS', ...KEYS)).toEqual(each(KEYS.length));
    back.open();
    expect(await outcomes).not.toContain('granted');
    await work.expectKept();
  });

  test('inspect never calls a held lock free after a restart of all nodes', async () => {
    const group = await startNodes(count, { restarts: true });
    const [holder, known] = [await group.join(), await group.join()];
    await acquireEveryKind(holder);
    await group.restartAll();
    const operators = [group.open(), known, holder];
    const states = () =>
      Promise.all(
        operators.flatMap((it) => NAMES.map(async (name) => (await it.inspect(name)).state)),
      );
    expect(await states()).not.toContain('free');
    await eventually(states).toEqual(times(3 * NAMES.length, () => 'held'));
  });

  test('nor does it while the holder is cut off, if it knew the nodes before', async () => {
    const group = await startNodes(count, { restarts: true });
    const { links, locks: holder } = await group.joinByLinks();
    const operator = await group.join();
    await acquireEveryKind(holder);
    for (const link of links) link.cut();
    await group.restartAll();
    await eventually(async () => (await operator.health()).nodes).toMatchObject(
      each({ reachable: true }),
    );
    for (const name of NAMES) expect((await operator.inspect(name)).state).toBe('unknown');
  });

  test('a leader stays leader through a restart of all nodes', async () => {
    const group = await startNodes(count, { restarts: true });
    const options = { ttlMs: 3_000 };
    const [first, second] = [await group.join(options), await group.join(options)];
    const [terms, stepDown, lost] = [[], gate(), record(first, 'lost')];
    const leading = first.lead('leader', () => terms.push('first') && stepDown);
    await eventually(() => terms).toEqual(['first']);
    const following = second.lead('leader', () => terms.push('second'));
    await group.restartAll();

    // This is granted only after the wait of one lease, so the leader has had to renew by then.
    await second.withLock('other', () => {});
    expect({ terms, lost }).toEqual({ terms: ['first'], lost: [] });
    stepDown.open();
    await Promise.all([leading, following]);
    expect(terms).toEqual(['first', 'second']);
  });

  test('a restart on a clock that is then set back an hour costs one lease', async () => {
    const group = await startNodes(count, { restarts: true });
    const future = Date.now() + 3_600_000;
    const fields = ['lost', 'back', 'started', 'called'].flatMap((field) => [field, future]);
    await group.everywhere('HSET', STATE, 'why', 'restart', 'present', 1, ...fields);
    const locks = group.open({ ttlMs: 1_000, nodeTimeoutMs: 1_000 });
    expect(await elapsedMs(() => expectGranted(locks))).toBeGreaterThan(990);
    for (const node of (await locks.health()).nodes) {
      expect(node.suspectForMs).toBeLessThan(60_000);
    }
  });

  test('a first start on servers that have run for some seconds needs no timer', async () => {
    const group = await startBlankGroup(count);
    for (const server of group.servers) {
      await eventually(() => server.call('INFO', 'server')).not.toMatch(/uptime_in_seconds:[01]\r/);
    }
    const locks = openProcess(group.urls, { runtime: { setTimer: () => undefined } });
    await expectGranted(locks);
    expect((await locks.health()).nodes).toMatchObject(each({ suspect: false }));
  });
});

test.each([
  ['new', {}],
  ['taken to be old', { restartWaitMs: 0 }],
])(
  'a node that is 400 ms away is trusted after a first start on servers that are %s',
  async (_, options) => {
    const group = await startBlankGroup(3);
    const far = await startLink(group.servers[2], { delayMs: 200 });
    const locks = group.open({ ...options, nodes: group.urls.with(2, far.url) });
    await locks.withLock('job', () => {});
    await eventually(() => group.servers[2].call('HEXISTS', STATE, 'lost')).toBe(1);
    expect(await group.open().health()).toMatchObject({
      spareNodes: 1,
      nodes: times(3, () => ({ suspect: false })),
    });
  },
);

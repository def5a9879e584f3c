import { expect, test } from 'vitest';
import { failure, sleep, times } from '../support/async.js';
import { intercept, startGroup } from '../support/group.js';
import { startProcess } from '../support/process.js';

const LOST = { code: 'LOCK_LOST' };

test('a lock taken in one process is resumed and released in another', async () => {
  const group = await startGroup();
  const web = startProcess({ nodes: group.urls }, async ({ locks, say }) => {
    const lock = await locks.acquire(['order', 'stock']);
    say({ token: lock.token, ticket: await lock.handOver({ ttlMs: 60_000 }) });
    await locks.close();
  });
  const { token, ticket } = await web.next();
  await web.expectCleanExit();

  const worker = group.open();
  expect((await worker.inspect('order')).remainingMs).toBeGreaterThan(50_000);
  const lock = await worker.resume(ticket);
  expect(lock.resources).toEqual(['order', 'stock']);
  expect(lock.token).toBeGreaterThan(token);
  expect(await lock.release()).toBe(true);
  await group.expectFree('stock');
});

test('the old handle is spent, and neither withLock nor a local waiter takes it back', async () => {
  const group = await startGroup();
  const locks = await group.connect();
  const handing = locks.withLock('job', async (lock) => ({ lock, ticket: await lock.handOver() }));
  const waiter = failure(locks.acquire('job', { timeoutMs: 300 }));
  const { lock, ticket } = await handing;

  expect([lock.signal.aborted, lock.remainingMs, await lock.release()]).toEqual([true, 0, false]);
  await expect(lock.handOver()).rejects.toMatchObject(LOST);
  expect(await waiter).toMatchObject({ code: 'LOCK_TIMEOUT' });
  expect(await (await group.open().resume(ticket)).release()).toBe(true);
});

test('a resumed lock renews, and can be handed over again', async () => {
  const group = await startGroup();
  const first = await group.open().acquire('job', { ttlMs: 900 });
  const second = await group.open().resume(await first.handOver(), { ttlMs: 900 });
  await sleep(1_200);
  const third = await group.open().resume(await second.handOver());
  expect(third.token).toBeGreaterThan(second.token);
});

test('resumers that race, each nearest to another node, never both succeed', async () => {
  const group = await startGroup();
  const giver = group.open();
  const resumers = await Promise.all(times(3, () => group.connectByLinks()));
  for (const [own, { links }] of resumers.entries()) {
    for (const [at, link] of links.entries()) link.delay(at === own ? 0 : 10);
  }
  for (const racers of [2, 3, 2, 3]) {
    const lock = await giver.acquire(`job:${performance.now()}`);
    const ticket = await lock.handOver();
    const tries = resumers.slice(0, racers).map(({ locks }) => locks.resume(ticket));
    const losers = (await Promise.allSettled(tries)).filter(({ reason }) => reason);
    expect(losers.length).toBeGreaterThanOrEqual(racers - 1);
    for (const { reason } of losers) expect(reason).toMatchObject(LOST);
  }
});

test('a used ticket is refused and does not harm the holder', async () => {
  const group = await startGroup();
  const locks = group.open();
  const ticket = await (await locks.acquire('job')).handOver();
  const lock = await locks.resume(ticket);

  for (const again of [locks, group.open()]) {
    expect(await failure(again.resume(ticket))).toMatchObject(LOST);
  }
  expect(await lock.release()).toBe(true);
  expect(await failure(locks.resume(ticket))).toMatchObject(LOST);
  await group.expectFree('job');
});

test('a ticket is stale once its lease has run out', async () => {
  const group = await startGroup();
  const locks = group.open();
  const ticket = await (await locks.acquire('job', { ttlMs: 500 })).handOver();
  await group.expectFree('job');
  expect(await failure(locks.resume(ticket))).toMatchObject({ ...LOST, resources: ['job'] });

  const successor = await group.open().acquire('job');
  expect(await failure(locks.resume(ticket))).toMatchObject(LOST);
  expect(await successor.release()).toBe(true);
});

test('a ticket that only a minority honours is stale', async () => {
  const group = await startGroup();
  const locks = await group.connect();
  const ticket = await (await locks.acquire('job')).handOver();
  await locks.health();
  await Promise.all(group.servers.slice(1).map((server) => server.call('DEL', 'lock:job')));
  expect(await failure(locks.resume(ticket))).toMatchObject(LOST);
});

test('a malformed ticket is refused by name, and the real one still works', async () => {
  const locks = (await startGroup()).open();
  const ticket = await (await locks.acquire('job')).handOver();
  for (const bad of ['', 'job', '{}', 'W10', ticket.slice(0, -8), ticket.slice(8), 42, undefined]) {
    expect(await failure(locks.resume(bad)), `${bad}`).toMatchObject({
      code: 'LOCK_CONFIG',
      message: expect.stringMatching(/ticket/),
    });
  }
  expect(await (await locks.resume(ticket)).release()).toBe(true);
});

test('a ticket survives a resume that met an outage', async () => {
  const group = await startGroup();
  const ticket = await (await (await group.connect()).acquire('job')).handOver();
  const cutOff = await group.openWithout([0, 1]);
  const error = await failure(cutOff.resume(ticket, { timeoutMs: 100 }));
  expect(error).toMatchObject({ code: 'QUORUM_UNAVAILABLE' });
  expect(await (await group.open().resume(ticket)).release()).toBe(true);
});

test.each([{ mode: 'shared' }, { limit: 2 }])('a ticket for %j moves one share', async (kind) => {
  const group = await startGroup();
  const locks = group.open();
  const [stays, moves] = [await locks.acquire('job', kind), await locks.acquire('job', kind)];
  const resumed = await group.open().resume(await moves.handOver());

  expect(await stays.release()).toBe(true);
  expect(await locks.tryAcquire('job')).toBeNull();
  expect(await resumed.release()).toBe(true);
  await group.expectFree('job');
});

test('a ticket moves only its own lock, not those that were taken with it', async () => {
  const group = await startGroup();
  const locks = await group.connect();
  const [moves, stays] = await Promise.all([locks.acquire('a'), locks.acquire('b')]);
  await (await group.open().resume(await moves.handOver())).release();
  expect(await stays.release()).toBe(true);
});

test('a ticket on a bare majority is not called stale while one of those is down', async () => {
  const group = await startGroup();
  const ticket = await (await (await group.openWithout([2])).acquire('job')).handOver();
  const error = await failure((await group.openWithout([1])).resume(ticket, { timeoutMs: 0 }));
  expect(error).toMatchObject({ code: 'QUORUM_UNAVAILABLE' });
  expect(await (await group.open().resume(ticket)).release()).toBe(true);
});

test('a used ticket is removed from a node that missed the resume', async () => {
  const group = await startGroup();
  const giver = await group.connect();
  const ticket = await (await giver.acquire('job')).handOver({ ttlMs: 3_600_000 });
  const { locks, links } = await group.connectByLinks();
  links[2].cut();
  await (await locks.resume(ticket)).release();
  await group.expectOn('job', [0, 0, 1]);
  await links[2].heal();
  await group.expectFree('job');
});

test('a used ticket is removed from a node that the hand-over reached only afterwards', async () => {
  const group = await startGroup();
  const ticket = await (await (await group.connect()).acquire('job')).handOver({ ttlMs: 60_000 });
  const [server] = group.servers;
  await expect.poll(() => server.call('PTTL', 'lock:job')).toBeGreaterThan(30_000);
  const value = await server.call('GETDEL', 'lock:job');
  // The ticket arrives there just after the first call that removes it.
  let arrived = false;
  const lagging = intercept(server.url, async (connection, command, args) => {
    const reply = await connection.send(command, args);
    if (!arrived && args[args.indexOf(value) + 1] === '0') {
      await server.call('SET', 'lock:job', value, 'PX', 60_000);
      arrived = true;
    }
    return reply;
  });
  const locks = await group.connect({ nodes: [lagging, ...group.urls.slice(1)] });
  await (await locks.resume(ticket)).release();
  await expect.poll(() => arrived).toBe(true);
  await group.expectFree('job');
});

test.each([1_000, 60_000])(
  'a failed resume for %i ms keeps the expiry of its ticket',
  async (ttlMs) => {
    const group = await startGroup();
    const giver = await group.connect();
    const ticket = await (await giver.acquire('job')).handOver({ ttlMs: 30_000 });
    await sleep(300);
    const cutOff = await group.openWithout([1, 2]);
    await failure(cutOff.resume(ticket, { ttlMs, timeoutMs: 0 }));
    await cutOff.close();

    const leftMs = await group.servers[0].call('PTTL', 'lock:job');
    expect(leftMs).toBeLessThan(29_800);
    expect(leftMs).toBeGreaterThan(20_000);
  },
);

import { expect, test } from 'vitest';
import { times } from '../support/async.js';
import { startBlankGroup, startGroup } from '../support/group.js';
import { startProcess } from '../support/process.js';

// Waiting out a lease, or a node's time as a suspect, would run into this timeout.
const options = { ttlMs: 60_000, timeoutMs: 10_000 };

const expectToLock = async (locks) =>
  expect(await (await locks.acquire('job')).release()).toBe(true);

const killTwo = (group) => Promise.all(group.servers.slice(0, 2).map((server) => server.kill()));

test.each([1, 2, 5])('the first attempt on %i new nodes succeeds', async (count) => {
  const group = await startBlankGroup(count);
  await expectToLock(group.open({ ...options, timeoutMs: 0 }));
});

test('a short timeout outlasts the pause for servers that have only just started', async () => {
  const group = await startBlankGroup(1);
  await expectToLock(group.open({ timeoutMs: 400 }));
});

test.each(['kill', 'freeze'])('a first start needs no more than a majority (%s)', async (fault) => {
  const group = await startBlankGroup(5);
  await Promise.all(group.servers.slice(0, 2).map((server) => server[fault]()));
  await expectToLock(group.open({ ...options, nodeTimeoutMs: 400 }));
});

test('two of five nodes may die right after the first lock', async () => {
  const group = await startBlankGroup(5);
  const first = group.open(options);
  const lock = await first.acquire('job');
  await killTwo(group);
  await lock.release();
  await expectToLock(first);
  await expectToLock(group.open(options));
});

test('eight processes that start together all lock, and leave no node suspect', async () => {
  const group = await startBlankGroup(5);
  const processes = times(8, () =>
    startProcess({ ...options, nodes: group.urls }, async ({ locks, say, told, sleep }) => {
      say('ready');
      await told();
      const hold = async () => [Date.now(), await sleep(5).then(Date.now)];
      say(await locks.withLock('job', hold));
    }),
  );
  await Promise.all(processes.map((each) => each.next()));
  for (const each of processes) each.tell();

  const holds = await Promise.all(processes.map((each) => each.next()));
  const moments = holds.sort(([a], [b]) => a - b).flat();
  expect(moments).toEqual(moments.toSorted());
  expect(await group.open().health()).toMatchObject({ available: true, spareNodes: 2 });
}, 60_000);

test('founders that race over uneven links leave no node suspect', async () => {
  const group = await startBlankGroup(5);
  const founders = await Promise.all(times(5, () => group.connectByLinks(options)));
  for (let race = 0; race < 5; race++) {
    await group.everywhere('FLUSHALL');
    await Promise.all(
      founders.map(({ locks, links }, own) => {
        for (const [at, link] of links.entries()) link.delay(((own + at) * race) % 7);
        return locks.withLock(`job:${race}:${own}`, () => {}).then(() => locks.health());
      }),
    );
    expect(await group.open().health()).toMatchObject({ spareNodes: 2 });
  }
});

test.each([1, 5])('FLUSHALL on all of %i nodes between tests causes no wait', async (count) => {
  const group = await startGroup(count);
  const known = await group.connect(options);
  for (const locks of [known, group.open(options), known]) {
    await group.everywhere('FLUSHALL');
    await expectToLock(locks);
    expect((await locks.health()).nodes.filter(({ suspect }) => suspect)).toEqual([]);
  }
});

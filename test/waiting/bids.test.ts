import { scripts } from '@quorumlock/core/scripts';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { expectWaiters, failure, gate, sleep, times } from '../support/async.js';
import { countCalls, intercept, startGroup } from '../support/group.js';

const STATE = 'lock:~quorumlock:state';
const LINES = 'lock:~quorumlock:lines';
const BID = `${LINES}:lock:job`;

/** Nodes whose commands can be held back. With `bidMs`, their bids and places last that long. */
function valved(group, bidMs) {
  const shut = [];
  const source = scripts.batch.source.replace(/(BID_MS|PLACE_MS) = \d+/g, `$1 = ${bidMs}`);
  const nodes = group.urls.map((url, at) =>
    intercept(url, async (connection, command, args) => {
      await shut[at];
      return bidMs && [scripts.batch.sha, scripts.batch.source].includes(args[0])
        ? connection.send('EVAL', args.with(0, source))
        : connection.send(command, args);
    }),
  );
  function holdBack(positions = [0, 1, 2]) {
    const opened = gate();
    for (const at of positions) shut[at] = opened;
    return opened;
  }
  return { nodes, holdBack };
}

/** A lock that was won from the line, and the next in line, whose bid every node keeps. */
async function withBid({ bidMs = 60_000, toNode = (node) => node, ...options } = {}) {
  const group = await startGroup(3);
  const [holders, bidders] = [valved(group), valved(group, bidMs)];
  const first = await group.connect({ ttlMs: 60_000 });
  const holder = await group.connect({ nodes: holders.nodes, ttlMs: 60_000, renew: false });
  const bidder = await group.connect({ nodes: bidders.nodes.map(toNode), owner: options.owner });
  const earlier = await first.acquire('job');
  await group.expectHeld('job');
  const holding = holder.acquire('job');
  await expectWaiters(first, 'job', 1);
  const waiting = bidder.acquire('job', { ttlMs: 60_000, signal: options.signal });
  waiting.catch(() => {});
  await expect
    .poll(async () => (await group.everywhere('PUBSUB', 'CHANNELS')).flat())
    .toHaveLength(6);
  await expect
    .poll(() => group.everywhere('HGET', LINES, 'lock:job'))
    .toEqual(times(3, () => expect.stringMatching(/;.+;/)));

  const [mayTake, mayBid] = [holders.holdBack(), bidders.holdBack()];
  await earlier.release();
  await group.expectFree('job');
  mayTake.open();
  const held = await holding;
  await group.expectHeld('job');
  mayBid.open();
  const expectBids = (count) =>
    expect.poll(() => group.everywhere('HEXISTS', LINES, BID)).toEqual(times(3, () => count));
  await expectBids(1);
  return { group, first, held, holders, bidder, bidders, waiting, expectBids };
}

const pending = (promise) => Promise.race([promise, sleep(300, 'pending')]);

test.each(['web-1', '1 a x 1; \\; ü'])(
  'the release grants the lock to the next in line, %j, who sends nothing more',
  async (owner) => {
    const { group, first, held, bidders, waiting } = await withBid({ owner });
    const silence = bidders.holdBack();
    await held.release();
    const lock = await waiting;
    expect(lock.token).toBeGreaterThan(held.token);
    expect(lock.remainingMs).toBeGreaterThan(50_000);
    await group.expectHeld('job');
    expect(Math.min(...(await group.everywhere('PTTL', 'lock:job')))).toBeGreaterThan(50_000);
    expect(await group.everywhere('EXISTS', LINES)).toEqual([0, 0, 0]);
    silence.open();
    expect(await lock.release()).toBe(true);

    const behind = group.open({ clockAheadMs: -3_600_000 });
    expect(await behind.withLock('job', ({ token }) => token)).toBeGreaterThan(lock.token);
    expect(await first.inspect('job')).toMatchObject({ state: 'free' });
  },
);

test('a bid that was called off is not granted', async () => {
  const controller = new AbortController();
  const { group, held, waiting, expectBids } = await withBid({ signal: controller.signal });
  controller.abort('enough');
  expect(await failure(waiting)).toBe('enough');
  await expectBids(0);
  await held.release();
  await group.expectFree('job');
});

test('a bidder that no longer listens is not granted the lock', async () => {
  const { group, held, bidders } = await withBid();
  const silence = bidders.holdBack();
  await group.everywhere('CLIENT', 'KILL', 'TYPE', 'pubsub');
  // PUBLISH would count these.
  for (const url of group.urls) {
    const monitor = new Redis(url).on('error', () => {});
    onTestFinished(() => monitor.disconnect());
    await monitor.psubscribe('*');
  }
  await held.release();
  await group.expectFree('job');
  silence.open();
});

test('a bid that is too old is not granted, although its bidder has fallen silent', async () => {
  const { group, held, bidders, waiting } = await withBid({ bidMs: 1_000 });
  const silence = bidders.holdBack();
  await sleep(1_050);
  await held.release();
  await group.expectFree('job');
  silence.open();
  expect((await waiting).token).toBeGreaterThan(held.token);
});

test('a bid whose token has been overtaken gets a higher one', async () => {
  const { group, held, waiting } = await withBid();
  const [, bucket] = /;\d+ (\d+)/.exec(await group.servers[0].call('HGET', LINES, BID));
  const mark = held.token + 3_600_000_000;
  await group.everywhere('HSET', STATE, bucket, String(mark), 'high', String(mark));
  await held.release();
  expect((await waiting).token).toBeGreaterThan(mark);
});

test.each([
  ['that nobody has noticed', () => ['evicted', '7']],
  ['that is on record', () => ['why', 'eviction', 'lost', String(Date.now())]],
])('after a loss %s, the grant of a bid counts only with every node', async (_, fields) => {
  const { group, held, holders, waiting } = await withBid();
  await group.servers[0].call('HSET', STATE, ...fields());
  const late = holders.holdBack([2]);
  await held.release();
  expect(await pending(waiting)).toBe('pending');
  late.open();
  expect((await waiting).token).toBeGreaterThan(held.token);
});

test.each([
  ['released', (lock) => lock.release()],
  ['handed over', (lock) => lock.handOver()],
])('a lock that was %s is not granted by a node that lags', async (_, end) => {
  const { group, held, holders, bidder, waiting } = await withBid();
  const late = holders.holdBack([2]);
  await held.release();
  await end(await waiting);
  await bidder.health();
  late.open();
  await group.expectFree('job', [group.servers[2]]);
});

test('a grant whose messages are lost is rolled back, and blocks nobody', async () => {
  const deaf = (node) => ({
    ...node,
    connect: (listener) =>
      node.connect({
        ...listener,
        message: (text) => /^granted/.test(text) || listener.message(text),
      }),
  });
  const { held, waiting } = await withBid({ bidMs: 1_000, toNode: deaf });
  await held.release();
  expect((await waiting).remainingMs).toBeGreaterThan(59_000);
});

test("the message of an earlier bid's grant is no vote", async () => {
  const { group, waiting } = await withBid();
  const bid = await group.servers[0].call('HGET', LINES, BID);
  const [, place, client, lowest] = /^\d+ ((\S+):\S+) x \d+;\d+ \d+ (\d+)/.exec(bid);
  const message = `granted ${place} ${lowest - 1} 0`;
  expect(await group.everywhere('PUBLISH', `lock:~quorumlock:wake:${client}`, message)).toEqual([
    1, 1, 1,
  ]);
  expect(await pending(waiting)).toBe('pending');
});

test('a waiter behind a long hold bids once, and leaves no bid behind', async () => {
  const { group, held, waiting, expectBids } = await withBid({ bidMs: 1_000 });
  await expectBids(0);
  const before = await countCalls(group.servers[0], 'eval|evalsha');
  await sleep(500);
  expect((await countCalls(group.servers[0], 'eval|evalsha')) - before).toBeLessThan(6);
  await expectBids(0);
  await held.release();
  expect((await waiting).token).toBeGreaterThan(held.token);
});

test("a dead bidder's bid is cleared while other lines keep the hash alive", async () => {
  const group = await startGroup(1);
  const [holder, waiter] = [await group.connect(), await group.connect()];
  await holder.acquire('other');
  await group.everywhere('HSET', LINES, BID, '1 gone:1 x 1;1000 1 1 1 1 a x 9000000000000\\;');
  await expect
    .poll(async () => {
      await failure(waiter.acquire('other', { timeoutMs: 20 }));
      return group.everywhere('HEXISTS', LINES, BID);
    })
    .toEqual([0]);
});

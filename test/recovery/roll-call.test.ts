import { startLink } from '@quorumlock/testkit';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { elapsedMs, eventually, failure, times } from '../support/async.js';
import { startHolder } from '../support/process.js';
import {
  acquireEveryKind,
  expectGranted,
  expectRefused,
  joinProcess,
  KEYS,
  STATE,
  startNodes,
  workUnderEveryKind,
} from './support.js';

describe.each([1, 3])('on %i node(s)', (count) => {
  const each = (value) => times(count, () => value);

  test('a release that is the first call after a flush is a success', async () => {
    const group = await startNodes(count);
    const [holder, other] = [await group.join(), await group.join()];
    const work = await workUnderEveryKind(holder);
    await group.everywhere('FLUSHALL');
    expect(await work.finish()).toEqual(work.held.map(() => undefined));
    await expectGranted(other, work.held);
  });

  test('a release during a roll call is a success, and frees the lock', async () => {
    const group = await startNodes(count);
    const { links, locks: holder } = await group.joinByLinks();
    const held = await acquireEveryKind(holder);
    await holder.health();
    const rival = await group.join();
    for (const link of links) link.blackhole();
    await group.everywhere('FLUSHALL');
    const granted = expectGranted(rival, held);
    await eventually(() => group.everywhere('HGET', STATE, 'present')).toEqual(each('2'));

    const released = Promise.all(held.map((lock) => lock.release()));
    await Promise.all(links.map((link) => link.heal()));
    expect(await released).toEqual(held.map(() => true));
    await granted;
  });

  test('a second flush during a roll call loses nothing', async () => {
    const group = await startNodes(count);
    const { links, locks: holder } = await group.joinByLinks();
    const work = await workUnderEveryKind(holder);
    for (const link of links) link.blackhole('requests');
    const refusals = [];
    for (let flush = 0; flush < 2; flush++) {
      await group.everywhere('FLUSHALL');
      refusals.push(expectRefused(group.open()));
      await eventually(() => group.everywhere('HGET', STATE, 'called')).toEqual(
        each(expect.stringMatching(/^\d+$/)),
      );
    }
    await Promise.all(links.map((link) => link.heal()));
    await Promise.all(refusals);
    await work.expectKept();
  });

  test('a frozen process costs one lease, and only once', async () => {
    const group = await startNodes(count);
    const frozen = await startHolder(group.urls, 'job', { ttlMs: 1_000 });
    const rival = await group.join({ ttlMs: 1_000, nodeTimeoutMs: 1_000 });
    await group.expectPresent(2);
    frozen.signal('SIGSTOP');
    await group.everywhere('FLUSHALL');

    // Its timeout is far below the minute for which the nodes are suspect.
    expect(await elapsedMs(() => rival.acquire('job'))).toBeGreaterThan(990);
    const newcomer = group.open({ ttlMs: 1_000, nodeTimeoutMs: 1_000 });
    expect(await newcomer.tryAcquire('other')).not.toBeNull();
    // The roll call is still open, so a caller with a longer lease waits for the rest of that.
    const error = await failure(newcomer.acquire('long', { ttlMs: 30_000, timeoutMs: 0 }));
    expect(error.retryAfterMs).toBeGreaterThan(0);
    expect(error.retryAfterMs).toBeLessThanOrEqual(29_010);
  });

  test('a stranger who subscribes to every channel is not waited for', async () => {
    const group = await startNodes(count);
    const heard = [];
    for (const url of group.urls) {
      const stranger = new Redis(url).on('error', () => {});
      onTestFinished(() => stranger.disconnect());
      await stranger.on('pmessage', (...message) => heard.push(message)).psubscribe('*');
    }
    const locks = await group.join();
    await group.everywhere('FLUSHALL');
    await expectGranted(locks);
    await eventually(() => heard.join()).toContain('call ');
  });

  test.each([
    ['database', '/1', {}],
    ['prefix', '', { prefix: 'other:' }],
  ])('an instance with another %s is not waited for', async (_, path, options) => {
    const group = await startNodes(count);
    const links = await Promise.all(group.servers.map((server) => startLink(server)));
    const urls = links.map((link) => link.url + path);
    await joinProcess(urls, { ...options, restartWaitMs: 0 });
    const locks = await group.join();
    for (const link of links) link.blackhole();
    await group.everywhere('FLUSHALL');
    await expectGranted(locks);
    for (const link of links) link.cut();
  });

  test('a subscription that is killed is made again', async () => {
    const group = await startNodes(count);
    const work = await workUnderEveryKind(await group.join());
    for (let turn = 0; turn < 3; turn++) {
      expect(await group.everywhere('CLIENT', 'KILL', 'TYPE', 'pubsub')).toEqual(each(1));
      await group.expectPresent(1);
    }
    await group.everywhere('FLUSHALL');
    await expectRefused(group.open());
    await work.expectKept();
  });

  test('a flush just as the subscription is killed is noticed without a call', async () => {
    const group = await startNodes(count);
    const work = await workUnderEveryKind(await group.join());
    await Promise.all([
      group.everywhere('FLUSHALL'),
      group.everywhere('CLIENT', 'KILL', 'TYPE', 'pubsub'),
    ]);
    await eventually(() => group.everywhere('EXISTS', ...KEYS)).toEqual(each(KEYS.length));
    await work.expectKept();
  });
});

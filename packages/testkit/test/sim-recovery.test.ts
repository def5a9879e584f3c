import { expect, test } from 'vitest';
import { World } from '../src/sim/world.js';

/** Plays a story on one node. These are out of the reach of schedules and their checkers. */
async function play(story, denied = []) {
  const world = new World({
    seed: 1,
    nodeRates: [1],
    denied,
    options: { ttlMs: 300, suspectMs: 600 },
  });
  const [a, b] = [world.addClient('A'), world.addClient('B')];
  for (const client of [a, b]) client.use = (name) => client.locks.withLock(name, () => {});
  let over = false;
  const told = story(world.nodes[0], a, b).finally(() => {
    over = true;
  });
  told.catch(() => {});
  expect(await world.run(60_000, () => over)).toBe(true);
  await told;
}

test('an instance that was idle through a failover behind a proxy joins the new roll', () =>
  play(async (node, a, b) => {
    await a.use('a');
    await b.use('b');
    node.failOver(node.data.snapshot(), 'behind a proxy');
    await b.use('b');
    await a.sleep(2000);
    await a.locks.withLock('a', async () => {
      node.flush();
      expect(await b.locks.tryAcquire('a')).toBe(null);
    });
  }));

test('it does so too if a flush has wiped the failover from the marker', () =>
  play(async (node, a, b) => {
    await a.use('a');
    await a.sleep(100);
    node.failOver(undefined, 'behind a proxy');
    await b.use('b');
    await a.locks.withLock('a', async () => {
      await a.sleep(50);
      node.flush();
      expect(await b.locks.tryAcquire('a')).toBe(null);
    });
  }));

test("a holder outlives a server's first eviction where scripts may not call INFO", () =>
  play(
    (node, a) =>
      a.locks.withLock('a', async (lock) => {
        while (node.data.get('lock:a')) node.evict(true);
        await a.sleep(400);
        expect(lock.signal.aborted).toBe(false);
      }),
    ['INFO in scripts'],
  ));

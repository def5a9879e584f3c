import { expect } from 'vitest';
import { KINDS } from '../support/group.js';

/** Uses every kind of lock and every call, with `between` run after each step. */
export async function tour(mine, theirs, between = async () => {}) {
  const step = async (call) => {
    const result = await call;
    // A call returns at the majority. This lets it reach the other nodes before the next one does.
    await Promise.all([mine.health(), theirs.health()]);
    await between();
    return result;
  };
  for (const options of KINDS) {
    const lock = await step(mine.acquire(['a', 'b'], options));
    expect(await step(theirs.tryAcquire('b'))).toBeNull();
    if (options.mode || options.limit) await step(theirs.withLock('a', options, () => {}));
    await step(lock.extend(20_000));
    const resumed = await step(theirs.resume(await step(lock.handOver())));

    const waiter = mine.acquire('a');
    await expect.poll(() => mine.inspect('a')).toMatchObject({ state: 'held', waiters: 1 });
    await between();
    expect(await step(resumed.release())).toBe(true);
    const next = await step(waiter);
    expect(next.token).toBeGreaterThan(resumed.token);
    expect(await step(next.release())).toBe(true);
  }
  await step(mine.acquire('a', { renew: false }));
  expect(await step(theirs.forceRelease('a'))).toBe(true);
  expect(await step(theirs.health())).toMatchObject({ available: true });
  for (const name of ['a', 'b']) {
    const states = async () => (await mine.inspect(name)).nodes.map((node) => node.state);
    await expect.poll(states).not.toContain('held');
  }
}

import { describe, expect, test } from 'vitest';
import { PLANTS } from '../src/sim/plants.js';
import { breaks, loadSimulator, play, scheduleOf, shrink } from '../src/sim/search.js';

const SCHEDULES = 2000;
const SLOW = { timeout: 120_000 };

async function firstSeedThatBreaks(simulator, rule, signal) {
  // The rarest plant shows in about one schedule of a thousand.
  for (let seed = 1; seed <= 10_000 && !signal.aborted; seed++) {
    if (breaks(await play(simulator, scheduleOf(seed)), rule)) return seed;
  }
}

test(`the engine keeps its promises in ${SCHEDULES} schedules`, SLOW, async () => {
  const simulator = await loadSimulator();
  const kinds = { exclusive: 0, shared: 0, semaphore: 0 };
  for (let seed = 1; seed <= SCHEDULES; seed++) {
    const { findings, ledger } = await play(simulator, scheduleOf(seed));
    expect(findings, `pnpm simulate --seed ${seed} --shrink`).toEqual([]);
    for (const { kind } of ledger.grants) kinds[kind]++;
  }
  expect(Math.min(...Object.values(kinds))).toBeGreaterThan(SCHEDULES / 10);
});

test('a seed replays exactly, whatever ran before it', async () => {
  const [one, other] = [await loadSimulator(), await loadSimulator()];
  for (const seed of [1, 2, 3, 4, 5]) {
    await play(other, scheduleOf(seed + 100));
    const told = await play(one, scheduleOf(seed), 'wire');
    expect(told.story.join('\n')).toMatch(/gets a.* with token \d+/);
    expect((await play(other, scheduleOf(seed), 'wire')).story).toEqual(told.story);
    const untold = await play(one, scheduleOf(seed));
    const grants = ({ ledger }) => ledger.grants.map(({ from, token }) => [from, token]);
    expect(grants(untold)).toEqual(grants(told));
  }
});

test("the memory nodes' Lua machine tells the same stories", SLOW, async () => {
  const fengari =
    "import('@quorumlock/adapters/memory/fengari-state').then((it) => new it.FengariState())";
  const [wasm, memory] = [
    await loadSimulator(),
    await loadSimulator([['wasmState().then', `${fengari}.then`]]),
  ];
  for (let seed = 1; seed <= 25; seed++) {
    const { story } = await play(wasm, scheduleOf(seed), 'wire');
    expect((await play(memory, scheduleOf(seed), 'wire')).story).toEqual(story);
  }
});

describe('the checkers catch', () => {
  test.for(Object.entries(PLANTS))('%s', SLOW, async ([, { rule, edits }], { signal }) => {
    expect(await firstSeedThatBreaks(await loadSimulator(edits), rule, signal)).toBeDefined();
  });
});

test('a failing schedule shrinks to one with no needless fault', SLOW, async ({ signal }) => {
  const { rule, edits } = PLANTS['no drift allowance'];
  const simulator = await loadSimulator(edits);
  const seed = await firstSeedThatBreaks(simulator, rule, signal);
  const small = await shrink(simulator, seed, rule);
  expect(small.faults.length).toBeLessThan(scheduleOf(seed).faults.length);
  for (const fault of small.faults) {
    const faults = small.faults.filter((other) => other !== fault);
    expect(breaks(await play(simulator, { ...small, faults }), rule)).toBe(false);
  }
  // One grant shows this plant.
  expect(small.calls.length).toBeLessThanOrEqual(1);
  expect((await play(simulator, small, 'story')).story.join('\n')).toContain('!! overstated');
});

test('a plant whose text has left the core is refused', async () => {
  await expect(loadSimulator([['no such code', '']])).rejects.toThrow(/exactly once: no such code/);
});

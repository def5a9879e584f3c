import fc from 'fast-check';
import type { Simulator } from './bundle.js';
import { type Schedule, schedules } from './schedule.js';
import type { Finding, Setup, World } from './world.js';

const drawing = (seed: number) => ({ seed, numRuns: 1, unbiased: true });

export function scheduleOf(seed: number): Schedule {
  return fc.sample(schedules, drawing(seed))[0] as Schedule;
}

/** Plays a schedule, and counts an unhandled rejection as a finding. */
export async function play(simulator: Simulator, schedule: Schedule, tell?: Setup['tell']) {
  const rejections: unknown[] = [];
  const note = (reason: unknown) => rejections.push(reason);
  const { stackTraceLimit } = Error;
  // Stack traces would take a good part of the time, and only a story shows them.
  if (!tell) Error.stackTraceLimit = 0;
  process.on('unhandledRejection', note);
  try {
    const world = await simulator.runSchedule(schedule, tell);
    await new Promise(setImmediate);
    for (const reason of rejections) world.report('error', `unhandled: ${(reason as Error).stack}`);
    return world;
  } finally {
    process.off('unhandledRejection', note);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The smallest schedule that fast-check can make of the seed's and that still breaks the rule. */
export async function shrink(simulator: Simulator, seed: number, rule: Finding['rule']) {
  const holds = async (schedule: Schedule) => !breaks(await play(simulator, schedule), rule);
  const { counterexample } = await fc.check(fc.asyncProperty(schedules, holds), drawing(seed));
  return counterexample?.[0] ?? scheduleOf(seed);
}

export function breaks({ findings }: World, rule: Finding['rule']): boolean {
  return findings.some((finding) => finding.rule === rule);
}

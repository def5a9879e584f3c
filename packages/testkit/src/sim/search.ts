import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { build, type Plugin } from 'esbuild';
import fc from 'fast-check';
import { type Schedule, schedules } from './schedule.js';
import type { Finding, Setup, World } from './world.js';

type Simulator = typeof import('./run.js');

/** Replacements in the TypeScript and Lua of the core or the simulator. */
export type Edits = readonly (readonly [text: string, replacement: string])[];

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** Bundles the simulator with the core, which is faster than either loader, and applies the edits. */
export async function loadSimulator(edits: Edits = []): Promise<Simulator> {
  const found = edits.map(() => 0);
  const plant: Plugin = {
    name: 'plant',
    setup: ({ onLoad }) =>
      onLoad({ filter: /packages.(core|testkit).src./ }, async ({ path: file }) => {
        let contents = await readFile(file, 'utf8');
        for (const [index, [text, replacement]] of edits.entries()) {
          const parts = contents.split(text);
          found[index] = (found[index] ?? 0) + parts.length - 1;
          contents = parts.join(replacement);
        }
        return { contents, loader: 'default' };
      }),
  };
  const { outputFiles } = await build({
    entryPoints: [path('run.ts')],
    tsconfig: path('../../../../tsconfig.base.json'),
    bundle: true,
    write: false,
    platform: 'node',
    target: 'node20',
    define: { 'import.meta.url': JSON.stringify(import.meta.url) },
    loader: { '.lua': 'text' },
    plugins: [plant],
  });
  const stale = edits.find((_, index) => found[index] !== 1);
  if (stale) throw new Error(`The sources must have this text exactly once: ${stale[0]}`);
  const module = { exports: {} };
  const code = outputFiles.map(({ text }) => text).join('');
  compileFunction(code, ['module', 'require'], { filename: 'simulator.cjs' })(
    module,
    createRequire(import.meta.url),
  );
  return module.exports as Simulator;
}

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

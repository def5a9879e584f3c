import { fork } from 'node:child_process';
import type { Finding } from './world.js';

/** Seeds in a row. */
export interface Range {
  readonly from: number;
  readonly runs: number;
}

/** What a job found in a range. */
export interface Outcome {
  readonly runs: number;
  readonly grants: number;
  readonly failures: readonly (Finding & { seed: number })[];
}

/** Few enough that the jobs end together, since some seeds take a hundred times as long as others. */
const SEEDS_AT_A_TIME = 25;

/** Nearly all that a schedule allocates is garbage by its end, and then need not be copied. */
const execArgv = [...process.execArgv, '--min-semi-space-size=32', '--max-semi-space-size=32'];

/** Plays the seeds in `count` processes, each of which asks for more when it is done. */
export async function spread(
  { from, runs }: Range,
  count: number,
  heard: (outcome: Outcome) => void,
): Promise<void> {
  let dealt = 0;
  const work = () =>
    new Promise<void>((resolve, reject) => {
      const job = fork(new URL('job.ts', import.meta.url), { execArgv });
      let range: Range | undefined;
      job.on('message', (message: Outcome | 'ready') => {
        if (message !== 'ready') heard(message);
        range = { from: from + dealt, runs: Math.min(SEEDS_AT_A_TIME, runs - dealt) };
        dealt += range.runs;
        if (range.runs > 0) job.send(range);
        else job.disconnect();
      });
      job.on('error', reject);
      job.on('exit', (code, signal) => {
        if (range?.runs === 0) return resolve();
        const seeds = range ? ` in seeds ${range.from} to ${range.from + range.runs - 1}` : '';
        reject(new Error(`A job ended with ${signal ?? `code ${code}`}${seeds}.`));
      });
    });
  const length = Math.min(count, Math.ceil(runs / SEEDS_AT_A_TIME));
  await Promise.all(Array.from({ length }, work));
}

import type { Runtime, Timer } from '../runtime/runtime.js';
import type { Result } from '../servers/calls.js';
import type { Voter } from './voter.js';

/** In the order of the voters. An entry is `undefined` if that voter has not answered yet. */
export type Results<T> = readonly (Result<T> | undefined)[];

/** Long enough for healthy nodes to catch up with each other, short enough not to be felt. */
export const STRAGGLER_MS = 50;

export function values<T>(results: Results<T>): T[] {
  return results.flatMap((result) => (result && !result.fault ? [result.value] : []));
}

/** Asks every voter and waits for all, or for `graceMs` after the answers so far are `enough`. */
export function gather<T>(
  voters: readonly Voter[],
  runtime: Runtime,
  ask: (voter: Voter) => Promise<Result<T>>,
  enough: (results: Results<T>) => boolean = () => false,
  graceMs = 0,
): Promise<Results<T>> {
  return new Promise((resolve) => {
    const results: (Result<T> | undefined)[] = voters.map(() => undefined);
    let outstanding = voters.length;
    let grace: Timer | undefined;
    const finish = () => {
      outstanding = 0;
      runtime.clearTimer(grace);
      resolve(results);
    };
    if (outstanding === 0) finish();
    for (const [i, voter] of voters.entries()) {
      void ask(voter).then((result) => {
        if (outstanding === 0) return;
        results[i] = result;
        if (--outstanding === 0) finish();
        else if (grace || !enough(results)) return;
        else if (graceMs === 0) finish();
        else grace = runtime.setTimer(finish, graceMs);
      });
    }
  });
}

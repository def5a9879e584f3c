// One process of `jobs.ts`: it plays the seeds that it is sent.
import { loadSimulator } from './bundle.js';
import type { Outcome, Range } from './jobs.js';
import { play, scheduleOf } from './search.js';

const simulator = await loadSimulator();

async function playAll({ from, runs }: Range): Promise<Outcome> {
  const failures = [];
  let grants = 0;
  for (let seed = from; seed < from + runs; seed++) {
    const { findings, ledger } = await play(simulator, scheduleOf(seed));
    grants += ledger.grants.length;
    if (findings[0]) failures.push({ ...findings[0], seed });
  }
  return { runs, grants, failures };
}

process.on('disconnect', () => process.exit());
process.on('message', async (range: Range) => process.send?.(await playAll(range)));
process.send?.('ready');

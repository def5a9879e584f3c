import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { loadSimulator } from './bundle.js';
import { spread } from './jobs.js';
import { play, scheduleOf, shrink } from './search.js';

const USAGE = `pnpm simulate [--runs 20000] [--from 1] [--jobs N]   play those seeds, and list those that fail
pnpm simulate --seed N [--shrink] [--wire]           tell one seed's story`;

function refuse(problem: string): never {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const numbers = { runs: text, from: text, jobs: text, seed: text };
  const options = { ...numbers, shrink: flag, wire: flag, help: flag };
  try {
    // pnpm passes on the `--` that npm needs.
    return parseArgs({ options, args: process.argv.slice(2).filter((arg) => arg !== '--') }).values;
  } catch (error) {
    return refuse((error as Error).message);
  }
}

function whole(name: string, text: string): number {
  const value = Number(text.replace(/[\s_,]/g, '') || Number.NaN);
  if (Number.isInteger(value) && value >= 1 && value < 2 ** 31) return value;
  return refuse(`--${name} takes a whole number from 1, not "${text}"`);
}

async function replay(seed: number): Promise<boolean> {
  const simulator = await loadSimulator();
  let schedule = scheduleOf(seed);
  const [finding] = (await play(simulator, schedule)).findings;
  if (finding && args.shrink) schedule = await shrink(simulator, seed, finding.rule);
  const { story } = await play(simulator, schedule, args.wire ? 'wire' : 'story');
  console.log(story.join('\n'));
  return !finding;
}

async function search(from: number, runs: number, jobs: number): Promise<boolean> {
  const startedMs = performance.now();
  const { isTTY } = process.stdout;
  let [done, failed, grants, shownMs] = [0, 0, 0, startedMs];
  await spread({ from, runs }, jobs, (outcome) => {
    done += outcome.runs;
    grants += outcome.grants;
    failed += outcome.failures.length;
    for (const { seed, rule, text } of outcome.failures) {
      console.log(`${isTTY ? '\r\x1b[K' : ''}seed ${seed}: ${rule}: ${text}`);
    }
    const nowMs = performance.now();
    if (done < runs && nowMs - shownMs < (isTTY ? 200 : 10_000)) return;
    shownMs = nowMs;
    const seconds = (nowMs - startedMs) / 1000;
    const left = done < runs ? `, ${Math.ceil((seconds / done) * (runs - done))} s left` : '';
    const line = `${done} of ${runs} schedules, ${grants} grants, ${failed} failed, ${seconds.toFixed(0)} s${left}`;
    process.stdout.write(isTTY ? `\r\x1b[K${line}${left ? '' : '\n'}` : `${line}\n`);
  });
  if (failed) console.log('To read one: pnpm simulate --seed N --shrink');
  return failed === 0;
}

const args = readArguments();
if (args.help) console.log(USAGE);
else if ((args.shrink || args.wire) && args.seed === undefined) {
  refuse('--shrink and --wire need --seed.');
} else {
  const jobs = whole('jobs', args.jobs ?? String(availableParallelism()));
  const clean =
    args.seed === undefined
      ? await search(whole('from', args.from ?? '1'), whole('runs', args.runs ?? '20000'), jobs)
      : await replay(whole('seed', args.seed));
  process.exitCode = clean ? 0 : 1;
}

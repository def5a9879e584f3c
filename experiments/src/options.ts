import { parseArgs } from 'node:util';
import ms from 'ms';
import type { Run } from './run.js';
import { type ExperimentName, experimentNames } from './scripts/index.js';
import { LIBRARIES, type Library } from './worker/protocol.js';

export const HELP = `Usage: pnpm experiment [name...] [options]

Workers contend for locks on real Redis servers while faults strike. Without a name, runs them all.
Exits with 1 on a violation, and with 2 if it could not run.

  --driver compose|local  Containers or processes. Default: compose if a Docker engine answers
  --library NAME          ${LIBRARIES.join(', ')}. Default: quorumlock
  --workers N             Worker processes, 2 to 16. Default: 4
  --resource NAME         A lock to contend for; may be repeated. Default: order:42 and stock:7
  --short                 Faults last about a second instead of four
  --duration TIME         Of the random mix, such as 90s or 10m. Default: 30s
  --seed N                Of the random mix. Default: 1
  --out FOLDER            For the timeline pages. Default: reports/experiments
  --update-docs           Runs all that the table in docs/experiments.md shows, and rewrites it

Experiments:
${experimentNames.map((name) => `  ${name}`).join('\n')}`;

/** What the peers run for the table: the faults that quorumlock has a defence of its own against. */
const COMPARED: ExperimentName[] = [
  'empty-restart',
  'only-node-flushed',
  'only-node-evicting',
  'only-node-restarted',
  'holder-paused',
  'sentinel-failover',
];

function oneOf<T extends string>(what: string, typed: string, known: readonly T[]): T {
  const wanted = typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  const found = known.find((name) => name === wanted);
  if (!found) throw new Error(`There is no ${what} "${typed}". Choose from: ${known.join(', ')}.`);
  return found;
}

function wholeNumber(option: string, typed: string, least: number, most: number): number {
  const value = typed.trim() ? Number(typed) : Number.NaN;
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`--${option} takes a whole number from ${least} to ${most}, not "${typed}".`);
}

function duration(typed: string): number {
  const value = typed.trim() ? ms(typed.trim() as ms.StringValue) : Number.NaN;
  if (value >= 1_000) return value;
  throw new Error(`--duration takes a second or more, such as 90s or 10m, not "${typed}".`);
}

/** Reads the command line. Throws an error that says what is wrong with it. */
export function readOptions(args: string[]) {
  const { values, positionals } = parseArgs({
    // pnpm passes on the `--` that npm needs.
    args: args.filter((arg) => arg !== '--'),
    allowPositionals: true,
    options: {
      driver: { type: 'string' },
      library: { type: 'string' },
      workers: { type: 'string', default: '4' },
      resource: { type: 'string', multiple: true, default: ['order:42', 'stock:7'] },
      short: { type: 'boolean' },
      duration: { type: 'string' },
      seed: { type: 'string', default: '1' },
      out: { type: 'string', default: 'reports/experiments' },
      'update-docs': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const updateDocs = values['update-docs'];
  if (updateDocs && (positionals.length || values.library)) {
    throw new Error('--update-docs chooses the experiments and the libraries itself.');
  }
  if (values.resource.includes('')) throw new Error('--resource takes a name.');

  const common = {
    workers: wholeNumber('workers', values.workers, 2, 16),
    faultMs: values.short ? 1_000 : 4_000,
    durationMs: duration(values.duration ?? (updateDocs ? '10m' : '30s')),
    seed: wholeNumber('seed', values.seed, 0, 100_000_000),
  };
  const runsOf = (names: ExperimentName[], library: Library): Run[] =>
    names.map((name) => ({ ...common, name, library }));
  const typed = positionals.flatMap((list) => list.split(',')).filter((name) => name.trim());
  const named = typed.map((name) => oneOf('experiment', name, experimentNames));
  const library = oneOf('library', values.library ?? 'quorumlock', LIBRARIES);
  const peers = updateDocs ? LIBRARIES.filter((peer) => peer !== library) : [];

  return {
    runs: [
      ...runsOf(named.length ? named : experimentNames, library),
      ...peers.flatMap((peer) => runsOf(COMPARED, peer)),
    ],
    driver:
      values.driver === undefined
        ? undefined
        : oneOf('driver', values.driver, ['compose', 'local'] as const),
    resources: [...new Set(values.resource)],
    out: values.out,
    updateDocs,
    help: values.help,
  };
}

import { isDeepStrictEqual } from 'node:util';
import { type LibraryName, libraries, type Settings } from '../libraries/index.js';
import { rankPeers } from './ranking.js';
import type { Contender, Outcome, Result, Series, Workload } from './workload.js';

interface Plan {
  /** The libraries that may run. */
  libraries: LibraryName[];
  /** One run each, of the peers' likeliest settings only. */
  quick: boolean;
  repeats?: number;
  measure(workload: Workload, contender: Contender, stage: keyof Result): Promise<Outcome>;
}

function firstSettings({ retryDelaysMs }: Workload, quick: boolean): Settings[] {
  const retries = retryDelaysMs ? [{}, { retryDelayMs: retryDelaysMs[0] }] : [{}];
  const pipelining = quick ? [true] : [false, true];
  return retries.flatMap((retry) =>
    pipelining.map((autoPipelining) => ({ ...retry, autoPipelining })),
  );
}

/** The same peer on its other ioredis version, and with the other pauses. */
function neighbours({ library, settings }: Contender, workload: Workload): Contender[] {
  const changes: Settings[] = [
    ...libraries[library].clients.slice(1).map((client) => ({ client })),
    ...(workload.retryDelaysMs?.slice(1) ?? []).map((retryDelayMs) => ({ retryDelayMs })),
  ];
  return changes.map((change) => ({ library, settings: { ...settings, ...change } }));
}

/** The best few on each figure that is compared. */
function leaders(screening: Series[], workload: Workload, count: number): Series[] {
  const compared = workload.targets.filter((target) => target.versus === 'peers');
  return [
    ...new Set(compared.flatMap(({ figure }) => rankPeers(screening, figure).slice(0, count))),
  ];
}

async function screen(workload: Workload, plan: Plan): Promise<Series[]> {
  const screening: Series[] = [];
  const tryOut = async (contender: Contender) => {
    if (screening.some(({ runs, ...tried }) => isDeepStrictEqual(tried, contender))) return;
    screening.push({ ...contender, runs: [await plan.measure(workload, contender, 'screening')] });
  };
  for (const library of workload.peers?.filter((peer) => plan.libraries.includes(peer)) ?? []) {
    for (const settings of firstSettings(workload, plan.quick)) await tryOut({ library, settings });
  }
  if (plan.quick) return screening;
  for (const leader of leaders(screening, workload, 1)) {
    for (const contender of neighbours(leader, workload)) await tryOut(contender);
  }
  return screening;
}

/**
 * Screens the peers, then repeats quorumlock and the best of them. Each round goes through every
 * workload and starts with another contender, so that drift of the machine favours nobody.
 */
export async function runAll(workloads: Workload[], plan: Plan): Promise<Record<string, Result>> {
  const entries = [];
  for (const workload of workloads) {
    const screening = await screen(workload, plan);
    const ours = { library: workload.library ?? 'quorumlock', settings: {} };
    const finalists = leaders(screening, workload, workload.headline && !plan.quick ? 2 : 1);
    const finals = [ours, ...finalists]
      .filter(({ library }) => plan.libraries.includes(library))
      .map((contender): Series => ({ ...contender, runs: [] }));
    const repeats = plan.repeats ?? (plan.quick ? 1 : (workload.repeats ?? 3));
    entries.push({ workload, repeats, screening, finals });
  }

  const rounds = Math.max(...entries.map(({ repeats }) => repeats));
  for (let round = 0; round < rounds; round++) {
    for (const { workload, finals } of entries.filter(({ repeats }) => round < repeats)) {
      const first = round % finals.length;
      for (const series of [...finals.slice(first), ...finals.slice(0, first)]) {
        series.runs.push(await plan.measure(workload, series, 'finals'));
      }
    }
  }
  return Object.fromEntries(
    entries.map(({ workload, screening, finals }) => [workload.name, { screening, finals }]),
  );
}

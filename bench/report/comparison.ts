import { median } from 'simple-statistics';
import { faultOf, isPeer, rankPeers, valuesOf } from '../harness/ranking.js';
import type { Report, Series, Target, Workload } from '../harness/workload.js';

/** One target, and how the runs stand to it. */
interface Comparison {
  ours: number[];
  /** Whom quorumlock is compared with, if that was run too. */
  other?: { series: Series; values: number[] };
  ratio?: number;
  /** `undefined` without a bound, or without the figure that it is on. */
  met?: boolean;
}

export function oursIn(report: Report, workload: string): Series | undefined {
  return report.results[workload]?.finals.find((series) => !isPeer(series));
}

export function compare(
  report: Report,
  workload: Workload,
  target: Target,
): Comparison | undefined {
  const { figure, versus, atLeast, atMost } = target;
  const own = oursIn(report, workload.name);
  if (!own) return undefined;
  const ours = valuesOf(own, figure);
  // Speed counts for nothing beside a run that went wrong.
  if (ours.length === 0 || own.runs.some(faultOf)) return { ours: [], met: false };

  const series =
    versus === 'peers'
      ? rankPeers(report.results[workload.name]?.finals ?? [], figure)[0]
      : versus && oursIn(report, versus.workload);
  const values = series ? valuesOf(series, figure) : [];
  const other = series && values.length > 0 ? { series, values } : undefined;
  const ratio = other && median(ours) / median(values);

  const judged = versus ? ratio : median(ours);
  if (judged === undefined || (atLeast ?? atMost) === undefined) return { ours, other, ratio };
  return {
    ours,
    other,
    ratio,
    met: judged >= (atLeast ?? -Infinity) && judged <= (atMost ?? Infinity),
  };
}

import { findFallingTokens, findOverlaps } from '@quorumlock/testkit/history/index';
import type { Period, Recording, Turn } from './recording.js';

export interface Verdict {
  granted: number;
  overlaps: (Period & { resource: string })[];
  fallingTokens: number;
  staleWritesRefused: number;
  /** Increments that the store accepted and that its counters do not show. */
  lostUpdates: number;
  longestWithoutGrantMs: number;
  /** Why the run failed. Empty if it passed. */
  violations: string[];
}

/** Counts from a lock's release, or from its grant if its holder never released it in time. */
function longestWithoutGrant({ turns, resources, from, to }: Recording): number {
  let longest = 0;
  for (const resource of resources) {
    const grants = turns
      .flatMap(({ hold, ...turn }) =>
        hold && turn.resource === resource
          ? [{ at: hold.from, nextDueAt: hold.to === turn.endedAt ? hold.to : hold.from }]
          : [],
      )
      .sort((a, b) => a.at - b.at);
    let dueAt = from;
    for (const { at, nextDueAt } of grants) {
      longest = Math.max(longest, at - dueAt);
      dueAt = nextDueAt;
    }
    longest = Math.max(longest, to - dueAt);
  }
  return longest;
}

/** A killed holder counts until its lease ends, unless a flush took a lock that it cannot put back. */
function heldUntil({ states }: Recording, { askedAt, endedAt = Infinity }: Turn, validTo: number) {
  const flushed = states.some(
    ({ state, from, to }) => state === 'flushed' && to > askedAt && from < validTo,
  );
  return flushed ? Math.min(validTo, endedAt) : validTo;
}

/** Checks a finished recording. */
export function judge(recording: Recording): Verdict {
  const { turns, writes, counters, claims, cutShortBy } = recording;
  const holds = turns.flatMap((turn) => {
    const { hold, holder, resource } = turn;
    if (!hold) return [];
    return [{ ...hold, to: heldUntil(recording, turn, hold.to), holder, resources: [resource] }];
  });
  const overlaps = findOverlaps(holds).map(({ resource, earlier, later }) => ({
    resource,
    from: later.from,
    to: Math.min(earlier.to, later.to),
  }));
  // A worker that is paused at its grant sees it late, when it is no longer valid.
  const fallingTokens = findFallingTokens(holds.filter(({ from, to }) => to > from)).length;
  const staleWritesRefused = writes.filter(({ outcome }) => outcome === 'refused').length;
  const counted = [...counters.values()].reduce((sum, value) => sum + value, 0);
  const lostUpdates = writes.length - staleWritesRefused - counted;
  const counts = {
    'Overlaps of valid holders': overlaps.length,
    'Tokens that did not rise': fallingTokens,
    'Lost updates': lostUpdates,
  };
  return {
    granted: holds.length,
    overlaps,
    fallingTokens,
    staleWritesRefused,
    lostUpdates,
    longestWithoutGrantMs: longestWithoutGrant(recording),
    violations: [
      ...Object.entries(counts).flatMap(([what, count]) => (count ? [`${what}: ${count}.`] : [])),
      ...claims.filter(({ held }) => !held).map(({ text }) => `Not true: ${text}`),
      ...(cutShortBy === undefined ? [] : [`Cut short: ${cutShortBy}`]),
    ],
  };
}

export const seconds = (ms: number): string => `${(ms / 1_000).toFixed(1)} s`;

/** The figures that the terminal, the page and the table show, by their headings. */
export function figures(verdict: Verdict): Record<string, string | number> {
  return {
    'Locks granted': verdict.granted,
    'Overlaps of valid holders': verdict.overlaps.length,
    'Stale writes refused': verdict.staleWritesRefused,
    'Lost updates': verdict.lostUpdates,
    'Longest time without a grant': seconds(verdict.longestWithoutGrantMs),
  };
}

/** Each worker's heap a minute into the run, half way and at its end. None for a short run. */
export function heapTrend({ heaps, workers, states, from, to }: Recording): string[] {
  if (to - from < 120_000) return [];
  const wasKilled = (worker: string) =>
    states.some(({ name, state }) => name === worker && state === 'down');
  return workers
    .filter((worker) => !wasKilled(worker))
    .map((worker) => {
      const sizes = [from + 60_000, (from + to) / 2, to].map((time) => {
        const sample = heaps.findLast((heap) => heap.worker === worker && heap.at <= time);
        return ((sample?.bytes ?? Number.NaN) / 1e6).toFixed(1);
      });
      return `${worker}: ${sizes[0]} MB after a minute, ${sizes[1]} half way, ${sizes[2]} at the end`;
    });
}

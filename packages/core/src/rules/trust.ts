/** How a node lost data. */
export type Loss = 'restart' | 'failover' | 'eviction' | 'missing-marker';

/** What a voter says about its past, with each vote. */
export interface History {
  /** It has no marker, and does not vote until it is founded or known to have lost data. */
  readonly blank: boolean;
  /** None if nothing has been lost since it was founded. */
  readonly loss: Loss | undefined;
  /** The time since that loss. */
  readonly lostMs: number;
  /** How far back its token marks go: to that loss, or to its founding. */
  readonly marksMs: number;
  /** The time since it came back from a restart or failover. `Infinity` if there was none. */
  readonly backMs: number;
}

export interface TrustRules {
  readonly suspectMs: number;
  readonly restartWaitMs: number | undefined;
}

/** What a grant is worth. A `restarted` voter is a suspect one that has only just come back. */
export type Trust = 'trusted' | 'suspect' | 'restarted';

/** How much longer the voter counts as just restarted, for a request of this lease. */
export function restartedForMs(history: History, ttlMs: number, rules: TrustRules): number {
  return Math.max(0, (rules.restartWaitMs ?? Math.min(ttlMs, rules.suspectMs)) - history.backMs);
}

/** How much longer the voter is suspect: until any lease that it forgot has run out. */
export function suspectForMs(history: History, ttlMs: number, rules: TrustRules): number {
  if (history.loss === undefined) return 0;
  const forgottenMs = Math.max(rules.suspectMs, ttlMs) - history.lostMs;
  return Math.max(forgottenMs, restartedForMs(history, ttlMs, rules));
}

/**
 * What it is worth when a voter with this history says that a lock is free, now or in `laterMs`.
 * Votes, their explanations, `inspect` and `health` all ask here.
 */
export function classify(history: History, ttlMs: number, rules: TrustRules, laterMs = 0): Trust {
  if (suspectForMs(history, ttlMs, rules) <= laterMs) return 'trusted';
  return restartedForMs(history, ttlMs, rules) > laterMs ? 'restarted' : 'suspect';
}

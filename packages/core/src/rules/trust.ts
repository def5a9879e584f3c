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
  /** Names its latest roll call. It is empty if one is due, and `undefined` if the reply left it out. */
  readonly roll: string | undefined;
  /** The time since that roll call. `Infinity` once everyone has answered it. */
  readonly rollMs: number;
  /** It has stored no vote since its last loss. */
  readonly untouched: boolean;
}

export interface TrustRules {
  readonly suspectMs: number;
  readonly restartWaitMs: number | undefined;
}

/**
 * What a grant is worth. A `restarted` voter is a suspect one whose holders may still be on their
 * way: it has only just come back, or its roll call is open.
 */
export type Trust = 'trusted' | 'suspect' | 'restarted';

/** How long a request of this lease waits for those who do not answer a roll call. */
export function rollWaitMs(ttlMs: number, rules: TrustRules): number {
  return Math.min(ttlMs, rules.suspectMs);
}

/** How long a request of this lease waits after a restart. */
export function restartWaitMs(ttlMs: number, rules: TrustRules): number {
  return rules.restartWaitMs ?? rollWaitMs(ttlMs, rules);
}

/** How much longer the voter counts as just restarted, for a request of this lease. */
export function restartedForMs(history: History, ttlMs: number, rules: TrustRules): number {
  const { backMs, rollMs } = history;
  return Math.max(0, restartWaitMs(ttlMs, rules) - backMs, rollWaitMs(ttlMs, rules) - rollMs);
}

/** How much longer the voter is suspect: until any lease that it forgot has run out. */
export function suspectForMs(history: History, ttlMs: number, rules: TrustRules): number {
  const forgottenMs = history.loss ? Math.max(rules.suspectMs, ttlMs) - history.lostMs : 0;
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

import type { Loss } from '../api.js';

/** What a node says about its past, with each vote. */
export interface Standing {
  /** It has no marker, and does not vote until it is founded or known to have lost data. */
  readonly blank: boolean;
  /** None if nothing has been lost since the node was founded. */
  readonly loss: Loss | undefined;
  /** Since that loss. */
  readonly lostMs: number;
  /** How far back its token marks go: to that loss, or to its founding. */
  readonly marksMs: number;
  /** Since it came back from a restart or failover. `Infinity` if it has not. */
  readonly backMs: number;
}

export interface SuspicionRules {
  readonly suspectMs: number;
  readonly restartWaitMs: number | undefined;
}

/** When the key that `lua/clock.lua` reads the time from expires. */
const DISTANT_MS = 9e12;

/**
 * Reads a script's word on its node: three fields of the marker and the clock key's `PTTL`. A node
 * that has lost nothing may give just the sum of its founding time and that `PTTL`.
 */
export function toStanding(said: number | readonly unknown[]): Standing {
  if (typeof said === 'number') {
    const ageMs = Math.max(0, DISTANT_MS - said);
    return { blank: false, loss: undefined, lostMs: ageMs, marksMs: ageMs, backMs: Infinity };
  }
  const [lostAt, why, backAt, leftMs] = said;
  const since = (moment: unknown) => Math.max(0, DISTANT_MS - Number(leftMs) - Number(moment));
  return {
    blank: !lostAt,
    loss: (why || undefined) as Loss | undefined,
    lostMs: since(lostAt),
    marksMs: since(lostAt),
    backMs: Number(backAt) > 0 ? since(backAt) : Infinity,
  };
}

/** How much longer the node counts as just restarted, for a request of this lease. */
export function restartedForMs(node: Standing, ttlMs: number, rules: SuspicionRules): number {
  return Math.max(0, (rules.restartWaitMs ?? Math.min(ttlMs, rules.suspectMs)) - node.backMs);
}

/** How much longer the node is suspect: until any lease that it forgot has run out. */
export function suspectForMs(node: Standing, ttlMs: number, rules: SuspicionRules): number {
  if (node.loss === undefined) return 0;
  const forgottenMs = Math.max(rules.suspectMs, ttlMs) - node.lostMs;
  return Math.max(forgottenMs, restartedForMs(node, ttlMs, rules));
}

/** The loss in words. */
export const LOSSES: Record<Loss, string> = {
  restart: 'it restarted',
  failover: 'it failed over',
  eviction: 'it evicted keys, and stays suspect while it goes on evicting',
  'missing-marker': 'it was flushed, restarted empty or is new to the group',
};

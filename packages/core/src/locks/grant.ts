import type { StoredLock } from '../protocol/commands.js';
import type { Answers } from '../quorum/ballot.js';
import type { Instant } from '../rules/validity.js';

/** A lock that the voters have granted, with a token that stands. */
export interface Grant {
  readonly lock: StoredLock;
  /** When the vote was sent. */
  readonly since: Instant;
  /** Counted from `since`. */
  readonly validMs: number;
  readonly token: number;
  /** The tokens up to this one are stored, for passing the lease on. */
  readonly lastToken: number;
  /** When it was won, on the monotonic clock. */
  readonly atMs: number;
  /** It was won from the line, maybe before the last holder's release had reached every voter. */
  readonly fromLine: boolean;
  /** The answers to the vote. Those of slow voters still come in. */
  readonly answers: Answers;
}

/** For a lock that was granted elsewhere. It has no token, and any voter may have it. */
export function assumedGrant(lock: StoredLock, since: Instant, validMs: number, size: number) {
  const [atMs, answers] = [since.monotonicMs, Array.from({ length: size }, () => undefined)];
  return { lock, since, validMs, token: 0, lastToken: 0, atMs, fromLine: false, answers };
}

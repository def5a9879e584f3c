import { obstacles, type Refusal, retryAfterMs } from '../locks/refusal.js';
import { isShares, ownerOf } from '../protocol/keys.js';
import type { Partition } from '../quorum/partition.js';
import { Timeout } from '../runtime/timeout.js';

/** How often a waiter refreshes its place. That also covers lost messages. */
const REFRESH_MS = 200;
/** The poll where no message can be expected: a foreign holder, or no subscription. */
const POLL_MS = 25;
/** Callers that tie have rolled back within this long, and within four tries and round trips. */
const TIE_MS = 150;

/** Decides when a lock is tried again after a refusal. */
export class RetryTimer extends Timeout {
  /** The lock was freed after the last try went out, so that try's refusal is out of date. */
  #woken = false;
  /** Votes in a row that nobody won, and since when. */
  #splits = 0;
  #splitSinceMs = 0;

  constructor(
    private readonly partition: Partition,
    private readonly retry: () => void,
  ) {
    super(partition.runtime);
  }

  pause(ms: number): void {
    this.setSooner(ms, this.retry);
  }

  /** A try goes out. */
  trying(): void {
    this.#woken = false;
  }

  /** The lock has been freed. */
  wake(): void {
    this.#woken = true;
    this.clear();
  }

  /** The lock was granted, or is no longer wanted. */
  reset(): void {
    this.#splits = 0;
    this.clear();
  }

  /** Counts a vote that nobody won. Returns whether that has gone on too long to be a tie. */
  countSplit({ ballot }: Refusal): boolean {
    const nowMs = this.runtime.monotonicMs();
    if (this.#splits++ === 0) this.#splitSinceMs = nowMs;
    const roundTripMs = nowMs - (ballot?.stamp.sent.monotonicMs ?? nowMs);
    return this.#splits > 3 && nowMs - this.#splitSinceMs > Math.max(TIE_MS, 4 * roundTripMs);
  }

  waitOutOutage(refusal: Refusal): void {
    const knownMs = retryAfterMs(refusal, this.partition.settings) ?? Infinity;
    this.pause(Math.min(knownMs + 1, this.#jitter(REFRESH_MS)));
  }

  /** Pauses for as long as nothing can be expected to change without a message. */
  waitOutContention({ reason, ballot }: Refusal, hearsReleases: boolean): void {
    if (reason === 'busy') this.#splits = 0;
    const foreign = obstacles(ballot, 'held').some(
      ({ detail }) => ownerOf(detail) === undefined && !isShares(detail),
    );
    const expiries = obstacles(ballot, 'held', 'ahead', 'slot').map(({ waitMs }) => waitMs + 1);
    const backoffMs = reason === 'busy' ? Infinity : this.#jitter(2 ** this.#splits);
    const pollMs = hearsReleases && !foreign ? REFRESH_MS : this.#jitter(POLL_MS);
    if (this.#woken) this.clear();
    else this.pause(Math.min(pollMs, backoffMs, ...expiries));
  }

  #jitter(ms: number): number {
    return ms * (1 - this.runtime.random() / 2);
  }
}

import type { Context } from '../context.js';
import { isShares, ownerOf } from '../keys.js';
import { notesOf, type Refusal, retryAfterMs } from '../rounds/refusal.js';
import { type Claim, newClaim, type Place, Round } from '../rounds/round.js';
import type { Timer } from '../runtime.js';

/** How often a waiter refreshes its place. That also covers lost messages. */
const REFRESH_MS = 200;
/** The poll where no message can be expected: a foreign holder, or no subscription. */
const POLL_MS = 25;
/** A pause that ends by less than this too early is not taken up again. */
const EARLY_MS = 0.3;
/** A rank is a ticket number times this, plus a random part that breaks ties. */
const RANK_STEP = 2 ** 20;
/** Callers that tie have rolled back within this long, or within a few round trips. */
const TIE_MS = 150;

/** When a process tries a lock next: its place in the nodes' line, its pauses and its wake-ups. */
export class Turn {
  place: Place | undefined;
  /** The lock has just changed hands, so the next try is worth leaving on the nodes. */
  bids = false;
  #timer: Timer | undefined;
  #dueMs = Infinity;
  /** A wake-up has come since the last try went out. */
  #woken = false;
  /** The place may stand on a majority; or only on nodes that refused while the others granted. */
  #standing: 'no' | 'minority' | 'yes' = 'no';
  #setbacks = 0;
  #setbacksSinceMs = 0;

  constructor(
    private readonly context: Context,
    private readonly subject: Pick<Claim, 'resources' | 'kind' | 'limit'>,
    private readonly go: () => void,
  ) {}

  get paused(): boolean {
    return this.#timer !== undefined;
  }

  /** Never makes a pause longer. */
  pause(ms: number): void {
    const { runtime } = this.context;
    const dueMs = runtime.monotonicMs() + ms;
    if (dueMs >= this.#dueMs) return;
    runtime.clearTimer(this.#timer);
    this.#dueMs = dueMs;
    this.#timer = runtime.setTimer(() => this.#ring(), ms);
  }

  /** Node's timers count whole milliseconds, so a pause of one can end almost at once. */
  #ring(): void {
    const leftMs = this.#dueMs - this.context.runtime.monotonicMs();
    if (leftMs < EARLY_MS || leftMs > 1) this.#resume();
    else this.#timer = this.context.runtime.setTimer(() => this.#resume(), leftMs);
  }

  #resume(): void {
    this.unpause();
    this.go();
  }

  /** A try goes out. */
  trying(): void {
    this.#woken = this.bids = false;
    if (!this.place?.rank) return;
    this.#standing = 'yes';
    this.context.wakeups.watch(this.place.id, this.#wake);
  }

  /** A grant removes the place, unless a later try that is still open puts it back. */
  granted(wasLastTry: boolean): void {
    this.#setbacks = 0;
    this.unpause();
    if (wasLastTry && this.#standing === 'yes') this.#standing = 'minority';
  }

  /** The next try starts at the back of the line. */
  spendRank(): void {
    if (this.place) this.place.rank = 0;
  }

  /** Takes a rank behind all that the nodes reported. No clock has a say in it. */
  join(lastRank = 0): void {
    const { runtime } = this.context;
    this.place ??= { id: this.context.newPlaceId(), rank: 0 };
    const number = Math.floor(lastRank / RANK_STEP) + 1;
    this.place.rank ||= number * RANK_STEP + Math.floor(runtime.random() * RANK_STEP);
  }

  /** Counts a try that nobody won. Returns whether that has gone on too long to be a tie. */
  split({ round }: Refusal): boolean {
    const nowMs = this.context.runtime.monotonicMs();
    if (this.#setbacks++ === 0) this.#setbacksSinceMs = nowMs;
    const roundMs = nowMs - (round?.since.monotonicMs ?? nowMs);
    return this.#setbacks > 3 && nowMs - this.#setbacksSinceMs > Math.max(TIE_MS, 4 * roundMs);
  }

  /** Pauses after a refusal for as long as nothing can be expected to change. */
  waitOut({ reason, round }: Refusal): void {
    const { runtime, wakeups, settings } = this.context;
    const jitter = 1 - runtime.random() / 2;
    if (reason === 'outage' || reason === 'late') {
      const knownMs = round && retryAfterMs(round, settings);
      this.pause(Math.min((knownMs ?? Infinity) + 1, REFRESH_MS * jitter));
      return;
    }
    if (reason === 'busy') this.#setbacks = 0;
    const unheard = notesOf(round, 'held').some(
      ({ detail }) => ownerOf(detail) === undefined && !isShares(detail),
    );
    const expiries = notesOf(round, 'held', 'ahead', 'slot').map((note) => (note.waitMs ?? 0) + 1);
    const backoffMs = reason === 'busy' ? Infinity : 2 ** this.#setbacks * jitter;
    const pollMs = wakeups.reliable && !unheard ? REFRESH_MS : POLL_MS * jitter;
    // A bid that a node granted has heard of the release in place of a wake-up.
    if (this.#woken || (round?.verb === 'bid' && round.granted !== 0)) this.unpause();
    else this.pause(Math.min(pollMs, backoffMs, ...expiries));
  }

  /** The lock was freed here, which is as good as a message. */
  freed(): void {
    this.#woken = true;
    this.unpause();
  }

  /** The place that a release should take off the nodes that still have it. */
  leftover(): Place | undefined {
    if (this.#standing !== 'minority' || this.place?.rank) return undefined;
    this.#standing = 'no';
    return this.place;
  }

  /** Gives up the place, so that the next in line need not wait for it to expire. */
  leave(): void {
    this.unpause();
    this.#setbacks = 0;
    if (!this.place) return;
    this.spendRank();
    this.context.wakeups.forget(this.place.id);
    if (this.#standing !== 'yes') return;
    this.#standing = 'no';
    const { resources, kind, limit } = this.subject;
    // The value is one that no key has.
    const nothing = newClaim({ resources, kind, limit, slots: [] }, this.place.id);
    this.context.batcher.submit(new Round('drop', nothing, 0).at(this.place));
  }

  unpause(): void {
    if (!this.#timer) return;
    this.context.runtime.clearTimer(this.#timer);
    this.#timer = undefined;
    this.#dueMs = Infinity;
  }

  /** One node's word is enough: the release left for the others before this try can. */
  readonly #wake = (cued: boolean): void => {
    this.bids = cued;
    this.#woken = true;
    if (this.paused) this.#resume();
  };
}

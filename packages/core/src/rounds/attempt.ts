import type { Context } from '../context.js';
import type { Node } from '../nodes/node.js';
import type { Terms } from '../options.js';
import { tally } from '../rules/tally.js';
import { tokenStands } from '../rules/tokens.js';
import { elapsedMs, type Instant, leaseForMs, validityMs } from '../rules/validity.js';
import { readClocks, setDeadline, type Timer } from '../runtime.js';
import { Bid, cueNext, suitsBids } from './bid.js';
import { confirmation, explain, type Reason, type Refusal } from './refusal.js';
import { type Claim, newClaim, type Place, Round } from './round.js';

/** A lock that a majority has granted, with a token that stands. */
export interface Grant {
  readonly claim: Claim;
  readonly since: Instant;
  /** Counted from `since`. */
  readonly validMs: number;
  readonly token: number;
  /** The tokens up to this one are stored, for passing the lease on. */
  readonly lastToken: number;
  readonly atMs: number;
  /** It was won from the line, maybe before the last holder's release had reached every node. */
  readonly contested: boolean;
}

/** What to ask the nodes for. */
interface Wish extends Pick<Claim, 'resources' | 'kind' | 'limit' | 'slots'> {
  readonly terms: Terms;
  /** The caller's place in line. A rollback keeps it as it is by then. */
  readonly place?: Place | undefined;
  readonly wantsSpareTokens?: boolean;
  /** The caller may be first in line behind a holder that is soon done. */
  readonly bids?: boolean;
  /** Whether to end a split vote early, for another try. */
  readonly mayGiveUp?: boolean;
  /** The caller may give up and exit, so a rollback cannot wait to see if it is needed. */
  readonly lastTry: boolean;
  /** A handed-over claim to replace. */
  readonly ticket?: { claim: Claim; ttlMs: number };
}

/** Founders race, so the nodes may be blank again once or twice. */
const MOST_FOUNDINGS = 3;
/** How long a split vote waits for the silent nodes, unless the others took longer. */
const PATIENCE_MS = 20;

/** One try at a lock: the vote, a second round for the token if need be, and the rollback. */
export class Attempt {
  /** The vote. */
  round!: Round;
  /** Known before `done` is called, which waits for the rollback. */
  refusal: Refusal | undefined;
  readonly ranked: boolean;
  /** It was refused while the silent nodes could still have made a majority. */
  gaveUp = false;
  #decided = false;
  #won = false;
  #rolledBack = false;
  #abandoned = false;
  #foundings = 0;
  #patience: Timer | undefined;

  constructor(
    private readonly context: Context,
    readonly wish: Wish,
    private readonly done: (result: Grant | Refusal, attempt: Attempt) => void,
  ) {
    this.ranked = !!wish.place?.rank;
    this.#vote();
  }

  /** Gives up. `done` is not called, and nothing stays on the nodes. */
  abandon(): void {
    this.#abandoned = this.#decided = true;
    this.#stopWaiting();
    this.#rollBack(this.round);
    this.round.bid?.end();
  }

  /** Someone wants the answer now, rather than after the holder's release. */
  hurry(): void {
    this.round.bid?.end();
  }

  #vote(): void {
    const { terms, place, ticket } = this.wish;
    const ttlMs = Math.min(terms.ttlMs, leaseForMs(terms.maxHoldMs, terms.driftFactor));
    const bids = this.wish.bids && !!place?.rank && suitsBids(this.context, this.wish);
    const verb = ticket ? 'resume' : bids ? 'bid' : 'take';
    const round = new Round(verb, newClaim(this.wish), ttlMs, this.#heard);
    if (place?.rank) round.at(place);
    if (bids) round.bid = new Bid(this.context, round);
    round.from = ticket?.claim;
    round.suspectTtlMs = Math.max(terms.ttlMs, ticket?.ttlMs ?? 0);
    round.wantsSpareTokens = this.wish.wantsSpareTokens ?? false;
    this.round = round.claim.latest = round;
    this.#decided = this.#rolledBack = false;
    this.context.batcher.submit(round);
  }

  readonly #heard = (round: Round): void => {
    if (this.#won || round !== this.round) return;
    if (this.#decided) {
      if (this.#mayStand(round)) this.#rollBack(round);
      return;
    }
    const verdict = tally(round);
    this.#stopWaiting();
    if (verdict === 'won') {
      this.#won = this.#decided = true;
      this.#checkToken(round);
    } else if (verdict === 'lost') {
      const reason = explain(round, this.context.settings);
      if (reason) this.#refuse(reason, round);
    } else if (round.refused > 0 && this.wish.mayGiveUp) {
      this.#limitWait(round);
    }
  };

  /**
   * Where the nodes that answer disagree, as when a vote overtakes a release, another try is quicker
   * than a slow or frozen node. The grants so far would keep everyone out meanwhile.
   */
  #limitWait(round: Round): void {
    const { group, runtime, settings } = this.context;
    if (round.trusted + round.suspect + round.refused < group.majority) return;
    const giveUp = () => {
      const reason = this.#patience === timer && explain(round, settings);
      if (!reason) return;
      this.gaveUp = true;
      this.#refuse(reason, round);
    };
    const waitMs = Math.max(PATIENCE_MS, runtime.monotonicMs() - round.since.monotonicMs);
    // A release that comes as a bid lapses always splits it.
    const timer = setDeadline(runtime, giveUp, round.bid?.isSpent ? 0 : waitMs);
    this.#patience = timer;
  }

  #stopWaiting(): void {
    if (this.#patience) this.context.runtime.clearTimer(this.#patience);
    this.#patience = undefined;
  }

  /** Whether a node granted, or may have without its word arriving. */
  #mayStand({ granted, notes, claim, bid }: Round): boolean {
    if (granted !== 0 || bid?.wasKept) return true;
    return !!notes?.some((note, i) => note?.fault && claim.reach & (1 << i));
  }

  #checkToken(vote: Round): void {
    const { runtime, tokens, batcher } = this.context;
    const now = readClocks(runtime);
    const roundMs = elapsedMs(vote.since, now);
    const stands = tokenStands(vote.token, vote.highestMark, vote.youngestMarksMs, roundMs);
    if ((stands && !this.wish.ticket) || this.#leftMs(vote, now) < 1) {
      this.#grant(vote, now);
      return;
    }
    tokens.observe(vote.highestMark);
    let ended = false;
    const store = new Round('store', vote.claim, vote.ttlMs, () => {
      const outcome = ended || this.#abandoned ? undefined : confirmation(store);
      ended ||= outcome !== undefined;
      if (outcome === 'confirmed') this.#grant(store, readClocks(runtime));
      else if (outcome) this.#refuse(outcome === 'gone' ? this.#whyGone(vote) : outcome, store);
    });
    store.wantsSpareTokens = vote.wantsSpareTokens;
    batcher.submit(store);
  }

  #whyGone(vote: Round): Reason {
    return this.#leftMs(vote, readClocks(this.context.runtime)) > 0 ? 'split' : 'late';
  }

  #leftMs(vote: Round, now: Instant): number {
    const { driftFactor, maxHoldMs } = this.wish.terms;
    return Math.min(validityMs(vote.ttlMs, driftFactor), maxHoldMs) - elapsedMs(vote.since, now);
  }

  #grant({ token, lastToken }: Round, now: Instant): void {
    const { round } = this;
    const leftMs = this.#leftMs(round, now);
    if (leftMs < 1) {
      this.#refuse('late', round);
      return;
    }
    const { claim, since } = round;
    const validMs = leftMs + elapsedMs(since, now);
    const atMs = now.monotonicMs;
    this.done({ claim, since, validMs, token, lastToken, atMs, contested: this.ranked }, this);
    if (this.ranked && suitsBids(this.context, this.wish)) cueNext(this.context, round);
  }

  #refuse(reason: Reason, round: Round): void {
    this.#decided = true;
    const retry = reason === 'blank' && this.#foundings++ < MOST_FOUNDINGS;
    const refusal: Refusal = { reason: reason === 'blank' ? 'outage' : reason, round };
    if (!retry) this.refusal = refusal;
    const finish = () => {
      if (this.#abandoned) return;
      if (!retry) return this.done(refusal, this);
      void this.context.group.settle().then(() => this.#abandoned || this.#vote());
    };
    // Where every answer so far is a refusal, there is most likely nothing to roll back.
    const vote = this.round;
    if (retry || this.wish.lastTry || this.#mayStand(vote)) this.#rollBack(vote, finish);
    else finish();
    vote.bid?.end();
  }

  /** Takes the claim off every node. `then` waits for those that are known to have granted. */
  #rollBack(vote: Round, then?: () => void): void {
    const { claim } = vote;
    const { place, ticket } = this.wish;
    const needed = vote.sent && !this.#rolledBack;
    claim.ended = this.#rolledBack = true;
    let awaited = needed ? vote.granted : 0;
    if (needed) {
      const heard = (_: Round, node: Node) => {
        if (awaited !== node.bit) awaited &= ~node.bit;
        else {
          awaited = 0;
          then?.();
        }
      };
      // A second round may have given the ticket a longer lease than it ever had.
      const cut = ticket && this.#won && vote.ttlMs > ticket.ttlMs;
      const round = ticket
        ? new Round('move', ticket.claim, cut ? ticket.ttlMs : 0, heard)
        : new Round('drop', claim, 0, heard).at(place?.rank ? place : undefined);
      round.from = ticket && claim;
      round.clears = claim;
      this.context.batcher.submit(round);
    }
    if (awaited === 0) then?.();
  }
}

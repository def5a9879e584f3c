import type { Registry } from '../churn.js';
import type { Context } from '../context.js';
import { Lease, type LeaseHome } from '../lease.js';
import { type Kind, sameLease, type Terms } from '../options.js';
import { Attempt, type Grant } from '../rounds/attempt.js';
import { inRestartWait, notesOf, type Refusal } from '../rounds/refusal.js';
import { isContention, isFinal } from '../rounds/report.js';
import type { Claim, Place } from '../rounds/round.js';
import { Callers, type CallersHome } from './callers.js';
import { Slots } from './slots.js';
import { Turn } from './turn.js';
import type { Waiter } from './waiter.js';

/** How long after a grant the lease may pass between local callers, before others get their turn. */
const PASS_ON_MS = 8;
/** A crowd of readers sends this many attempts; the rest follow when one is granted. */
const MOST_READERS_TRYING = 8;
/** How long the end of a line, as a release saw it, is taken to be its end still. */
const REJOIN_MS = 2;
/** After so many split votes in a row, what is in the way will stay, and the slow nodes are needed. */
const MOST_GIVE_UPS = 3;
const HELD_HERE: Refusal = { reason: 'busy' };
const NO_SLOTS: readonly number[] = [];

/** The callers of this process that want the same lock. They share one place in the nodes' line. */
export class Queue implements LeaseHome, CallersHome {
  readonly #callers: Callers;
  readonly #slots: Slots | undefined;
  /** Most locks are granted at once and never need one. */
  #turn: Turn | undefined;
  #trying = 0;
  #held = 0;
  /** Of an exclusive lock. */
  #holder: Lease | undefined;
  #grantedAtMs = -Infinity;
  /** What the last attempt found, unless it was granted. */
  #refusal: Refusal | undefined;
  /** The last attempt was refused, so one caller tries for all. */
  #wary = false;
  #contended = false;
  #giveUps = 0;

  constructor(
    private readonly context: Context,
    readonly resources: readonly string[],
    readonly kind: Kind,
    readonly limit: number,
    /** Where it is kept for as long as it has a waiter or a holder. */
    private readonly queues?: Registry<Queue>,
    private readonly id = '',
  ) {
    this.#callers = new Callers(context, this);
    this.#slots = limit > 0 ? new Slots(resources.length, limit) : undefined;
  }

  get holds(): boolean {
    return this.#held > 0;
  }

  add(waiter: Waiter): void {
    const othersWait = this.#callers.first !== undefined;
    const busy = this.#refusal?.reason === 'busy' ? this.#refusal : this.#holder && HELD_HERE;
    this.#contended ||= othersWait || this.holds;
    this.#callers.add(waiter);
    if (waiter.impatient && othersWait && busy) this.#callers.refuse(waiter, busy);
    else if (waiter.impatient) this.#hurry();
    else if (!othersWait) this.#rejoin(waiter);
    this.pump();
  }

  rejectAll(error: (resources: readonly string[]) => Error): void {
    this.#callers.rejectAll(error);
  }

  /** Makes a lease of a grant that came by another way than waiting here. */
  adopt(grant: Grant, terms: Terms, resources: readonly string[]): Lease {
    this.#slots?.add(grant.claim.slots);
    return this.#lease(grant, terms, resources, grant.atMs);
  }

  passOn(grant: Grant, terms: Terms): boolean {
    const next = this.#callers.first;
    if (!next || this.kind !== 'exclusive' || this.#trying > 0) return false;
    if (!terms.passOn || terms.minHoldMs > 0) return false;
    if (grant.token >= grant.lastToken || !sameLease(terms, next.terms)) return false;
    const windowMs = Math.min(PASS_ON_MS, grant.validMs / 20);
    if (this.context.runtime.monotonicMs() - grant.atMs >= windowMs) return false;
    this.#held--;
    this.#holder = undefined;
    this.#serve(next, { ...grant, token: grant.token + 1 });
    this.pump();
    return true;
  }

  leftoverPlace(): Place | undefined {
    return this.#turn?.leftover();
  }

  ended(lease: Lease, claim: Claim): void {
    this.#held--;
    if (this.#holder === lease) this.#holder = undefined;
    this.#slots?.remove(claim.slots, true);
    this.#turn?.freed();
    this.pump();
  }

  obstacle({ startMs }: Waiter): Refusal | undefined {
    const servedOthers = this.kind !== 'shared' && this.#grantedAtMs >= startMs;
    const found = this.#callers.first?.attempt?.refusal ?? this.#refusal;
    return found ?? (this.#holder || servedOthers ? HELD_HERE : undefined);
  }

  abandon(attempt: Attempt): void {
    this.#trying--;
    this.#slots?.remove(attempt.wish.slots, false);
    attempt.abandon();
  }

  /** Starts as many attempts as have a chance. Every change of state ends here. */
  pump(justGranted = false): void {
    const callers = this.#callers;
    if (!callers.first) {
      this.#refusal = undefined;
      this.#wary = false;
      this.#turn?.leave();
      if (!this.holds) this.queues?.delete(this.id, this);
    }
    for (let next = callers.firstIdle(); next && !this.#turn?.paused; next = callers.firstIdle()) {
      const full = this.#holder !== undefined || this.#slots?.hasOpen === false;
      if (this.#trying > 0 && (full || this.#wary || this.kind === 'exclusive')) return;
      if (this.kind === 'shared' && !justGranted && this.#trying >= MOST_READERS_TRYING) return;
      // A local holder that has only just begun will most likely be done before Redis could answer.
      const mayWait = full && this.holds && !this.#wary && !callers.anyImpatient;
      const waitMs = mayWait && this.#grantedAtMs + PASS_ON_MS - this.context.runtime.monotonicMs();
      if (waitMs && waitMs > 0) this.#needTurn().pause(waitMs);
      else this.#try(next);
    }
  }

  /** A caller that has just released to others needs no round to learn that it must stand in line. */
  #rejoin({ resources, startMs }: Waiter): void {
    const left = this.context.lineJustLeft;
    if (left?.resource !== resources[0] || !left || startMs - left.atMs > REJOIN_MS) return;
    this.context.lineJustLeft = undefined;
    const turn = this.#needTurn();
    turn.join(left.lastRank);
    // The next holder's cue may come before this place stands.
    turn.bids = true;
    // The next holder's grant is the urgent one, and goes first.
    turn.pause(1);
  }

  #hurry(): void {
    this.#turn?.unpause();
    this.#callers.first?.attempt?.hurry();
  }

  #needTurn(): Turn {
    this.#turn ??= new Turn(this.context, this, () => this.pump());
    return this.#turn;
  }

  #try(waiter: Waiter): void {
    const { context, resources, kind, limit } = this;
    this.#trying++;
    waiter.tied = false;
    const bids = this.#turn?.bids && !waiter.impatient;
    this.#turn?.trying();
    const wish = {
      resources,
      kind,
      limit,
      slots: this.#slots?.take(context.runtime.random()) ?? NO_SLOTS,
      terms: waiter.terms,
      place: this.#turn?.place,
      wantsSpareTokens: this.#contended && kind === 'exclusive',
      bids,
      mayGiveUp: !waiter.impatient && this.#giveUps < MOST_GIVE_UPS,
      lastTry: waiter.impatient,
    };
    waiter.attempt = new Attempt(context, wish, (result, attempt) => {
      this.#trying--;
      this.#giveUps = attempt.gaveUp ? this.#giveUps + 1 : 0;
      this.#callers.makeIdle(waiter);
      if ('reason' in result) this.#refused(waiter, result, attempt);
      else this.#granted(waiter, result);
    });
  }

  #granted(waiter: Waiter, grant: Grant): void {
    this.#refusal = undefined;
    this.#wary = false;
    this.#grantedAtMs = grant.atMs;
    this.#turn?.granted(this.#trying === 0);
    if (this.kind === 'exclusive') this.#turn?.spendRank();
    this.#serve(waiter, grant);
    // Readers that have waited together go in together, on the rank that they waited with.
    this.pump(true);
    this.#turn?.spendRank();
  }

  #refused(waiter: Waiter, refusal: Refusal, attempt: Attempt): void {
    const { context } = this;
    const { reason, round } = refusal;
    const callers = this.#callers;
    const turn = this.#needTurn();
    this.#slots?.remove(attempt.wish.slots, false);
    this.#slots?.learn(notesOf(round, 'slot'), !this.#wary && this.#refusal?.reason === 'slot');
    this.#refusal = refusal;
    this.#wary = reason !== 'slot' || !this.#slots?.hasOpen;

    let atOnce = !this.#wary;
    if (this.#wary && isContention(refusal)) {
      const taken = reason === 'busy' || turn.split(refusal);
      // A semaphore with room needs no line, and one would turn away callers that could get in.
      const joins = !attempt.ranked && (taken || this.kind !== 'semaphore');
      if (joins) turn.join(round?.lastRank);
      waiter.tied = !taken && this.kind === 'semaphore';
      atOnce = (taken && callers.refuseImpatient(refusal)) || joins;
    } else if (this.#wary) {
      // A place that cannot be used would only hold up those who can reach enough nodes.
      turn.leave();
      if (isFinal(context, refusal)) {
        while (callers.first) callers.refuse(callers.first, refusal);
      } else {
        const late = reason === 'late';
        if (late && waiter.impatient) callers.refuse(waiter, refusal);
        else if (late) callers.giveWay(waiter);
        atOnce = callers.refuseImpatient(refusal, late || inRestartWait(round, context.settings));
      }
    }
    if (atOnce) turn.unpause();
    else if (callers.first) turn.waitOut(refusal);
    this.pump();
  }

  #serve(waiter: Waiter, grant: Grant): void {
    const ousted = this.#holder;
    const { terms, resources, startMs } = waiter;
    this.#callers.serve(waiter, this.#lease(grant, terms, resources, startMs));
    if (this.#holder) this.#callers.refuseImpatient(HELD_HERE);
    ousted?.lapse('taken');
  }

  #lease(grant: Grant, terms: Terms, resources: readonly string[], askedAtMs: number): Lease {
    const { context } = this;
    const lease = new Lease(context, this, grant, terms, resources);
    this.#held++;
    if (this.kind === 'exclusive') this.#holder = lease;
    if (context.events.wants('acquired')) {
      const waitedMs = context.runtime.monotonicMs() - askedAtMs;
      context.events.emit('acquired', { resources, token: lease.token, waitedMs });
    }
    return lease;
  }
}

import type { Lock } from './api.js';
import type { Context } from './context.js';
import { type LockError, LockLostError, type NodeAnswer, quote } from './errors.js';
import { LEASE_OPTIONS, type Terms, toTerms } from './options.js';
import type { Grant } from './rounds/attempt.js';
import { type Confirmation, confirmation } from './rounds/refusal.js';
import { answersOf, unavailable } from './rounds/report.js';
import { type Claim, type Place, Round, UNANIMOUS } from './rounds/round.js';
import { tally } from './rules/tally.js';
import { elapsedMs } from './rules/validity.js';
import { readClocks } from './runtime.js';
import { type Lapse, Tenure } from './tenure.js';
import { handOver } from './tickets.js';

/** The queue that a lease came from. */
export interface LeaseHome {
  /** Gives the grant to the next local caller, if there is a fitting one. */
  passOn(grant: Grant, terms: Terms): boolean;
  leftoverPlace(): Place | undefined;
  ended(lease: Lease, claim: Claim): void;
}

const LAPSES: Record<Lapse, string> = {
  expired: 'its lease ran out',
  maxHold: 'it reached maxHoldMs',
  taken: 'a majority of the nodes no longer have it',
};

/** A granted lock, as its holder sees it, and the ways in which it ends. */
export class Lease implements Lock {
  readonly token: number;
  /** In the instance's roster of leases. */
  position = 0;
  readonly #context: Context;
  readonly #home: LeaseHome;
  readonly #grant: Grant;
  readonly #terms: Terms;
  readonly #tenure: Tenure;
  #end: Lapse | 'released' | 'closed' | undefined;
  /** The holder has given it up, by a release or a hand-over. */
  #givenUp = false;
  #controller: AbortController | undefined;
  #loss: LockLostError | undefined;

  constructor(
    context: Context,
    home: LeaseHome,
    grant: Grant,
    terms: Terms,
    readonly resources: readonly string[],
  ) {
    this.token = grant.token;
    this.#context = context;
    this.#home = home;
    this.#grant = grant;
    this.#terms = terms;
    this.#tenure = new Tenure(context, grant, terms, this);
    context.leases.add(this);
  }

  get remainingMs(): number {
    const leftMs = this.#end ? 0 : Math.max(0, Math.floor(this.#tenure.leftMs()));
    if (leftMs === 0 && !this.#end) this.lapse(this.#tenure.lapse);
    return leftMs;
  }

  /** Built on first use: making and aborting a signal costs more than the rest of a lock. */
  get signal(): AbortSignal {
    const live = this.remainingMs > 0;
    if (!this.#controller) {
      this.#controller = new AbortController();
      if (live) this.#tenure.watch();
      else this.#controller.abort(this.loss);
    }
    return this.#controller.signal;
  }

  /** Set once the lock has ended against the holder's will. */
  get loss(): LockLostError | undefined {
    const end = this.remainingMs > 0 ? undefined : this.#end;
    if (!end || end === 'released' || end === 'closed') return undefined;
    const { resources, nodes } = this;
    const message = `Lost the lock on ${quote(resources)}: ${LAPSES[end]}.`;
    this.#loss ??= new LockLostError(message, { resources, nodes });
    return this.#loss;
  }

  /** What stands at its keys. */
  get value(): string {
    return this.#grant.claim.value;
  }

  /** The answers to its latest round. */
  get nodes(): NodeAnswer[] {
    return answersOf(this.#context.group.nodes, this.#grant.claim.latest);
  }

  async extend(ttlMs?: number): Promise<this> {
    return this.extendTo(toTerms({ ttlMs }, this.#terms, this.resources, LEASE_OPTIONS).ttlMs);
  }

  /** `extend` without its limits. If `exact`, a longer lease is cut to `ttlMs`. */
  async extendTo(ttlMs: number, exact = false): Promise<this> {
    this.#assertHeld();
    const outcome = await this.#context.during(
      () => new Promise<Confirmation>((resolve) => this.#tenure.extend(ttlMs, exact, resolve)),
    );
    this.#assertHeld();
    if (outcome === 'confirmed') return this;
    const summary = `Too few nodes confirmed the extension of ${quote(this.resources)}`;
    throw unavailable(summary, this.resources, this.nodes);
  }

  release(): Promise<boolean> {
    const context = this.#context;
    const grant = this.#grant;
    const live = this.remainingMs > 0;
    if (this.#givenUp) return Promise.resolve(false);
    if (this.#end === 'closed' && this.#tenure.leftMs() < 1) this.#end = 'expired';
    let open = live || this.#end === 'closed';
    this.#giveUp();
    const untouched = live && this.#tenure.untouched;
    if (untouched && this.#home.passOn(grant, this.#terms)) return Promise.resolve(true);

    return new Promise((resolve) => {
      if (open) context.begin();
      else resolve(false);
      grant.claim.latest = this.#drop((round) => {
        const verdict = open ? tally(round) : 'undecided';
        if (verdict === 'undecided') return;
        open = false;
        // The holder had lost it without knowing, which `withLock` must report.
        if (live && verdict === 'lost' && confirmation(round) === 'gone') this.#end = 'taken';
        if (round.lastRank > 0) {
          const atMs = context.runtime.monotonicMs();
          context.lineJustLeft = { resource: this.resources[0], lastRank: round.lastRank, atMs };
        }
        context.end();
        resolve(verdict === 'won');
      });
      if (live) this.#home.ended(this, grant.claim);
    });
  }

  async handOver(options?: { ttlMs?: number | undefined }): Promise<string> {
    const { ttlMs } = toTerms(options, this.#terms, this.resources, LEASE_OPTIONS);
    const { claim } = this.#grant;
    this.#assertHeld();
    this.#giveUp();
    claim.ended = true;
    const ticket = handOver(this.#context, this.resources, claim, ttlMs);
    this.#home.ended(this, claim);
    return ticket;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.release();
  }

  renewNow(): void {
    this.#tenure.renewNow();
  }

  /** Asks the holder to stop, and keeps the lock until it has. */
  interrupt(reason: unknown): void {
    if (!this.signal.aborted) this.#controller?.abort(reason);
  }

  /** Stops renewing. The keys are left to expire, since the holder may still be working. */
  close(reason: LockError): void {
    this.interrupt(reason);
    if (this.#end) return;
    this.#finish('closed');
    this.#home.ended(this, this.#grant.claim);
  }

  /** A lock that is not renewed may be a marker, whose keys must stay for its whole lease. */
  lapse(why: Lapse, cleanUp = why !== 'expired' || this.#terms.renew): void {
    if (this.#end) return;
    const { events } = this.#context;
    const { claim } = this.#grant;
    claim.ended = true;
    this.#finish(why);
    if (cleanUp) this.#drop();
    this.#home.ended(this, claim);
    const error = events.wants('lost') && this.loss;
    if (error) events.emit('lost', { ...this.#event(), error });
  }

  #assertHeld(): void {
    if (this.remainingMs > 0) return;
    if (this.#end === 'closed') throw this.signal.reason;
    const { resources } = this;
    const message = `The lock on ${quote(resources)} was released or handed over.`;
    throw this.loss ?? new LockLostError(message, { resources });
  }

  #drop(heard?: (round: Round) => void): Round {
    const { claim, since } = this.#grant;
    const { batcher, runtime } = this.#context;
    const { minHoldMs } = this.#terms;
    const keepMs = minHoldMs && Math.ceil(minHoldMs - elapsedMs(since, readClocks(runtime)));
    const round = new Round('drop', claim, Math.max(0, keepMs), heard);
    round.clears = claim;
    claim.ended = true;
    // Where every node granted, the grant took the place in line away from all of them. Among
    // shares, the place may be left over from another one's grant.
    const place = this.#home.leftoverPlace();
    const clean =
      claim.kind === 'exclusive' && this.#tenure.untouched && claim.latest === UNANIMOUS;
    batcher.submit(round.at(clean ? undefined : place));
    return round;
  }

  #giveUp(): void {
    const { events } = this.#context;
    this.#givenUp = true;
    if (this.#end) return;
    this.#finish('released');
    if (events.wants('released')) events.emit('released', this.#event());
  }

  #event() {
    const heldMs = this.#context.runtime.monotonicMs() - this.#grant.atMs;
    return { resources: this.resources, token: this.token, heldMs };
  }

  #finish(end: Lapse | 'released' | 'closed'): void {
    this.#end = end;
    this.#tenure.stop();
    this.#context.leases.delete(this);
    this.#controller?.abort(this.loss);
  }
}

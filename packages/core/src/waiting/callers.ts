import type { Context } from '../context.js';
import type { Lease } from '../lease.js';
import type { Attempt } from '../rounds/attempt.js';
import type { Refusal } from '../rounds/refusal.js';
import { isContention, toError } from '../rounds/report.js';
import { onAbort } from './abort.js';
import { type Waiter, WaiterList } from './waiter.js';

/** A caller whose timeout is shorter than a first connection still gets this long for one answer. */
const FIRST_ANSWER_MS = 200;

/** What the callers need of their queue. */
export interface CallersHome {
  /** Whether this process holds the lock. */
  readonly holds: boolean;
  /** What is known to have kept this waiter from the lock so far. */
  obstacle(waiter: Waiter): Refusal | undefined;
  abandon(attempt: Attempt): void;
  /** A waiter has left by itself. */
  pump(): void;
}

/** The waiters of one queue, and every way in which their calls end. */
export class Callers extends WaiterList {
  #impatient: Set<Waiter> | undefined;

  constructor(
    private readonly context: Context,
    private readonly home: CallersHome,
  ) {
    super();
  }

  get anyImpatient(): boolean {
    return !!this.#impatient?.size;
  }

  add(waiter: Waiter): void {
    const { signal, timeoutMs } = waiter.terms;
    this.context.begin();
    this.push(waiter);
    if (waiter.impatient) this.#markImpatient(waiter);
    waiter.keeper = this;
    if (timeoutMs > 0 && timeoutMs < Infinity) this.#checkAfter(waiter, timeoutMs);
    if (!signal) return;
    waiter.stopListening = onAbort(signal, () => {
      this.reject(waiter, signal.reason);
      this.home.pump();
    });
  }

  serve(waiter: Waiter, lease: Lease | null): void {
    this.#leave(waiter);
    waiter.resolve(lease);
  }

  reject(waiter: Waiter, reason: unknown): void {
    this.#leave(waiter);
    waiter.reject(reason);
  }

  rejectAll(error: (resources: readonly string[]) => Error): void {
    while (this.first) this.reject(this.first, error(this.first.resources));
    this.home.pump();
  }

  refuse(waiter: Waiter, refusal: Refusal): void {
    const { context } = this;
    const { resources, terms } = waiter;
    if (waiter.isTry && isContention(refusal)) {
      this.serve(waiter, null);
    } else {
      const heldHere = this.home.holds || context.holds(resources, refusal);
      this.reject(waiter, toError(context, refusal, resources, terms.timeoutMs, heldHere));
    }
  }

  /**
   * Ends the calls that wait for one attempt only. Returns whether any came after that attempt was
   * sent: the lock may have been freed since, so they are owed another.
   */
  refuseImpatient(refusal: Refusal, onlyOverdue = false): boolean {
    const sentMs = refusal.round?.since.monotonicMs ?? Infinity;
    let anyOwed = false;
    for (const waiter of this.#impatient ?? []) {
      if (waiter.attempt || (onlyOverdue && !waiter.overdue)) continue;
      if (waiter.startMs <= sentMs && !waiter.tied) this.refuse(waiter, refusal);
      else anyOwed = true;
      waiter.tied = false;
    }
    return anyOwed;
  }

  /** Leases as short as this one's run out too soon, and must not keep out those that are longer. */
  giveWay(late: Waiter): void {
    const leaseMs = ({ terms }: Waiter) => Math.min(terms.ttlMs, terms.maxHoldMs);
    const short: Waiter[] = [];
    for (let waiter = this.first; waiter; waiter = waiter.next) {
      if (leaseMs(waiter) <= leaseMs(late)) short.push(waiter);
    }
    for (const waiter of short) {
      this.remove(waiter);
      this.push(waiter);
    }
  }

  #markImpatient(waiter: Waiter): void {
    this.#impatient ??= new Set();
    this.#impatient.add(waiter);
  }

  #checkAfter(waiter: Waiter, waitedMs: number): void {
    this.context.alarms.set(waiter, Math.ceil(waiter.startMs + waitedMs));
  }

  checkTime(waiter: Waiter): void {
    const { timeoutMs } = waiter.terms;
    const waitedMs = this.context.runtime.monotonicMs() - waiter.startMs;
    const found = this.home.obstacle(waiter);
    if (waitedMs < timeoutMs) {
      this.#checkAfter(waiter, timeoutMs);
    } else if (!found && waitedMs < FIRST_ANSWER_MS) {
      waiter.overdue = true;
      this.#markImpatient(waiter);
      this.#checkAfter(waiter, FIRST_ANSWER_MS);
      this.first?.attempt?.hurry();
    } else {
      this.refuse(waiter, found ?? { reason: 'outage', round: this.first?.attempt?.round });
      this.home.pump();
    }
  }

  #leave(waiter: Waiter): void {
    if (waiter.attempt) this.home.abandon(waiter.attempt);
    this.remove(waiter);
    this.#impatient?.delete(waiter);
    this.context.alarms.clear(waiter);
    waiter.stopListening?.();
    this.context.end();
  }
}

import { EventEmitter } from 'node:events';
import { type Lease, QuorumUnavailableError } from '@quorumlock/core';
import type { Engines, Seat } from './engines.js';
import { EXPIRED, ExecutionError } from './errors.js';
import { backingOf, grantedLock, type Lock } from './lock.js';
import { quitClient, request, throughOutage } from './retries.js';
import { enginesFor } from './sharing.js';
import { runWatched } from './signal.js';
import {
  DEFAULTS,
  LONGEST_LEASE_MS,
  toLeaseMs,
  toNames,
  toTerms,
  windowMs,
  withSettings,
} from './terms.js';
import type { Client, ExecutionResult, RedlockAbortSignal, Settings } from './types.js';
import { Released, Votes } from './votes.js';

/** Even with unlimited retries a release gives up: the lock expires by itself. */
const RELEASE_WINDOW_MS = 5_000;

type Routine<T> = (signal: RedlockAbortSignal) => Promise<T>;

/** The API of `redlock` 5 over the quorumlock engine. Emits `error` for each vote against. */
export class Redlock extends EventEmitter {
  readonly clients: Set<Client>;
  readonly settings: Settings;
  readonly #engines: Engines;
  readonly #votes: Votes;

  /** One client for each independent server or cluster. Custom `scripts` are refused. */
  constructor(
    clients: Iterable<Client>,
    settings?: Partial<Settings>,
    scripts?: Record<string, undefined>,
  ) {
    super();
    if (Object.values(scripts ?? {}).some((script) => script !== undefined)) {
      throw new Error(
        "Custom scripts are not supported: quorumlock's own also detect restarts and keep the waiting line. Remove the third argument of new Redlock().",
      );
    }
    this.clients = new Set(clients);
    if (this.clients.size === 0) {
      throw new Error('Redlock must be instantiated with at least one redis client.');
    }
    this.settings = withSettings(DEFAULTS, settings ?? {});
    this.#engines = enginesFor(this.clients);
    this.#votes = new Votes(this, this.#engines.clients);
  }

  /** Quits the clients, which also ends the connections that were opened from them. */
  async quit(): Promise<void> {
    await Promise.all([...this.clients].map(quitClient));
  }

  /** Locks all of `resources` for `duration` milliseconds. The lock is not renewed. */
  acquire(resources: string[], duration: number, settings?: Partial<Settings>): Promise<Lock> {
    return this.#call(resources, settings, async (seat, names, merged) => {
      const lease = await request(seat.engine, names, toTerms(toLeaseMs(duration), merged, false));
      return this.#granted(resources, seat, lease);
    });
  }

  /** Makes the lock end `duration` milliseconds from now, and gives a new `Lock`. */
  extend(existing: Lock, duration: number, settings?: Partial<Settings>): Promise<Lock> {
    return this.#call(existing.resources, settings, async (seat, names, merged) => {
      const terms = toTerms(toLeaseMs(duration), merged, false);
      const leftMs = Math.min(existing.expiration - Date.now(), LONGEST_LEASE_MS) || 0;
      const lease =
        leaseOf(existing, seat) ?? seat.engine.adopt(names, existing.value, terms, leftMs);
      if (lease.remainingMs === 0) throw new ExecutionError(EXPIRED, []);
      try {
        await throughOutage(terms.timeoutMs, merged, () => lease.extendTo(terms.ttlMs, true));
      } finally {
        // A failed extension may have shortened it all the same.
        existing.expiration = Math.min(existing.expiration, Date.now() + lease.remainingMs);
      }
      existing.expiration = 0;
      return this.#granted(existing.resources, seat, lease);
    });
  }

  /** Rejects if a majority no longer had the lock, or did not answer. Safe to repeat. */
  release(lock: Lock, settings?: Partial<Settings>): Promise<ExecutionResult> {
    return this.#call(lock.resources, settings, async (seat, names, merged) => {
      lock.expiration = 0;
      const own = leaseOf(lock, seat);
      // Only the nodes know whether a lock that has ended here, or came from elsewhere, still stands.
      const adopt = () =>
        seat.engine.adopt(
          own?.resources ?? names,
          lock.value,
          toTerms(LONGEST_LEASE_MS, merged, false),
          LONGEST_LEASE_MS,
        );
      const live = own?.remainingMs ? own : undefined;
      let lease = live ?? adopt();
      if (!(await lease.release())) {
        if (lease.loss) throw lease.loss;
        await throughOutage(Math.min(windowMs(merged), RELEASE_WINDOW_MS), merged, async () => {
          lease = adopt();
          // If a live lock is gone now, the release that went unanswered has arrived.
          if ((await lease.release()) || (live && lease.loss)) return;
          throw (
            lease.loss ?? new QuorumUnavailableError('Too few nodes confirmed the release.', lease)
          );
        });
      }
      this.#votes.announce(lease);
      return new Released(this.#votes, lease);
    });
  }

  /**
   * Runs `routine` under a lock that is renewed, and releases it. The routine's own error wins;
   * otherwise this rejects if the lock was lost before the routine ended.
   */
  using<T>(resources: string[], duration: number, routine: Routine<T>): Promise<T>;
  using<T>(
    resources: string[],
    duration: number,
    settings: Partial<Settings>,
    routine?: Routine<T>,
  ): Promise<T>;
  async using<T>(
    resources: string[],
    duration: number,
    third: Partial<Settings> | Routine<T>,
    fourth?: Routine<T>,
  ): Promise<T> {
    const [settings, routine] = typeof third === 'function' ? [undefined, third] : [third, fourth];
    if (typeof routine !== 'function') throw new TypeError('using() needs a function to run.');
    const outcome = await this.#call(resources, settings, async (seat, names, merged) => {
      const lease = await request(seat.engine, names, toTerms(toLeaseMs(duration), merged, true));
      this.#votes.announce(lease);
      const result = runWatched(lease, routine, () => this.#votes.failure(lease.loss) as Error);
      const failed = await result.then(
        () => false,
        () => true,
      );
      await lease.release();
      if (!failed && lease.loss) throw lease.loss;
      // Wrapped, so that an error of the routine's is not taken for one of this lock's.
      return { result };
    });
    return outcome.result;
  }

  async #call<T>(
    resources: string[],
    settings: Partial<Settings> | undefined,
    work: (seat: Seat, names: string[], settings: Settings) => Promise<T>,
  ): Promise<T> {
    let seat: Seat | undefined;
    try {
      const names = toNames(resources);
      seat = this.#engines.enter(names);
      return await work(seat, names, withSettings(this.settings, settings));
    } catch (error) {
      throw this.#votes.failure(error);
    } finally {
      if (seat) this.#engines.leave(seat);
    }
  }

  #granted(resources: string[], seat: Seat, lease: Lease): Lock {
    this.#votes.announce(lease);
    return grantedLock(this, resources, { seat, lease, votes: this.#votes, nodes: undefined });
  }
}

/** The lock's own lease, unless that belongs to other clients or to an engine that has left its slot. */
function leaseOf(lock: Lock, seat: Seat): Lease | undefined {
  const backing = backingOf(lock);
  if (backing?.seat !== seat) return undefined;
  backing.nodes ??= backing.lease.nodes;
  return backing.lease;
}

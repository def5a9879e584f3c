import { EventEmitter } from 'node:events';
import { type Lease, QuorumUnavailableError } from '@quorumlock/core';
import type { Engines, Seat } from './engines.js';
import { EXPIRED, ExecutionError } from './errors.js';
import { backingOf, expirationOf, grantedLock, type Hold, type Lock, newHold } from './lock.js';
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
      return this.#granted(resources, newHold(seat, lease));
    });
  }

  /** Makes the lock end `duration` milliseconds from now, and gives a new `Lock`. */
  extend(existing: Lock, duration: number, settings?: Partial<Settings>): Promise<Lock> {
    return this.#call(existing.resources, settings, async (seat, names, merged) => {
      const terms = toTerms(toLeaseMs(duration), merged, false);
      const adopt = adopter(seat, names, existing, merged);
      const hold = this.#holdOf(existing, seat, adopt) ?? newHold(seat, adopt(existing.expiration));
      const { lease } = hold;
      if (lease.remainingMs === 0) throw new ExecutionError(EXPIRED, []);
      try {
        await throughOutage(terms.timeoutMs, merged, () => lease.extendTo(terms.ttlMs, true));
      } finally {
        hold.expiration = expirationOf(lease);
        // A failed extension may have shortened it all the same.
        existing.expiration = Math.min(existing.expiration, hold.expiration);
      }
      existing.expiration = 0;
      return this.#granted(existing.resources, hold);
    });
  }

  /** Rejects if a majority no longer had the lock, or did not answer. Safe to repeat. */
  release(lock: Lock, settings?: Partial<Settings>): Promise<ExecutionResult> {
    return this.#call(lock.resources, settings, async (seat, names, merged) => {
      lock.expiration = 0;
      const hold = this.#holdOf(lock, seat, adopter(seat, names, lock, merged));
      if (hold) hold.expiration = 0;
      const live = hold?.lease.remainingMs ? hold.lease : undefined;
      // Only the nodes know whether a lock that has ended here, or came from elsewhere, still stands.
      const adopt = adopter(seat, hold?.lease.resources ?? names, lock, merged);
      let lease = live ?? adopt(Infinity);
      if (!(await lease.release())) {
        if (lease.loss) throw lease.loss;
        await throughOutage(Math.min(windowMs(merged), RELEASE_WINDOW_MS), merged, async () => {
          lease = adopt(Infinity);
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

  #granted(resources: string[], hold: Hold): Lock {
    const { lease } = hold;
    this.#votes.announce(lease);
    return grantedLock(this, resources, { hold, lease, votes: this.#votes, nodes: undefined });
  }

  /** The hold of a lock that these clients granted, taken over by the engine now in its slot. */
  #holdOf(lock: Lock, seat: Seat, adopt: (expiration: number) => Lease): Hold | undefined {
    const backing = backingOf(lock);
    if (!backing || lock.redlock.#engines !== this.#engines) return undefined;
    backing.nodes ??= backing.lease.nodes;
    const { hold } = backing;
    return hold.seat === seat ? hold : Object.assign(hold, { seat, lease: adopt(hold.expiration) });
  }
}

/** Makes leases on a lock that the seat's engine did not grant. */
function adopter({ engine }: Seat, names: readonly string[], lock: Lock, settings: Settings) {
  return (expiration: number) => {
    const leftMs = Math.min(expiration - Date.now(), LONGEST_LEASE_MS) || 0;
    return engine.adopt(names, lock.value, toTerms(LONGEST_LEASE_MS, settings, false), leftMs);
  };
}

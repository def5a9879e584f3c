import { EventEmitter } from 'node:events';
import {
  type Engine,
  type Handle,
  type NodeAnswer,
  QuorumUnavailableError,
} from '@quorumlock/core';
import { EXPIRED, ExecutionError } from './errors.js';
import { quitClient, throughOutage } from './retries.js';
import { sharedFor } from './sharing.js';
import { signalFor } from './signal.js';
import {
  DEFAULTS,
  LONGEST_LEASE_MS,
  toLeaseMs,
  toNames,
  toTerms,
  windowMs,
  withSettings,
} from './terms.js';
import type { Attempts, Client, ExecutionResult, RedlockAbortSignal, Settings } from './types.js';
import { Released, Votes } from './votes.js';

/** Even with unlimited retries a release gives up: the lock expires by itself. */
const RELEASE_WINDOW_MS = 5_000;

type Routine<T> = (signal: RedlockAbortSignal) => Promise<T>;

/** The wall clock first, so that a pause between the two readings shortens the result. */
const expirationOf = (handle: Handle) => Date.now() + handle.remainingMs;

/** What stands behind a `Lock` that this process was granted. */
interface Backing {
  readonly handle: Handle;
  readonly votes: Votes;
  /** The answers that granted it, kept once the handle has gone on to a later ballot. */
  nodes?: NodeAnswer[];
}

/** `undefined` for a lock that a program has rebuilt from its fields. */
let backingOf: (lock: Lock) => Backing | undefined;

/** A granted lock. Its resources, value and expiration are enough to rebuild it elsewhere. */
export class Lock {
  #attempts: Attempts | undefined;
  readonly #backing: Backing | undefined;

  static {
    backingOf = (lock) => (#backing in lock ? lock.#backing : undefined);
  }

  constructor(
    readonly redlock: Redlock,
    readonly resources: string[],
    readonly value: string,
    attempts: Attempts,
    /** The end of its validity, as `Date.now()` counts. 0 once it is released or extended. */
    public expiration: number,
    backing?: Backing,
  ) {
    this.#attempts = backing ? undefined : attempts;
    this.#backing = backing;
  }

  /** The votes of the attempt that succeeded. Built on first use. */
  get attempts(): Attempts {
    const backing = this.#backing;
    this.#attempts ??= backing?.votes.attempts(() => backing.nodes ?? backing.handle.nodes) ?? [];
    return this.#attempts;
  }

  /** The fencing token, which `redlock` does not have. None on a rebuilt lock. */
  get token(): number | undefined {
    return this.#backing?.handle.token || undefined;
  }

  release(): Promise<ExecutionResult> {
    return this.redlock.release(this);
  }

  extend(duration: number): Promise<Lock> {
    return this.redlock.extend(this, duration);
  }
}

/** The API of `redlock` 5 over the quorumlock engine. Emits `error` for each vote against. */
export class Redlock extends EventEmitter {
  readonly clients: Set<Client>;
  readonly settings: Settings;
  readonly #engine: Engine;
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
    const shared = sharedFor(this.clients);
    this.#engine = shared.engine;
    this.#votes = new Votes(this, shared.clients);
  }

  /** Quits the clients, which also ends the connections that were opened from them. */
  async quit(): Promise<void> {
    await Promise.all([...this.clients].map(quitClient));
  }

  /** Locks all of `resources` for `duration` milliseconds. The lock is not renewed. */
  acquire(resources: string[], duration: number, settings?: Partial<Settings>): Promise<Lock> {
    return this.#call(resources, settings, async (names, merged) => {
      const terms = toTerms(toLeaseMs(duration), merged, false);
      return this.#granted(resources, await this.#engine.request(names, terms));
    });
  }

  /** Makes the lock end `duration` milliseconds from now, and gives a new `Lock`. */
  extend(existing: Lock, duration: number, settings?: Partial<Settings>): Promise<Lock> {
    return this.#call(existing.resources, settings, async (names, merged) => {
      const ttlMs = toLeaseMs(duration);
      const leftMs = existing.expiration - Date.now();
      const handle = this.#handleOf(existing) ?? this.#adopt(names, existing, merged, leftMs);
      if (handle.remainingMs === 0) throw new ExecutionError(EXPIRED, []);
      try {
        await throughOutage(windowMs(merged), merged, () => handle.extendTo(ttlMs, true));
      } finally {
        // A failed extension may have shortened it all the same.
        existing.expiration = Math.min(existing.expiration, expirationOf(handle));
      }
      existing.expiration = 0;
      return this.#granted(existing.resources, handle);
    });
  }

  /** Rejects if a majority no longer had the lock, or did not answer. Safe to repeat. */
  release(lock: Lock, settings?: Partial<Settings>): Promise<ExecutionResult> {
    return this.#call(lock.resources, settings, async (names, merged) => {
      lock.expiration = 0;
      const known = this.#handleOf(lock);
      const live = known?.remainingMs ? known : undefined;
      // Only the nodes know whether a lock that has ended here, or came from elsewhere, still stands.
      const adopt = () => this.#adopt(known?.resources ?? names, lock, merged, Infinity);
      let handle = live ?? adopt();
      if (!(await handle.release())) {
        if (handle.loss) throw handle.loss;
        await throughOutage(Math.min(windowMs(merged), RELEASE_WINDOW_MS), merged, async () => {
          handle = adopt();
          // If a live lock is gone now, the release that went unanswered has arrived.
          if ((await handle.release()) || (live && handle.loss)) return;
          const message = 'Too few nodes confirmed the release.';
          throw handle.loss ?? new QuorumUnavailableError(message, handle);
        });
      }
      this.#votes.announce(handle);
      return new Released(this.#votes, handle);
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
    const outcome = await this.#call(resources, settings, async (names, merged) => {
      const handle = await this.#engine.request(names, toTerms(toLeaseMs(duration), merged, true));
      handle.lease.inCallback = true;
      this.#votes.announce(handle);
      const signal = signalFor(handle, () => this.#votes.failure(handle.loss) as Error);
      const result = (async () => routine(signal))();
      const [{ status }] = await Promise.allSettled([result]);
      handle.onLoss = undefined;
      await handle.release();
      if (status === 'fulfilled' && handle.loss) throw handle.loss;
      // Wrapped, so that an error of the routine's is not taken for one of this lock's.
      return { result };
    });
    return outcome.result;
  }

  async #call<T>(
    resources: string[],
    settings: Partial<Settings> | undefined,
    work: (names: string[], settings: Settings) => Promise<T>,
  ): Promise<T> {
    try {
      return await work(toNames(resources), withSettings(this.settings, settings));
    } catch (error) {
      throw this.#votes.failure(error);
    }
  }

  #granted(resources: string[], handle: Handle): Lock {
    const backing = { handle, votes: this.#votes };
    this.#votes.announce(handle);
    return new Lock(this, resources, handle.value, [], expirationOf(handle), backing);
  }

  /** The handle of a lock that these clients granted. */
  #handleOf(lock: Lock): Handle | undefined {
    const backing = backingOf(lock);
    if (!backing || lock.redlock.#engine !== this.#engine) return undefined;
    backing.nodes ??= backing.handle.nodes;
    return backing.handle;
  }

  /** A handle on a lock of which only the value is known. */
  #adopt(names: readonly string[], { value }: Lock, settings: Settings, leftMs: number): Handle {
    const terms = toTerms(LONGEST_LEASE_MS, settings, false);
    return this.#engine.adopt(names, value, terms, Math.min(leftMs, LONGEST_LEASE_MS) || 0);
  }
}

import type { Lease, NodeAnswer } from '@quorumlock/core';
import type { Seat } from './engines.js';
import type { Redlock } from './redlock.js';
import type { Attempts, ExecutionResult } from './types.js';
import type { Votes } from './votes.js';

/** What stands behind a `Lock` that this process was granted. */
interface Backing {
  readonly seat: Seat;
  readonly lease: Lease;
  readonly votes: Votes;
  /** The answers that granted it, kept once the lease has gone on to a later round. */
  nodes: NodeAnswer[] | undefined;
}

/** `undefined` for a lock that a program has rebuilt from its fields. */
export let backingOf: (lock: Lock) => Backing | undefined;
export let grantedLock: (redlock: Redlock, resources: string[], backing: Backing) => Lock;

/** A granted lock. Its resources, value and expiration are enough to rebuild it elsewhere. */
export class Lock {
  #attempts: Attempts | undefined;
  #backing: Backing | undefined;

  static {
    backingOf = (lock) => (#backing in lock ? lock.#backing : undefined);
    grantedLock = (redlock, resources, backing) => {
      const { lease } = backing;
      // The wall clock first, so that a pause between the two readings shortens the result.
      const lock = new this(redlock, resources, lease.value, [], Date.now() + lease.remainingMs);
      lock.#attempts = undefined;
      lock.#backing = backing;
      return lock;
    };
  }

  constructor(
    readonly redlock: Redlock,
    readonly resources: string[],
    readonly value: string,
    attempts: Attempts,
    /** The end of its validity, as `Date.now()` counts. 0 once it is released or extended. */
    public expiration: number,
  ) {
    this.#attempts = attempts;
  }

  /** The votes of the attempt that succeeded. Built on first use. */
  get attempts(): Attempts {
    const backing = this.#backing;
    this.#attempts ??= backing?.votes.attempts(() => backing.nodes ?? backing.lease.nodes) ?? [];
    return this.#attempts;
  }

  /** The fencing token, which `redlock` does not have. None on a rebuilt lock. */
  get token(): number | undefined {
    return this.#backing?.lease.token || undefined;
  }

  release(): Promise<ExecutionResult> {
    return this.redlock.release(this);
  }

  extend(duration: number): Promise<Lock> {
    return this.redlock.extend(this, duration);
  }
}

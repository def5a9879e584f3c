import type { Lease, NodeAnswer } from '@quorumlock/core';
import type { Seat } from './engines.js';
import type { Redlock } from './redlock.js';
import type { Attempts, ExecutionResult } from './types.js';
import type { Votes } from './votes.js';

/** What a granted `Lock` shares with its extensions. The lease is replaced if its engine leaves. */
export interface Hold {
  readonly token: number;
  seat: Seat;
  lease: Lease;
  /** When the lease ends, which one whose engine has left can no longer say. */
  expiration: number;
}

/** What stands behind a `Lock` that this process was granted. */
interface Backing {
  readonly hold: Hold;
  /** The one that granted this `Lock`. */
  readonly lease: Lease;
  readonly votes: Votes;
  /** The answers that granted it, kept once the lease has gone on to a later round. */
  nodes: NodeAnswer[] | undefined;
}

/** `undefined` for a lock that a program has rebuilt from its fields. */
export let backingOf: (lock: Lock) => Backing | undefined;
export let grantedLock: (redlock: Redlock, resources: string[], backing: Backing) => Lock;

/** The wall clock first, so that a pause between the two readings shortens the result. */
export const expirationOf = (lease: Lease) => Date.now() + lease.remainingMs;

export function newHold(seat: Seat, lease: Lease): Hold {
  return { token: lease.token, seat, lease, expiration: expirationOf(lease) };
}

/** A granted lock. Its resources, value and expiration are enough to rebuild it elsewhere. */
export class Lock {
  #attempts: Attempts | undefined;
  #backing: Backing | undefined;

  static {
    backingOf = (lock) => (#backing in lock ? lock.#backing : undefined);
    grantedLock = (redlock, resources, backing) => {
      const { lease, hold } = backing;
      const lock = new this(redlock, resources, lease.value, [], hold.expiration);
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
    return this.#backing?.hold.token || undefined;
  }

  release(): Promise<ExecutionResult> {
    return this.redlock.release(this);
  }

  extend(duration: number): Promise<Lock> {
    return this.redlock.extend(this, duration);
  }
}

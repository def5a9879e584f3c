import type { Handle, NodeAnswer } from '@quorumlock/core';
import type { Attempts, ExecutionResult, Settings } from './types.js';
import type { Votes } from './votes.js';

/** What stands behind a `Lock` that this process was granted. */
export interface Backing {
  readonly handle: Handle;
  readonly votes: Votes;
  /** The answers that granted it, kept once the handle has gone on to a later ballot. */
  nodes?: NodeAnswer[];
}

/** The calls of a `Redlock` on a lock. `Lock` names this type, as that class imports `Lock`. */
export interface Redlock {
  release(lock: Lock, settings?: Partial<Settings>): Promise<ExecutionResult>;
  extend(lock: Lock, duration: number, settings?: Partial<Settings>): Promise<Lock>;
}

/** `undefined` for a lock that a program has rebuilt from its fields. */
export let backingOf: (lock: Lock) => Backing | undefined;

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

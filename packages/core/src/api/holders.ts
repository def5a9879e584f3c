import { checkLeases, type Lease } from '../locks/lease.js';
import { obstacles, type Refusal } from '../locks/refusal.js';
import { isShares } from '../protocol/keys.js';
import { Roster } from '../runtime/collections.js';
import { Condition } from '../runtime/condition.js';
import type { Runtime } from '../runtime/runtime.js';
import { LockLostError } from './errors.js';
import type { Events } from './events.js';
import { Handle } from './handle.js';
import type { KeepAlive } from './keep-alive.js';
import { closedError } from './reports.js';
import type { LockCallback } from './types.js';

/** At `close`, running callbacks get one more lease to finish in, and no more than this. */
const LONGEST_CALLBACK_WAIT_MS = 10_000;

/** The locks that one instance holds, and the callbacks that run under them. */
export class Holders {
  readonly #held = new Roster<Handle>();
  readonly #running = new Roster<{ readonly handle: Handle; position: number }>();
  readonly #callbackEnded = new Condition();
  #closed = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly events: Events,
    readonly keepAlive: KeepAlive,
    private readonly clientId: string,
  ) {}

  /** `askedAtMs` is when its caller began to wait. */
  add(lease: Lease, resources: readonly string[], askedAtMs: number): Handle {
    const { events } = this;
    const handle = new Handle(lease, resources, this.#held, events, this.keepAlive);
    if (events.wants('acquired')) {
      const waitedMs = this.runtime.monotonicMs() - askedAtMs;
      events.emit('acquired', { resources, token: handle.token, waitedMs });
    }
    return handle;
  }

  /** The held locks that have any of these names. */
  of(resources: readonly string[]): Handle[] {
    const names = new Set(resources);
    return this.#held.all().filter((handle) => handle.resources.some((name) => names.has(name)));
  }

  /** Whether it is this instance that holds one of the resources that were refused. */
  isInTheWay(resources: readonly string[], { ballot }: Refusal): boolean {
    const mayBeOurs = obstacles(ballot, 'held').some(
      ({ detail }) => isShares(detail) || detail.includes(this.clientId),
    );
    return mayBeOurs && this.of(resources).length > 0;
  }

  checkAfterRecovery(): void {
    checkLeases(this.#held.all().map(({ lease }) => lease));
  }

  /** Runs `fn` under the lock, and always releases it. */
  async run<T>(handle: Handle, fn: LockCallback<T>): Promise<T> {
    const running = { handle, position: 0 };
    let result: T;
    handle.lease.inCallback = true;
    this.keepAlive.begin();
    try {
      if (this.#closed) throw closedError(handle.resources);
      // Another callback from the same batch may have blocked the process until this lock expired.
      if (handle.remainingMs === 0) throw handle.loss;
      this.#running.add(running);
      result = await fn(handle);
    } finally {
      await handle.release();
      this.#running.delete(running);
      this.keepAlive.end();
      this.#callbackEnded.notify();
    }
    const { loss } = handle;
    if (loss) throw new LockLostError(loss.message, { ...loss, result });
    return result;
  }

  /** Aborts every signal, and waits for the callbacks. It deletes no lock that may be in use. */
  async close(): Promise<void> {
    this.#closed = true;
    const inCallback = new Set(this.#running.all().map(({ handle }) => handle));
    let longestLeaseMs = 0;
    for (const { lease } of inCallback)
      longestLeaseMs = Math.max(longestLeaseMs, lease.terms.ttlMs);
    for (const handle of this.#held.all()) {
      if (inCallback.has(handle)) handle.interrupt(closedError(handle.resources));
      else handle.close();
    }
    const limitMs = Math.min(longestLeaseMs, LONGEST_CALLBACK_WAIT_MS);
    await this.#callbackEnded.wait(this.runtime, () => this.#running.size === 0, limitMs);
    for (const handle of this.#held.all()) handle.close();
  }
}

import type {
  GroupOptions,
  Health,
  Inspection,
  LockCallback,
  LockEvents,
  LockOptions,
  Locks,
  Resource,
  ResumeOptions,
} from './api.js';
import { Registry, Roster } from './churn.js';
import { closeDown, type Running } from './closing.js';
import { Context } from './context.js';
import { LockConfigError, LockLostError, LocksClosedError } from './errors.js';
import { health } from './health.js';
import type { Lease } from './lease.js';
import { forceRelease, inspect } from './operator.js';
import { RESUME_OPTIONS, show, type Terms, toSettings, toTerms } from './options.js';
import { inLockOrder, toResources } from './resources.js';
import type { Grant } from './rounds/attempt.js';
import { newClaim } from './rounds/round.js';
import { type Runtime, readClocks, systemRuntime } from './runtime.js';
import { readTicket, resume } from './tickets.js';
import type { Voter } from './voter.js';
import { onAbort } from './waiting/abort.js';
import type { Callers } from './waiting/callers.js';
import { Queue } from './waiting/queue.js';
import { Waiter } from './waiting/waiter.js';

type Scoped<T> = [LockCallback<T>] | [LockOptions | undefined, LockCallback<T>];

const closedError = (resources: readonly string[]) =>
  new LocksClosedError('The locks were closed.', { resources });

function toCallback<T>(args: Scoped<T>, resources: readonly string[]) {
  const fn = args.length > 1 ? args[1] : args[0];
  if (typeof fn === 'function') return fn;
  throw new LockConfigError(`The last argument must be a function, not ${show(fn)}.`, {
    resources,
  });
}

const optionsOf = <T>(args: Scoped<T>) => (args.length > 1 ? (args[0] as LockOptions) : undefined);

/** The calls that users make. Each checks its input, then hands over to the part that does the work. */
export class Engine implements Locks {
  /** The terms of a call without options. */
  readonly defaults: Terms;
  readonly #context: Context;
  readonly #queues = new Registry<Queue>();
  readonly #resuming = new Set<Callers>();
  readonly #running = new Roster<Running>();
  #closing: Promise<void> | undefined;

  constructor(voters: readonly Voter[], options: GroupOptions, runtime: Runtime = systemRuntime) {
    const settings = toSettings(options);
    this.defaults = settings.defaults;
    this.#context = new Context(voters, settings, runtime, (mistake) =>
      this.#rejectWaiters((resources) => new LockConfigError(mistake, { resources })),
    );
  }

  acquire(resource: Resource, options?: LockOptions): Promise<Lease> {
    return this.#checked(resource, options, false) as Promise<Lease>;
  }

  tryAcquire(resource: Resource, options?: LockOptions): Promise<Lease | null> {
    return this.#checked(resource, options, true);
  }

  /** `acquire`, or `tryAcquire`, for names and terms that are known to be sound. */
  request(resources: readonly string[], terms: Terms): Promise<Lease>;
  request(resources: readonly string[], terms: Terms, isTry: boolean): Promise<Lease | null>;
  request(resources: readonly string[], terms: Terms, isTry = false): Promise<Lease | null> {
    return new Promise((resolve, reject) => {
      const waiter = this.#waiter(resources, terms, isTry, resolve, reject);
      this.#queue(resources, terms).add(waiter);
    });
  }

  /** A handle on an exclusive lock of which the caller knows the value. It has no token. */
  adopt(resources: readonly string[], value: string, terms: Terms, remainingMs: number): Lease {
    const since = readClocks(this.#context.runtime);
    const claim = newClaim({ resources, kind: 'exclusive', limit: 0, slots: [] }, value);
    const grant = {
      claim,
      since,
      validMs: remainingMs,
      token: 0,
      lastToken: 0,
      contested: false,
      atMs: since.monotonicMs,
    };
    // It stands apart from the callers that wait here, since the value may be stale.
    return new Queue(this.#context, resources, 'exclusive', 0).adopt(grant, terms, resources);
  }

  /** Whether a lock that it was granted is still valid. */
  get holds(): boolean {
    return this.#context.leases.size > 0;
  }

  /**
   * Goes on with the voters of other slots, which costs far less than a new engine. Its leases end
   * as on `close`. For an engine with no call in progress; returns `false` unless it is at rest.
   */
  moveTo(voters: readonly Voter[]): boolean {
    const { batcher, wakeups, group, leases } = this.#context;
    if (!(batcher.idle && batcher.debts.idle && wakeups.idle && group.moveTo(voters))) return false;
    for (const lease of leases.all()) lease.close(closedError(lease.resources));
    return true;
  }

  async withLock<T>(resource: Resource, ...args: Scoped<T>): Promise<T> {
    const resources = toResources(resource);
    const fn = toCallback(args, resources);
    const terms = toTerms(optionsOf(args), this.defaults, resources);
    return await this.#runUnder(await this.request(resources, terms), terms, fn);
  }

  async lead<T>(name: Resource, ...args: Scoped<T>): Promise<T> {
    const resources = toResources(name);
    const fn = toCallback(args, resources);
    const terms = toTerms(optionsOf(args), { ...this.defaults, timeoutMs: Infinity }, resources);
    const { signal } = terms;
    for (;;) {
      const lease = await this.request(resources, terms);
      if (signal?.aborted) lease.interrupt(signal.reason);
      const stopListening = signal && onAbort(signal, () => lease.interrupt(signal.reason));
      try {
        return await this.#runUnder(lease, terms, fn);
      } catch (error) {
        if (!lease.loss) throw error;
      } finally {
        stopListening?.();
      }
    }
  }

  async resume(text: string, options?: ResumeOptions): Promise<Lease> {
    const context = this.#context;
    const ticket = readTicket(text);
    const { resources, claim } = ticket;
    const { kind, limit } = claim;
    const terms = toTerms(options, { ...this.defaults, kind, limit }, resources, RESUME_OPTIONS);
    const adopt = (grant: Grant) => this.#queue(resources, terms).adopt(grant, terms, resources);
    let callers: Callers | undefined;
    try {
      return (await new Promise<Lease | null>((resolve, reject) => {
        const waiter = this.#waiter(resources, terms, false, resolve, reject);
        callers = resume(context, ticket, waiter, adopt);
        this.#resuming.add(callers);
      })) as Lease;
    } finally {
      if (callers) this.#resuming.delete(callers);
    }
  }

  inspect(resource: Resource): Promise<Inspection> {
    return this.#operate(resource, inspect);
  }

  forceRelease(resource: Resource): Promise<boolean> {
    return this.#operate(resource, forceRelease);
  }

  async health(): Promise<Health> {
    if (this.#closing) throw closedError([]);
    return this.#context.during(() => health(this.#context));
  }

  on<E extends keyof LockEvents>(
    event: E,
    listener: (event: LockEvents[E]) => unknown,
  ): () => void {
    return this.#context.events.on(event, listener);
  }

  close(): Promise<void> {
    if (!this.#closing) {
      // Abort listeners run inside closeDown, and must find the instance closed already.
      let finish = (_: Promise<void>) => {};
      this.#closing = new Promise((resolve) => {
        finish = resolve;
      });
      this.#rejectWaiters(closedError);
      finish(closeDown(this.#context, this.#running, closedError));
    }
    return this.#closing;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #checked(resource: Resource, options: LockOptions | undefined, isTry: boolean) {
    try {
      const resources = toResources(resource);
      return this.request(resources, toTerms(options, this.defaults, resources), isTry);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  #assertUsable(resources: readonly string[]): void {
    const { mistake } = this.#context.group;
    if (this.#closing) throw closedError(resources);
    if (mistake) throw new LockConfigError(mistake, { resources });
  }

  #waiter(
    resources: readonly string[],
    terms: Terms,
    isTry: boolean,
    resolve: Waiter['resolve'],
    reject: Waiter['reject'],
  ): Waiter {
    this.#assertUsable(resources);
    if (terms.signal?.aborted) throw terms.signal.reason;
    const nowMs = this.#context.runtime.monotonicMs();
    return new Waiter(resources, terms, isTry, nowMs, resolve, reject);
  }

  #queue(resources: readonly string[], { kind, limit }: Terms): Queue {
    const names = inLockOrder(resources);
    // No name holds a lone surrogate, so the two forms cannot meet.
    const id =
      kind === 'exclusive' && names.length === 1
        ? (names[0] as string)
        : `\ud800${kind}${limit}\ud800${names.join('\ud800')}`;
    const known = this.#queues.get(id);
    const queue = known ?? new Queue(this.#context, names, kind, limit, this.#queues, id);
    if (!known) this.#queues.set(id, queue);
    return queue;
  }

  #rejectWaiters(error: (resources: readonly string[]) => Error): void {
    for (const waiting of [...this.#queues.all(), ...this.#resuming]) waiting.rejectAll(error);
  }

  async #runUnder<T>(lease: Lease, terms: Terms, fn: LockCallback<T>): Promise<T> {
    const context = this.#context;
    const running = { lease, ttlMs: terms.ttlMs, position: 0 };
    let result: T;
    context.begin();
    try {
      if (this.#closing) throw closedError(lease.resources);
      // The callback of a lock that was granted in the same reply may have run for long.
      if (lease.remainingMs === 0) throw lease.loss;
      this.#running.add(running);
      result = await fn(lease);
    } finally {
      await lease.release();
      this.#running.delete(running);
      context.end();
      context.onProgress?.();
    }
    const { loss } = lease;
    if (loss) throw new LockLostError(loss.message, { ...loss, result });
    return result;
  }

  async #operate<T>(
    resource: Resource,
    work: (context: Context, resources: readonly string[]) => Promise<T>,
  ): Promise<T> {
    const resources = toResources(resource);
    this.#assertUsable(resources);
    return this.#context
      .during(() => work(this.#context, resources))
      .finally(() => this.#assertUsable(resources));
  }
}

/** The engine behind `createLocks`. */
export function openLocks(
  voters: readonly Voter[],
  options: GroupOptions,
  runtime?: Runtime,
): Locks {
  return new Engine(voters, options, runtime);
}

import { toFault } from '../protocol/fault.js';
import type { Runtime, Timer } from '../runtime/runtime.js';
import type { Connection, Endpoint } from './node.js';

/** A channel is kept this long after it was last wanted, as the next waiter is often close behind. */
const LINGER_MS = 1000;
/** A subscription that stays unconfirmed this long is on a dead connection. */
const CONFIRM_MS = 3000;
const RETRY_MS = 250;
const RETRY_DENIED_MS = 30_000;

interface Subscription {
  readonly askedAtMs: number;
  wantedAtMs: number;
  /** Whom to tell when it becomes active. None once it is. */
  waiting: Set<() => void> | undefined;
}

/** A second connection to one server, for messages. It is open while some channel is wanted. */
export class Subscriber {
  #link: { readonly connection: Connection; readonly ready: Promise<void> } | undefined;
  readonly #subscriptions = new Map<string, Subscription>();
  #sweep: Timer | undefined;
  #retryAtMs = -Infinity;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly runtime: Runtime,
    private readonly onMessage: (text: string) => void,
  ) {}

  hears(channel: string): boolean {
    const subscription = this.#subscriptions.get(channel);
    return !!subscription && !subscription.waiting;
  }

  /** Must be called again and again, which also mends a subscription that has failed. */
  listen(channel: string, onActive: () => void): void {
    const nowMs = this.runtime.monotonicMs();
    if (nowMs < this.#retryAtMs) return;
    const subscription = this.#subscriptions.get(channel) ?? this.#subscribe(channel, nowMs);
    subscription.wantedAtMs = nowMs;
    subscription.waiting?.add(onActive);
  }

  /** Ends the connection, and with it every subscription. */
  reset(): void {
    this.runtime.clearTimer(this.#sweep);
    this.#link?.connection.close();
    this.#link = undefined;
    this.#subscriptions.clear();
  }

  #subscribe(channel: string, askedAtMs: number): Subscription {
    const waiting = new Set<() => void>();
    const subscription: Subscription = { askedAtMs, wantedAtMs: 0, waiting };
    const activate = () => {
      subscription.waiting = undefined;
      for (const onActive of waiting) onActive();
    };
    this.#subscriptions.set(channel, subscription);
    this.#link ??= this.#connect();
    const { connection, ready } = this.#link;
    const subscribed = ready.then(() => connection.subscribe(channel));
    subscribed.then(activate, (cause) => this.#failed(connection, cause));
    return subscription;
  }

  #connect() {
    let opened = () => {};
    const ready = new Promise<void>((resolve) => {
      opened = resolve;
    });
    const closed = (cause: Error) => this.#failed(connection, cause);
    const connection = this.endpoint.connect({ ready: opened, closed, message: this.onMessage });
    this.#sweep = this.runtime.setTimer(this.#dropUnwanted, LINGER_MS);
    return { connection, ready };
  }

  readonly #dropUnwanted = (): void => {
    const link = this.#link;
    const nowMs = this.runtime.monotonicMs();
    for (const [channel, { askedAtMs, wantedAtMs, waiting }] of this.#subscriptions) {
      if (waiting && nowMs - askedAtMs > CONFIRM_MS) this.#subscriptions.clear();
      if (nowMs - wantedAtMs < LINGER_MS) continue;
      this.#subscriptions.delete(channel);
      // Where this is not allowed, the channel's messages keep coming and are ignored.
      link?.ready.then(() => link.connection.unsubscribe(channel)).catch(() => {});
    }
    if (this.#subscriptions.size === 0) this.reset();
    else this.#sweep = this.runtime.setTimer(this.#dropUnwanted, LINGER_MS / 2);
  };

  #failed(connection: Connection, cause: unknown): void {
    if (connection !== this.#link?.connection) return;
    const retryMs = toFault(cause).problem === 'unreachable' ? RETRY_MS : RETRY_DENIED_MS;
    this.#retryAtMs = this.runtime.monotonicMs() + retryMs;
    this.reset();
  }
}

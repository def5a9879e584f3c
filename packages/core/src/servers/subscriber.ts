import { toFault } from '../protocol/fault.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Connection, Endpoint } from './node.js';

const RETRY_MS = 250;
const RETRY_DENIED_MS = 30_000;

interface Subscription {
  active: boolean;
  /** Those who want it. Each is called when it becomes active. */
  readonly users: Set<() => void>;
}

/** A second connection to one server, for messages. It is open while some channel is wanted. */
export class Subscriber {
  #link: { readonly connection: Connection; readonly ready: Promise<void> } | undefined;
  readonly #subscriptions = new Map<string, Subscription>();
  #retryAtMs = -Infinity;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly runtime: Runtime,
    private readonly onMessage: (text: string) => void,
  ) {}

  hears(channel: string): boolean {
    return this.#subscriptions.get(channel)?.active ?? false;
  }

  /** Does nothing for a while after a failure, so the user must ask again from time to time. */
  subscribe(channel: string, user: () => void): void {
    const known = this.#subscriptions.get(channel);
    known?.users.add(user);
    if (known || this.runtime.monotonicMs() < this.#retryAtMs) return;
    const subscription = { active: false, users: new Set([user]) };
    this.#subscriptions.set(channel, subscription);
    this.#link ??= this.#connect();
    const { connection, ready } = this.#link;
    const activate = () => {
      subscription.active = true;
      for (const each of [...subscription.users]) each();
    };
    ready
      .then(() => connection.subscribe(channel))
      .then(activate, (cause) => this.#failed(connection, cause));
  }

  unsubscribe(channel: string, user: () => void): void {
    const users = this.#subscriptions.get(channel)?.users;
    if (!users?.delete(user) || users.size > 0) return;
    this.#subscriptions.delete(channel);
    if (this.#subscriptions.size === 0) this.reset();
    const link = this.#link;
    // Where this is not allowed, the channel's messages keep coming and are ignored.
    link?.ready.then(() => link.connection.unsubscribe(channel)).catch(() => {});
  }

  /** Ends the connection, and with it every subscription. */
  reset(): void {
    this.#link?.connection.close();
    this.#link = undefined;
    this.#subscriptions.clear();
  }

  #connect() {
    let opened = () => {};
    const ready = new Promise<void>((resolve) => {
      opened = resolve;
    });
    const connection: Connection = this.endpoint.connect({
      ready: opened,
      closed: (cause) => this.#failed(connection, cause),
      message: this.onMessage,
    });
    return { connection, ready };
  }

  #failed(connection: Connection, cause: unknown): void {
    if (connection !== this.#link?.connection) return;
    const retryMs = toFault(cause).problem === 'unreachable' ? RETRY_MS : RETRY_DENIED_MS;
    this.#retryAtMs = this.runtime.monotonicMs() + retryMs;
    this.reset();
  }
}

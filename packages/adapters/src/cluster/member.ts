import type { Address } from '../address.js';
import type { Open } from '../connection.js';
import { SharedWire } from './shared-wire.js';

/** One voter's use of a member. */
export interface Tenant {
  closed(cause: Error): void;
  message(text: string): void;
}

interface MemberListener {
  /** A reply is overdue. */
  silent(): void;
  closed(): void;
}

/** One server of a cluster. All voters on it share a wire for commands and one for messages. */
export class Member {
  readonly address: Address;
  readonly commands: SharedWire;
  readonly tenants = new Set<Tenant>();
  readonly #open: Open;
  readonly #channels = new Map<string, Set<Tenant>>();
  #messages: SharedWire | undefined;
  #slots: Promise<unknown> | undefined;

  constructor(address: Address, open: Open, listener: MemberListener) {
    this.address = address;
    this.#open = open;
    this.commands = new SharedWire(open, {
      silent: listener.silent,
      closed: (cause) => {
        listener.closed();
        this.#messages?.end(cause);
        for (const tenant of this.tenants) tenant.closed(cause);
      },
    });
  }

  /** Its answer to `CLUSTER SLOTS`. Thousands of voters may want that at once. */
  slots(): Promise<unknown> {
    this.#slots ??= this.#tell(this.commands, 'cluster', 'slots').finally(() => {
      this.#slots = undefined;
    });
    return this.#slots;
  }

  async subscribe(channel: string, tenant: Tenant): Promise<unknown> {
    this.#channels.set(channel, (this.#channels.get(channel) ?? new Set()).add(tenant));
    this.#messages ??= new SharedWire(this.#open, {
      silent() {},
      message: (text, from) => {
        for (const listener of this.#channels.get(from) ?? []) listener.message(text);
      },
      closed: (cause) => {
        const listeners = [...this.#channels.values()].flatMap((tenants) => [...tenants]);
        this.#messages = undefined;
        this.#channels.clear();
        for (const listener of listeners) listener.closed(cause);
      },
    });
    return this.#tell(this.#messages, 'subscribe', channel);
  }

  unsubscribe(channel: string, tenant: Tenant): void {
    const listeners = this.#channels.get(channel);
    if (!this.#messages || !listeners?.delete(tenant) || listeners.size > 0) return;
    this.#channels.delete(channel);
    if (this.#channels.size === 0) this.#messages.end();
    // Where that is not allowed, the channel's messages are dropped here instead.
    else this.#tell(this.#messages, 'unsubscribe', channel).catch(() => {});
  }

  async #tell(wire: SharedWire, command: string, arg: string): Promise<unknown> {
    await wire.ready;
    return wire.send(command, [arg]);
  }
}

import type { Connection } from '@quorumlock/core';
import { type Address, formatAddress } from './address.js';
import { ClientConnection, type Open } from './connection.js';
import type { Owner } from './owner.js';

export const GIVE_UP_MS = 3_000;

/** Connections for asking servers who the primary is. Each opens on first use. */
export class QueryPool {
  readonly #entries = new Map<string, { ready: Promise<Connection>; end(cause: Error): void }>();

  constructor(
    private readonly openAt: (address: Address) => Open,
    private readonly owner?: Owner,
  ) {}

  ask(address: Address, command: string, ...args: string[]): Promise<unknown> {
    const name = formatAddress(address);
    const { ready, end } = this.#entries.get(name) ?? this.#connect(name, address);
    const timer = setTimeout(() => end(new Error(`${name} does not answer`)), GIVE_UP_MS).unref();
    return ready.then((it) => it.send(command, args)).finally(() => clearTimeout(timer));
  }

  close(): void {
    for (const { end } of this.#entries.values()) end(new Error('The connection was closed'));
  }

  #connect(name: string, address: Address) {
    let end = (_cause: Error) => {};
    const ready = new Promise<Connection>((resolve, reject) => {
      end = (cause) => {
        if (this.#entries.get(name)?.end === end) this.#entries.delete(name);
        connection.close(cause);
        reject(cause);
      };
      const listener = { ready: () => resolve(connection), closed: end, message() {} };
      const connection = new ClientConnection(this.openAt(address), listener, this.owner);
    });
    this.#entries.set(name, { ready, end });
    return { ready, end };
  }
}

/** The first answer. If all fail, a server's refusal says more than a network error does. */
export function firstAnswer<T>(attempts: readonly Promise<T>[]): Promise<T> {
  return Promise.any(attempts).catch(({ errors }: { errors: Error[] }) => {
    const refusal = errors.find(({ message }) => /^[A-Z]{3,} /.test(message));
    throw refusal ?? errors[0] ?? new Error('The client lists no server to connect to');
  });
}

/** A wait that does not keep the process alive. */
export function pause(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(() => resolve(undefined), ms).unref());
}

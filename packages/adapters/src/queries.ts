import type { Connection } from '@quorumlock/core';
import { type Address, type AddressMap, formatAddress } from './address.js';
import { ClientConnection, type Ended, type OpenAt } from './connection.js';

const GIVE_UP_MS = 3_000;

/** How to reach the servers that know who the primary is: Sentinels, or a cluster's members. */
export interface Discovery {
  /** The servers to ask first. */
  seeds(): Address[];
  addressMap: AddressMap | undefined;
  openAt: OpenAt;
}

/** Connections for asking servers who the primary is. They open on first use and end with `signal`. */
export function queryPool(openAt: OpenAt, signal: AbortSignal, ended?: Ended) {
  const entries = new Map<string, { ready: Promise<Connection>; end(cause: Error): void }>();
  signal.addEventListener('abort', () => {
    for (const { end } of entries.values()) end(signal.reason);
  });

  function connect(name: string, address: Address) {
    let end = (_cause: Error) => {};
    const ready = new Promise<Connection>((resolve, reject) => {
      end = (cause) => {
        if (entries.get(name)?.end === end) entries.delete(name);
        connection.close(cause);
        reject(cause);
      };
      const listener = { ready: () => resolve(connection), closed: end, message() {} };
      const connection = new ClientConnection(openAt(address), listener, ended);
    });
    entries.set(name, { ready, end });
    return { ready, end };
  }

  return async function ask<T>(address: Address, command: string, ...args: string[]): Promise<T> {
    signal.throwIfAborted();
    const name = formatAddress(address);
    const { ready, end } = entries.get(name) ?? connect(name, address);
    const timer = setTimeout(() => end(new Error(`${name} does not answer`)), GIVE_UP_MS).unref();
    return ready.then((it) => it.send(command, args) as T).finally(() => clearTimeout(timer));
  };
}

/** The first answer. If all fail, a server's refusal says more than a network error does. */
export function firstAnswer<T>(attempts: readonly Promise<T>[]): Promise<T> {
  return Promise.any(attempts).catch(({ errors }: { errors: Error[] }) => {
    const refusal = errors.find(({ message }) => /^[A-Z]{3,} /.test(message));
    throw refusal ?? errors[0] ?? new Error('The client lists no server to connect to');
  });
}

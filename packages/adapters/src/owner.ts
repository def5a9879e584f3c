const POLL_MS = 100;

/** The user's client, as far as its end matters. */
export interface Owner {
  client: object;
  ended(): boolean;
}

/**
 * Clients are polled, once for all their connections. Some emit nothing when they end, and on
 * node-redis removing a listener can detach the user's own.
 */
const watches = new WeakMap<object, { callbacks: Set<() => void>; timer: NodeJS.Timeout }>();

/** Calls `callback` when the client has ended, until `signal` aborts. */
export function onEnd({ client, ended }: Owner, signal: AbortSignal, callback: () => void): void {
  const callbacks = watches.get(client)?.callbacks ?? new Set();
  const check = () => {
    if (ended()) for (const each of callbacks) each();
  };
  const timer = watches.get(client)?.timer ?? setInterval(check, POLL_MS).unref();
  watches.set(client, { callbacks: callbacks.add(callback), timer });
  signal.addEventListener('abort', () => {
    callbacks.delete(callback);
    if (callbacks.size > 0) return;
    watches.delete(client);
    clearInterval(timer);
  });
}

export function clientEnded(): Error {
  const message = 'The Redis client that was passed in has been closed';
  return Object.assign(new Error(message), { code: 'CLIENT_ENDED' });
}

import type { Connection, ConnectionListener, Voter } from '@quorumlock/core';
import type { Owner } from './template.js';

const POLL_MS = 100;

/**
 * Clients are polled, once for all their connections. Some emit nothing when they end, and on
 * node-redis removing a listener can detach the user's own.
 */
const watches = new WeakMap<object, { enders: Set<() => void>; timer: NodeJS.Timeout }>();

function onEnd({ client, ended }: Owner, end: () => void): () => void {
  let watch = watches.get(client);
  if (!watch) {
    const enders = new Set<() => void>();
    const check = () => {
      if (ended()) for (const ender of enders) ender();
    };
    watch = { enders, timer: setInterval(check, POLL_MS).unref() };
    watches.set(client, watch);
  }
  const { enders, timer } = watch;
  enders.add(end);
  return () => {
    if (!enders.delete(end) || enders.size > 0) return;
    watches.delete(client);
    clearInterval(timer);
  };
}

function clientEnded(): Error {
  const message = 'The Redis client that was passed in has been closed';
  return Object.assign(new Error(message), { code: 'CLIENT_ENDED' });
}

function bind(owner: Owner, connect: Voter['connect'], listener: ConnectionListener): Connection {
  let open = true;
  const close = () => {
    open = false;
    unwatch();
    inner?.close();
  };
  const closed = (cause: Error) => {
    if (!open) return;
    close();
    listener.closed(cause);
  };
  const end = () => void Promise.resolve(clientEnded()).then(closed);
  const refuse = () => {
    end();
    return Promise.reject(clientEnded());
  };

  const inner = owner.ended()
    ? undefined
    : connect({ ready: () => listener.ready(), message: (text) => listener.message(text), closed });
  const unwatch = onEnd(owner, end);
  if (!inner) end();
  return {
    send: (command, args) => (inner && !owner.ended() ? inner.send(command, args) : refuse()),
    subscribe: (channel) => inner?.subscribe(channel) ?? refuse(),
    route: () => inner?.route?.(),
    close,
  };
}

/** Makes connections end with the user's client, and fail for as long as that stays ended. */
export function boundTo(owner: Owner | undefined, connect: Voter['connect']): Voter['connect'] {
  return owner ? (listener) => bind(owner, connect, listener) : connect;
}

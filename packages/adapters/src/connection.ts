import type { Writable } from 'node:stream';
import type { Connection, ConnectionListener } from '@quorumlock/core';
import { clientEnded, type Owner, onEnd } from './owner.js';

/** A connected client of any library. */
export interface Client extends Omit<Connection, 'close'> {
  /** Its socket, if the library writes each command by itself. */
  stream?: Writable;
}

/** What a client is given by the connection that it serves. */
export interface Scope {
  /** Aborts when the connection ends. The client must then end and reject what is unanswered. */
  signal: AbortSignal;
  fail(cause: Error): void;
  message(text: string): void;
}

/** Makes a new client, and resolves when commands may follow. */
export type Open = (scope: Scope) => Promise<Client>;

/** With these errors a server refuses the whole connection, whichever command gets them. */
const REFUSED = /^(DENIED|NOAUTH|ERR max number of clients)/;

/** Handles the failure of a command that a connection can do without. */
export function ignoreUnlessRefused(error: Error): undefined {
  if (REFUSED.test(error.message)) throw error;
}

/** A client's error can carry the login, and Redis repeats the arguments of an unknown AUTH. */
function withoutPassword(error: unknown): Error {
  const { message = String(error), code } = Object(error) as Partial<NodeJS.ErrnoException>;
  const text = message.replace(/,? with args beginning with.*/s, '') || code;
  return Object.assign(new Error(text), code && { code });
}

/** One client's life, as the engine sees it. It also ends with `owner`. */
export class ClientConnection implements Connection {
  readonly #life = new AbortController();
  readonly #listener: ConnectionListener;
  readonly #owner: Owner | undefined;
  /** Set from when it is ready until it ends. */
  #client: Client | undefined;
  #unanswered = 0;
  #corked: Writable | undefined;

  constructor(open: Open, listener: ConnectionListener, owner?: Owner) {
    const { signal } = this.#life;
    this.#listener = listener;
    this.#owner = owner;
    if (owner) onEnd(owner, signal, () => this.#fail(clientEnded()));
    const message = (text: string) => signal.aborted || listener.message(text);
    Promise.resolve()
      .then(async () => {
        signal.throwIfAborted();
        if (owner?.ended()) throw clientEnded();
        const client = await open({ signal, fail: this.#fail, message });
        signal.throwIfAborted();
        this.#client = client;
        listener.ready();
      })
      .catch(this.#fail);
  }

  /** A lone command leaves at once. Those behind it leave at the end of the tick, in one write. */
  send(command: string, args: readonly string[]): Promise<unknown> {
    const client = this.#client;
    if (!client || this.#owner?.ended()) return this.#refuse();
    if (this.#unanswered++ > 0 && client.stream && !this.#corked && args.length <= 32) {
      this.#corked = client.stream;
      this.#corked.cork();
      setImmediate(this.#flush);
    }
    const reply = client.send(command, args).then(this.#answered, this.#rejected);
    if (args.length > 32) this.#flush();
    return reply;
  }

  subscribe(channel: string): Promise<unknown> {
    return this.#client?.subscribe(channel) ?? this.#refuse();
  }

  unsubscribe(channel: string): Promise<unknown> {
    return this.#client?.unsubscribe(channel) ?? this.#refuse();
  }

  close(cause = new Error('The connection was closed')): void {
    this.#client = undefined;
    this.#life.abort(cause);
  }

  #refuse(): Promise<never> {
    if (this.#owner?.ended()) return Promise.reject(clientEnded());
    return Promise.reject(this.#life.signal.reason ?? new Error('Not connected'));
  }

  readonly #flush = (): void => {
    this.#corked?.uncork();
    this.#corked = undefined;
  };

  readonly #answered = (reply: unknown): unknown => {
    this.#unanswered--;
    return reply;
  };

  readonly #rejected = (error: Error): never => {
    this.#answered(undefined);
    if (REFUSED.test(error.message)) this.#fail(error);
    throw this.#life.signal.reason ?? error;
  };

  readonly #fail = (error: unknown): void => {
    if (this.#life.signal.aborted) return;
    const cause = withoutPassword(error);
    this.close(cause);
    this.#listener.closed(cause);
  };
}

import { once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import type { Connection } from '@quorumlock/core';
// Only the decoder: the client's queues, retries and conversions cost more than a lone lock does.
import { Decoder } from 'ioredis/built/resp/decoder.js';
import type { Credentials, Server } from './server.js';

const KEEP_ALIVE_MS = 30_000;
const AS_TEXT = {};
/** A server that turns a connection away says why at once, which is no answer to any command. */
const TURNED_AWAY = /^(DENIED|ERR max number of clients)/;
/** Every socket reads into this, where a stream would allocate as much for each reply. */
const inbox = Buffer.allocUnsafe(65_536);

const closedError = () => new Error('The connection was closed');

/** A batch goes to every node in turn, and is encoded only for the first. */
let latest: { name: string; args: unknown; bytes: Buffer } | undefined;

function toText(name: string, args: readonly string[]): string {
  let text = `*${args.length + 1}\r\n$${name.length}\r\n${name}\r\n`;
  for (const arg of args) text += `$${Buffer.byteLength(arg)}\r\n${arg}\r\n`;
  return text;
}

function encode(name: string, args: readonly string[]): Buffer {
  if (latest?.args !== args || latest.name !== name) {
    latest = { name, args, bytes: Buffer.from(toText(name, args)) };
  }
  return latest.bytes;
}

interface WireListener {
  ready(): void;
  closed(cause: Error): void;
  message(text: string, channel: string): void;
  /** Something has arrived. */
  heard?(): void;
}

function dial({ host, port, path, family, tls }: Server, read: (chunk: Buffer) => void): Socket {
  const callback = (length: number) => {
    // A copy, as the decoder keeps the start of a reply that is not yet whole.
    read(Buffer.from(inbox.subarray(0, length)));
    return true;
  };
  const options = {
    ...(path ? { path } : { host, port, family }),
    onread: { buffer: inbox, callback },
  };
  if (!tls) return connect(options);
  return connectTls({ ...options, servername: isIP(host) ? undefined : host, ...tls });
}

/** One socket to one server. Every adapter's traffic goes through this. */
export class Wire implements Connection {
  readonly #listener: WireListener;
  readonly #life = new AbortController();
  /** Oldest first. */
  readonly #unanswered: { resolve(reply: unknown): void; reject(error: Error): void }[] = [];
  /** Until it is closed. */
  #socket: Socket | undefined;
  #subscribed = false;
  /** Commands that are not written yet. */
  #gathered = '';

  constructor(server: Server, listener: WireListener) {
    this.#listener = listener;
    this.#open(server).catch(this.#fail);
  }

  get awaitsReply(): boolean {
    return this.#unanswered.length > 0;
  }

  /** With `gather`, a command behind others leaves at the end of this tick, in one write for all. */
  send(command: string, args: readonly string[], gather = false): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.#socket) throw closedError();
      if (this.#gathered || (gather && this.awaitsReply)) {
        if (!this.#gathered) process.nextTick(this.#flush);
        this.#gathered += toText(command, args);
      } else {
        this.#socket.write(encode(command, args));
      }
      this.#unanswered.push({ resolve, reject });
    });
  }

  subscribe(channel: string): Promise<unknown> {
    return this.send('subscribe', [channel]);
  }

  close(cause?: Error): void {
    this.#life.abort();
    this.#socket?.destroy();
    this.#socket = undefined;
    for (const { reject } of this.#unanswered.splice(0)) {
      reject(cause ?? closedError());
    }
  }

  async #open(server: Server): Promise<void> {
    const { signal } = this.#life;
    let renewed: Credentials | undefined;
    let greeted = false;
    const renew = (next: Credentials) => {
      if (greeted) this.#logIn(next).catch(this.#fail);
      else renewed = next;
    };
    const credentials = (await server.login?.(renew, signal)) ?? server;
    if (signal.aborted) return;
    const socket = server.dial ? await server.dial() : dial(server, this.#read);
    this.#socket = socket.unref().on('error', this.#fail);
    if (signal.aborted) return this.close();
    if (socket.destroyed) throw socket.errored ?? closedError();
    socket.on('data', this.#read).on('close', () => this.#fail(closedError()));
    // A custom connector's may be paused.
    socket.setNoDelay(true).setKeepAlive(true, KEEP_ALIVE_MS).resume();

    const { db, tls, connectionName } = server;
    // No password leaves before the certificate is checked.
    if (socket.connecting) await once(socket, tls ? 'secureConnect' : 'connect', { signal });
    greeted = true;
    await this.#logIn(renewed ?? credentials);
    await Promise.all([
      db && this.send('select', [String(db)]),
      connectionName && this.send('client', ['setname', String(connectionName)]).catch(() => {}),
    ]);
    if (!signal.aborted) this.#listener.ready();
  }

  async #logIn({ username, password }: Credentials): Promise<void> {
    if (!username && !password) return;
    // A config file makes a number of a password of digits, and ioredis accepts that.
    const login = (username ? [username, password ?? ''] : [password]).map(String);
    try {
      await this.send('auth', login);
    } catch (error) {
      // Clients put up with a password that the server does not ask for, and so must this.
      if (!/no password is set|without any password/.test((error as Error).message)) throw error;
    }
  }

  readonly #decoder = new Decoder({
    getTypeMapping: () => AS_TEXT,
    onReply: (reply) => {
      this.#subscribed ||= reply?.[0] === 'subscribe';
      if (!this.#subscribed || reply[0] !== 'message') this.#unanswered.shift()?.resolve(reply);
      else if (this.#socket) this.#listener.message(reply[2], reply[1]);
    },
    onErrorReply: (error) => {
      const asked = TURNED_AWAY.test(error.message) ? undefined : this.#unanswered.shift();
      (asked?.reject ?? this.#fail)(error);
    },
    onPush: () => {},
  });

  readonly #flush = (): void => {
    if (this.#gathered) this.#socket?.write(this.#gathered);
    this.#gathered = '';
  };

  readonly #read = (chunk: Buffer): void => {
    // Fake timers stop `nextTick`.
    this.#flush();
    this.#listener.heard?.();
    try {
      this.#decoder.write(chunk);
    } catch (error) {
      this.#fail(new Error(`It does not answer as Redis does: ${(error as Error).message}`));
    }
  };

  readonly #fail = (error: Error): void => {
    if (this.#life.signal.aborted) return;
    this.close(error);
    this.#listener.closed(error);
  };
}

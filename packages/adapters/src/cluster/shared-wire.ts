import { ClientConnection, type Open } from '../connection.js';

const TICK_MS = 200;

interface SharedWireListener {
  /** Called again and again while a reply is overdue. */
  silent(silentMs: number): void;
  closed(cause: Error): void;
  message?(text: string, channel: string): void;
}

/** A wire for several callers. They can wait for it to open, and it notices a silent server. */
export class SharedWire {
  /** Rejects if it closes first. */
  readonly ready: Promise<void>;
  readonly #wire: ClientConnection;
  readonly #timer: NodeJS.Timeout;
  readonly #listener: SharedWireListener;
  #refuse: ((cause: Error) => void) | undefined;
  #opened = false;
  #ticks = 0;
  #unanswered = 0;

  constructor(open: Open, listener: SharedWireListener) {
    let opened: () => void;
    this.ready = new Promise((resolve, reject) => {
      opened = resolve;
      this.#refuse = reject;
    });
    this.ready.catch(() => {});
    this.#listener = listener;
    this.#wire = new ClientConnection(open, {
      ready: () => {
        this.#opened = true;
        this.#ticks = 0;
        opened();
      },
      closed: (cause) => this.end(cause),
      message: (text, channel = '') => listener.message?.(text, channel),
    });
    this.#timer = setInterval(() => {
      const awaited = !this.#opened || this.#unanswered > 0;
      if (awaited && ++this.#ticks > 1) listener.silent(this.silentMs);
    }, TICK_MS).unref();
  }

  get ended(): boolean {
    return !this.#refuse;
  }

  /** For at least this long a reply has been awaited and none has come. */
  get silentMs(): number {
    return Math.max(this.#ticks - 1, 0) * TICK_MS;
  }

  send(command: string, args: readonly string[]): Promise<unknown> {
    this.#unanswered++;
    const reply =
      command === 'subscribe' || command === 'unsubscribe'
        ? this.#wire[command](String(args[0]))
        : this.#wire.send(command, args);
    return reply.finally(() => {
      this.#unanswered--;
      this.#ticks = 0;
    });
  }

  /** Closes it and tells the listener, once. */
  end(cause = new Error('The connection was closed')): void {
    const refuse = this.#refuse;
    if (!refuse) return;
    this.#refuse = undefined;
    clearInterval(this.#timer);
    this.#wire.close();
    refuse(cause);
    this.#listener.closed(cause);
  }
}

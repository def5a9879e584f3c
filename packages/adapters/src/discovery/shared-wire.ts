import type { Server } from '../server.js';
import { Wire } from '../wire.js';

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
  readonly #wire: Wire;
  readonly #timer: NodeJS.Timeout;
  readonly #listener: SharedWireListener;
  #refuse: ((cause: Error) => void) | undefined;
  #opened = false;
  #ticks = 0;

  constructor(server: Server, listener: SharedWireListener) {
    let opened: () => void;
    this.ready = new Promise((resolve, reject) => {
      opened = resolve;
      this.#refuse = reject;
    });
    this.ready.catch(() => {});
    this.#listener = listener;
    this.#wire = new Wire(server, {
      ready: () => {
        this.#opened = true;
        this.#ticks = 0;
        opened();
      },
      heard: () => {
        this.#ticks = 0;
      },
      closed: (cause) => this.end(cause),
      message: (text, channel) => listener.message?.(text, channel),
    });
    this.#timer = setInterval(() => {
      const awaited = !this.#opened || this.#wire.awaitsReply;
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
    return this.#wire.send(command, args, true);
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

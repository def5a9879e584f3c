import type { Runtime } from '../runtime/runtime.js';

/** Keeps the process alive while a call of the user's is in progress, and for nothing else. */
export class KeepAlive {
  readonly #set: (on: boolean) => void;
  #calls = 0;
  #closed = false;

  constructor(runtime: Runtime) {
    this.#set = runtime.keepAlive();
  }

  begin(): void {
    if (this.#calls++ === 0 && !this.#closed) this.#set(true);
  }

  end(): void {
    if (--this.#calls === 0) this.#set(false);
  }

  async during<T>(work: Promise<T>): Promise<T> {
    this.begin();
    try {
      return await work;
    } finally {
      this.end();
    }
  }

  close(): void {
    this.#closed = true;
    this.#set(false);
  }
}

import { LockConfigError } from './errors.js';
import { show } from './options.js';
import type { LockEvents } from './types.js';

type Listener<E extends keyof LockEvents> = (event: LockEvents[E]) => unknown;

/** Listeners that cannot harm a lock: what they throw or reject with is dropped. */
export class Events {
  readonly #listeners: { [E in keyof LockEvents]: Listener<E>[] } = {
    acquired: [],
    released: [],
    lost: [],
    node: [],
  };

  on<E extends keyof LockEvents>(name: E, listener: Listener<E>): () => void {
    if (!Object.hasOwn(this.#listeners, name)) {
      const names = Object.keys(this.#listeners).join(', ');
      throw new LockConfigError(`on() takes one of ${names}; got ${show(name)}.`);
    }
    if (typeof listener !== 'function') {
      throw new LockConfigError(`on() needs a function to call; got ${show(listener)}.`);
    }
    const listeners: Listener<E>[] = this.#listeners[name];
    const entry: Listener<E> = (event) => listener(event);
    listeners.push(entry);
    return () => {
      if (listeners.includes(entry)) listeners.splice(listeners.indexOf(entry), 1);
    };
  }

  close(): void {
    for (const listeners of Object.values(this.#listeners)) listeners.length = 0;
  }

  /** Lets the hot path skip building an event that nobody wants. */
  wants(name: keyof LockEvents): boolean {
    return this.#listeners[name].length > 0;
  }

  /** Listeners run from a promise callback, so one that calls back in meets no half-made change. */
  emit<E extends keyof LockEvents>(name: E, event: LockEvents[E]): void {
    for (const listener of this.#listeners[name]) {
      Promise.resolve(event)
        .then(listener)
        .catch(() => {});
    }
  }
}

import type { Runtime, Timer } from './runtime.js';

/** A timer that can be set again. It has one callback at a time. */
export class Timeout {
  #timer: Timer | undefined;
  #dueMs = Infinity;

  constructor(protected readonly runtime: Runtime) {}

  get isSet(): boolean {
    return this.#dueMs < Infinity;
  }

  set(delayMs: number, callback: () => void): void {
    this.clear();
    this.#dueMs = this.runtime.monotonicMs() + delayMs;
    this.#timer = this.runtime.setTimer(() => {
      this.#dueMs = Infinity;
      callback();
    }, delayMs);
  }

  /** As `set`, unless it is due sooner already. */
  setSooner(delayMs: number, callback: () => void): void {
    if (this.runtime.monotonicMs() + delayMs < this.#dueMs) this.set(delayMs, callback);
  }

  clear(): void {
    if (this.isSet) this.runtime.clearTimer(this.#timer);
    this.#dueMs = Infinity;
  }
}

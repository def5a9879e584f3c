import type { Runtime } from './runtime.js';

/** Lets one task wait until something has become true. Whoever changes it calls `notify`. */
export class Condition {
  #check: (() => void) | undefined;

  notify(): void {
    this.#check?.();
  }

  /** Resolves when `isMet`, or after `limitMs`. */
  wait(runtime: Runtime, isMet: () => boolean, limitMs: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = () => {
        runtime.clearTimer(timer);
        this.#check = undefined;
        resolve();
      };
      const timer = runtime.setTimer(finish, limitMs);
      this.#check = () => isMet() && finish();
      this.notify();
    });
  }
}

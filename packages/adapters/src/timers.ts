import { throwIfAborted } from './aborted.js';

/** A wait that does not keep the process alive. */
export function pause(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, ms, undefined).unref());
}

/** Repeats a task until `signal` aborts, and does not keep the process alive. */
export function every(ms: number, signal: AbortSignal, task: () => void): void {
  throwIfAborted(signal);
  const timer = setInterval(task, ms).unref();
  signal.addEventListener('abort', () => clearInterval(timer));
}

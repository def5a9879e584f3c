import type { Fault } from '../protocol/fault.js';
import { type Runtime, setDeadline, type Timer } from '../runtime/runtime.js';
import type { Session } from './session.js';

/** Calls in flight to one server. More wait here, where they can still be given up unsent. */
const MOST_IN_FLIGHT = 256;

/** How a call ended. If it failed but was `sent`, it may have run, or may still. */
export type Result<T> =
  | { readonly value: T; readonly fault?: undefined }
  | { readonly value?: undefined; readonly fault: Fault; readonly sent: boolean };

export interface Call {
  work(session: Session): Promise<unknown>;
  end(result: Result<unknown>): void;
  /** When it was queued, and later when it was sent. */
  sinceMs: number;
}

/** The open calls to one server, oldest first, and the watch on how long that one has waited. */
export class Calls {
  readonly #queued: Call[] = [];
  readonly #inFlight: Call[] = [];
  #watch: Timer | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly timeoutMs: number,
    private readonly onSilence: () => void,
  ) {}

  add(work: Call['work'], end: Call['end']): void {
    this.#queued.push({ work, end, sinceMs: this.runtime.monotonicMs() });
    if (!this.#watch) this.#checkIn(this.timeoutMs);
  }

  /** Takes the next call to send, if there is one and room for it. */
  takeNext(): Call | undefined {
    const call = this.#inFlight.length < MOST_IN_FLIGHT ? this.#queued.shift() : undefined;
    if (!call) return undefined;
    call.sinceMs = this.runtime.monotonicMs();
    this.#inFlight.push(call);
    return call;
  }

  /** Does nothing for a call that has been given up. */
  finish(call: Call, result: Result<unknown>): void {
    const position = this.#inFlight.indexOf(call);
    if (position < 0) return;
    if (position === 0) this.#inFlight.shift();
    else this.#inFlight.splice(position, 1);
    call.end(result);
  }

  giveUp(fault: Fault): void {
    this.runtime.clearTimer(this.#watch);
    this.#watch = undefined;
    for (const call of this.#inFlight.splice(0)) call.end({ fault, sent: true });
    for (const call of this.#queued.splice(0)) call.end({ fault, sent: false });
  }

  #checkIn(delayMs: number, mayExcuse = true): void {
    const { runtime, timeoutMs } = this;
    const dueMs = runtime.monotonicMs() + delayMs;
    const check = () => {
      if (this.#watch !== watch) return;
      this.#watch = undefined;
      const oldest = this.#inFlight[0] ?? this.#queued[0];
      if (!oldest) return;
      const nowMs = runtime.monotonicMs();
      const leftMs = oldest.sinceMs + timeoutMs - nowMs;
      if (leftMs > 0) this.#checkIn(leftMs);
      // This timer is late, so this process has stalled. That may have kept the call from leaving.
      else if (mayExcuse && nowMs - dueMs > timeoutMs / 10) this.#checkIn(timeoutMs / 2, false);
      else this.onSilence();
    };
    const watch = setDeadline(runtime, check, delayMs);
    this.#watch = watch;
  }
}

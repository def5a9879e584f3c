import pLimit from 'p-limit';
import { type Runtime, setDeadline, type Timer } from '../runtime.js';
import type { Fault } from './fault.js';
import type { Node } from './node.js';
import type { Session } from './session.js';

/** Script calls in flight to one node. */
export const MOST_IN_FLIGHT = 16;
/** So many of those turns are kept for calls that need not queue, as asking for one takes long. */
const KEPT_TURNS = 2;
/** Calls that may wait for a turn on a node that lags behind the majority. */
export const MOST_QUEUED = 64;

/** Work for one node. Exactly one of `answered` and `failed` is called. */
export interface Call {
  run(session: Session, node: Node): Promise<unknown>;
  answered(node: Node, reply: unknown): void;
  failed(node: Node, fault: Fault, sent: boolean): void;
}

export interface OpenCall {
  readonly call: Call;
  readonly atMs: number;
  sent: boolean;
}

const newTurns = () => ({ kept: KEPT_TURNS, limit: pLimit(MOST_IN_FLIGHT - KEPT_TURNS) });

/** The open calls of one node, oldest first, and the watch on how long that one has waited. */
export class Calls {
  /** How long the latest call took. */
  tookMs = 0;
  readonly #open: OpenCall[] = [];
  #turns = newTurns();
  #watch: Timer | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly timeoutMs: number,
    private readonly onSilence: () => void,
  ) {}

  get size(): number {
    return this.#open.length;
  }

  /** `perform` runs when the call has a turn, and holds the turn until it settles. */
  add(call: Call, perform: (open: OpenCall) => Promise<void>): void {
    const open = { call, atMs: this.runtime.monotonicMs(), sent: false };
    const turns = this.#turns;
    const isNext = this.#open.at(-1)?.sent ?? true;
    this.#open.push(open);
    if (!this.#watch) this.#checkIn(this.timeoutMs);
    if (isNext && turns.kept > 0) {
      turns.kept--;
      void perform(open).then(() => turns.kept++);
    } else {
      void turns.limit(perform, open);
    }
  }

  has(open: OpenCall): boolean {
    return this.#open.includes(open);
  }

  /** Returns `false` if it had been given up. */
  finish(open: OpenCall): boolean {
    const position = this.#open.indexOf(open);
    if (position < 0) return false;
    if (position === 0) this.#open.shift();
    else this.#open.splice(position, 1);
    this.tookMs = this.runtime.monotonicMs() - open.atMs;
    return true;
  }

  /** Those in flight keep their turns, unless their connection is gone. */
  giveUp(connectionGone: boolean): OpenCall[] {
    this.#turns.limit.clearQueue();
    if (connectionGone) this.#turns = newTurns();
    this.runtime.clearTimer(this.#watch);
    this.#watch = undefined;
    return this.#open.splice(0);
  }

  #checkIn(delayMs: number, mayExcuse = true): void {
    const { runtime, timeoutMs } = this;
    const dueMs = runtime.monotonicMs() + delayMs;
    const check = () => {
      if (this.#watch !== watch) return;
      this.#watch = undefined;
      const oldest = this.#open[0];
      if (!oldest) return;
      const nowMs = runtime.monotonicMs();
      const leftMs = oldest.atMs + timeoutMs - nowMs;
      if (leftMs > 0) this.#checkIn(leftMs);
      // A stall of this process may have kept the call from being sent.
      else if (mayExcuse && nowMs - dueMs > timeoutMs / 10) this.#checkIn(timeoutMs / 2, false);
      else this.onSilence();
    };
    const watch = setDeadline(runtime, check, delayMs);
    this.#watch = watch;
  }
}

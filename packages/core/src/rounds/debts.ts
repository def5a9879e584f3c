import { MOST_IN_FLIGHT } from '../nodes/calls.js';
import type { Node } from '../nodes/node.js';
import type { Runtime, Timer } from '../runtime.js';
import { Round } from './round.js';

/** Kept for one node. The keys of any more are left to expire. */
const MOST_OWED = 10_000;
const MOST_AT_ONCE = 1000;
const AFTER_FAILURE_MS = 200;
const AFTER_OVERTAKING_MS = 5;

/** Releases and rollbacks that a node missed, and gets again. */
export class Debts {
  readonly #owed = new Map<Node, Round[]>();
  readonly #timers = new Map<Node, Timer>();

  constructor(
    private readonly runtime: Runtime,
    private readonly submit: (round: Round, node: Node) => void,
  ) {}

  get idle(): boolean {
    return this.#owed.size === 0;
  }

  readonly owe = (node: Node, round: Round, failed: boolean): void => {
    const owed = this.#owed.get(node) ?? [];
    this.#owed.set(node, owed);
    if (owed.length < MOST_OWED) owed.push(round);
    this.#repayIn(node, failed ? AFTER_FAILURE_MS : AFTER_OVERTAKING_MS);
  };

  /** For a node with a fault, this is called when it is back. */
  repay(node: Node): void {
    const owed = this.#owed.get(node);
    this.runtime.clearTimer(this.#timers.get(node));
    this.#timers.delete(node);
    if (!owed || node.fault) return;
    const room = node.calls.size < MOST_IN_FLIGHT ? MOST_AT_ONCE : 0;
    const nowMs = this.runtime.monotonicMs();
    for (const { verb, claim, ttlMs, since, from, clears } of owed.splice(0, room)) {
      // What is left of `minHoldMs` has shrunk meanwhile.
      const leftMs = Math.max(0, Math.ceil(ttlMs - (nowMs - since.monotonicMs)));
      this.submit(Object.assign(new Round(verb, claim, leftMs), { from, clears }), node);
    }
    if (owed.length === 0) this.#owed.delete(node);
    else this.#repayIn(node, AFTER_OVERTAKING_MS);
  }

  #repayIn(node: Node, delayMs: number): void {
    if (node.fault || this.#timers.has(node)) return;
    this.#timers.set(
      node,
      this.runtime.setTimer(() => this.repay(node), delayMs),
    );
  }
}

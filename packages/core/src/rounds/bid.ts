import type { Context } from '../context.js';
import type { Node } from '../nodes/node.js';
import type { Terms } from '../options.js';
import type { Standing } from '../rules/suspicion.js';
import { setDeadline, type Timer } from '../runtime.js';
import { type Claim, type Note, Round } from './round.js';

/** A bid's wait comes off the lease, and may take no more than a twentieth of it. */
const SHORTEST_LEASE_MS = 200;
/** The node's clock and the timers count whole milliseconds. */
const SLACK_MS = 2;

/** Whether such a lock can go from a release straight to a bid. */
export function suitsBids(
  { group, wakeups }: Context,
  { kind, resources, terms }: Pick<Claim, 'kind' | 'resources'> & { terms: Terms },
): boolean {
  return (
    kind === 'exclusive' &&
    resources.length === 1 &&
    terms.minHoldMs === 0 &&
    Math.min(terms.ttlMs, terms.maxHoldMs) >= SHORTEST_LEASE_MS &&
    wakeups.reliable &&
    // Those votes count only after a further command on the voter's own connection.
    !group.nodes.some(({ voter, session }) => voter.replicas || session?.infoArg === 'none')
  );
}

/** Asks the next in line for a bid, through one node that granted. The holder's own work goes first. */
export function cueNext({ group, batcher, runtime }: Context, { claim, granted }: Round): void {
  const node = group.nodes.find(({ bit }) => granted & bit);
  runtime.afterIo(() => claim.ended || batcher.submit(new Round('cue', claim, 0), node));
}

/**
 * A vote that the nodes keep until the lock is released, which saves the first in line a round
 * trip. A node's grant counts once it has both replied that it keeps the bid and sent the message.
 */
export class Bid {
  /** By node index: what is in the way there. */
  readonly #kept: (Note | undefined)[] = [];
  /** By node index. A message can overtake the reply. */
  readonly #told: (Standing | 'passed over' | undefined)[] = [];
  readonly #timers: Timer[] = [];
  #over = false;

  constructor(
    private readonly context: Context,
    readonly round: Round,
  ) {
    context.wakeups.expect(this);
  }

  /** Whether a node may have granted it unheard. */
  get wasKept(): boolean {
    return this.#kept.length > 0;
  }

  kept(node: Node, note: Note, forMs: number): void {
    this.#kept[node.index] = note;
    this.#settle(node);
    if (this.#over) return;
    // Each node has its own deadline, as their replies can be far apart.
    const lapse = () => this.told(node, 'passed over');
    this.#timers.push(setDeadline(this.context.runtime, lapse, forMs + SLACK_MS));
  }

  told(node: Node, news: Standing | 'passed over'): void {
    this.#told[node.index] ??= news;
    this.#settle(node);
  }

  /** From now on, a node that keeps the bid has refused. */
  end(): void {
    if (this.#over) return;
    const { runtime, wakeups, group } = this.context;
    this.#over = true;
    for (const timer of this.#timers) runtime.clearTimer(timer);
    wakeups.dismiss(this);
    for (const node of group.nodes) this.#settle(node);
  }

  #settle(node: Node): void {
    const { round } = this;
    const note = this.#kept[node.index];
    const news = this.#told[node.index];
    if (!note || round.answered & node.bit) return;
    if (typeof news === 'object') {
      round.grant(node, node.witness.correct(news, round.since.monotonicMs), 0, node.settings);
    } else if (news || this.#over) {
      round.deny(node, note);
    }
  }
}

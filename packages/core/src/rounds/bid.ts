import type { Context } from '../context.js';
import type { Group } from '../nodes/group.js';
import type { Node } from '../nodes/node.js';
import type { Terms } from '../options.js';
import type { Standing } from '../rules/suspicion.js';
import { setDeadline, type Timer } from '../runtime.js';
import { type Claim, type Note, Round } from './round.js';

/** A bid's wait comes off the lease, and may take no more than a twentieth of it. */
const SHORTEST_LEASE_MS = 200;
/** The node's clock and the timers count whole milliseconds. */
const SLACK_MS = 2;
/** Nodes that are farther apart than this keep a bid at different times, and so split it. */
const MOST_SPREAD_MS = 5;

function answerTogether({ nodes, majority }: Group): boolean {
  const times = nodes.map(({ calls, fault }) => (fault ? Infinity : calls.tookMs));
  const limitMs = Math.min(...times) + MOST_SPREAD_MS;
  return times.filter((ms) => ms < limitMs).length >= majority;
}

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
    answerTogether(group) &&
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
  #timer: Timer | undefined;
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

  /** Whether some nodes kept it, and all of those have answered. */
  get isSpent(): boolean {
    return this.wasKept && this.#kept.every((_, index) => this.round.answered & (1 << index));
  }

  kept(node: Node, note: Note, forMs: number): void {
    const { runtime } = this.context;
    this.#kept[node.index] = note;
    if (!this.#over) this.#timer ??= setDeadline(runtime, () => this.end(), forMs + SLACK_MS);
    this.#settle(node);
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
    runtime.clearTimer(this.#timer);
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

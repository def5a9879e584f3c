import { toFault } from '../nodes/fault.js';
import type { Group } from '../nodes/group.js';
import type { Node } from '../nodes/node.js';
import type { Bid } from '../rounds/bid.js';
import { toStanding } from '../rules/suspicion.js';
import type { Tokens } from '../rules/tokens.js';
import type { Runtime, Timer } from '../runtime.js';
import type { Connection } from '../voter.js';

/** Subscriptions outlast their last waiter this long, as the next one is often close behind. */
const LINGER_MS = 1000;
const RETRY_MS = 250;
const RETRY_DENIED_MS = 30_000;

/** Called when the lock is free, or with `true` when its new holder asks for a bid. */
type Wake = (cued: boolean) => void;

/** Hears what the nodes tell this process's places that are first in their lines. */
export class Wakeups {
  readonly #places = new Map<string, Wake>();
  /** By place. */
  readonly #bids = new Map<string, Bid>();
  readonly #connections = new Map<Node, Connection>();
  readonly #retryAtMs = new Map<Node, number>();
  readonly #listening = new Set<Node>();
  #linger: Timer | undefined;
  #idleSinceMs = 0;

  constructor(
    private readonly group: Group,
    private readonly runtime: Runtime,
    private readonly tokens: Tokens,
    private readonly clientId: string,
  ) {}

  /** Whether a release by this library is sure to be heard. */
  get reliable(): boolean {
    return this.#listening.size >= this.group.majority;
  }

  get idle(): boolean {
    return this.#connections.size === 0;
  }

  /** Called with each try of a waiter, which also mends broken subscriptions. */
  watch(placeId: string, wake: Wake): void {
    this.#places.set(placeId, wake);
    const nowMs = this.runtime.monotonicMs();
    for (const node of this.group.nodes) {
      const due = (this.#retryAtMs.get(node) ?? -Infinity) <= nowMs;
      if (due && !node.fault && !this.#connections.has(node)) this.#subscribe(node);
    }
  }

  forget(placeId: string): void {
    if (!this.#places.delete(placeId) || this.#places.size > 0) return;
    this.#idleSinceMs = this.runtime.monotonicMs();
    this.#linger ??= this.runtime.setTimer(this.#closeIfIdle, LINGER_MS);
  }

  expect(bid: Bid): void {
    this.#bids.set(bid.round.placeId, bid);
  }

  dismiss(bid: Bid): void {
    if (this.#bids.get(bid.round.placeId) === bid) this.#bids.delete(bid.round.placeId);
  }

  readonly #closeIfIdle = (): void => {
    const leftMs = this.#idleSinceMs + LINGER_MS - this.runtime.monotonicMs();
    this.#linger = undefined;
    if (this.#places.size > 0) return;
    if (leftMs > 0) this.#linger = this.runtime.setTimer(this.#closeIfIdle, leftMs);
    else this.close();
  };

  /** A subscriber sends nothing, so it learns of a dead link only from the node's other connection. */
  reset(node: Node): void {
    this.#connections.get(node)?.close();
    this.#connections.delete(node);
    this.#listening.delete(node);
  }

  close(): void {
    this.runtime.clearTimer(this.#linger);
    this.#linger = undefined;
    for (const node of this.group.nodes) this.reset(node);
  }

  #subscribe(node: Node): void {
    const isCurrent = () => this.#connections.get(node) === connection;
    const closed = (cause: unknown) => {
      if (!isCurrent()) return;
      const retryMs = toFault(cause).problem === 'unreachable' ? RETRY_MS : RETRY_DENIED_MS;
      this.#retryAtMs.set(node, this.runtime.monotonicMs() + retryMs);
      this.reset(node);
    };
    const subscribed = () => {
      if (!isCurrent()) return;
      this.#listening.add(node);
      if (this.#listening.size !== this.group.majority) return;
      // A release may have gone unheard until now.
      for (const wake of [...this.#places.values()]) wake(false);
    };
    const connection: Connection = node.voter.connect({
      ready: () => {
        connection.subscribe(node.space.channel(this.clientId)).then(subscribed, closed);
      },
      closed,
      message: (text) => this.#hear(node, text),
    });
    this.#connections.set(node, connection);
  }

  #hear(node: Node, text: string): void {
    const words = text.split(' ');
    const news = words[0] === 'granted' || words[0] === 'cue' ? words.shift() : 'free';
    const [placeId = '', token, ...said] = words;
    const bid = this.#bids.get(placeId);
    // No two bids of a process have the same token.
    if (news === 'granted' && bid?.round.lastToken === Number(token)) {
      bid.told(node, toStanding(said.length === 1 ? Number(said[0]) : said));
      return;
    }
    // A grant that comes too late is rolled back, and so says that the lock is free.
    const wake = this.#places.get(placeId);
    if (wake && Number.isSafeInteger(Number(token))) this.tokens.observe(Number(token));
    wake?.(news === 'cue');
    if (news === 'free') bid?.told(node, 'passed over');
  }
}

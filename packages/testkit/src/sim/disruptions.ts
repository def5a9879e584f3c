import type { SimClient } from './client.js';
import type { SimNode } from './node.js';
import type { World } from './world.js';

/**
 * What a fault does to a client's standing with a node.
 * - `slow`: things take longer, but a subscription stays.
 * - `severed`: subscriptions end. `restart` is the same, for a node that is down meanwhile.
 * - `unseen`: subscriptions end without a sign, so only the client's next vote can show it.
 */
export type Effect = 'slow' | 'severed' | 'restart' | 'unseen';

export interface Disruption {
  readonly effect: Effect;
  /** None if it strikes every client, or every node. */
  readonly client?: SimClient;
  readonly nodes?: readonly SimNode[];
  readonly fromMs: number;
  readonly toMs: number;
}

/** A subscriber that has failed three times in a row pauses this long. */
const BACKOFF_MS = 150;

/**
 * Knows when a holder may have been cut off. It goes by the faults alone. If it asked who is
 * subscribed, it would excuse an engine that never subscribes.
 */
export class Disruptions {
  private readonly all: Disruption[] = [];

  constructor(private readonly world: World) {}

  /** One starts now. */
  note(effect: Effect, forMs: number, on: Pick<Disruption, 'client' | 'nodes'>): void {
    const fromMs = this.world.time.nowMs;
    this.all.push({ effect, ...on, fromMs, toMs: fromMs + forMs });
  }

  /**
   * The client sends its first lock of a partition over a connection. It has waited for its
   * subscription for a third of `nodeTimeoutMs` at most, so a fault that long has left it without.
   */
  firstLock(client: SimClient, node: SimNode): void {
    const { setup, time } = this.world;
    const slow = this.since(time.nowMs, client, node).filter(({ effect }) => effect === 'slow');
    const slowMs = slow.reduce((sum, it) => sum + it.toMs - it.fromMs, this.tripsMs);
    const waitedMs = (setup.options?.nodeTimeoutMs ?? 0) / 3;
    if (slow[0] && slowMs >= waitedMs) this.note('severed', 0, { client, nodes: [node] });
  }

  /** Those that the client may not have got over by that moment, and all later ones, oldest first. */
  since(sinceMs: number, client: SimClient, node?: SimNode): Disruption[] {
    const own = this.all.filter(
      (it) => (it.client ?? client) === client && (!node || (it.nodes?.includes(node) ?? true)),
    );
    return own.filter((it) => this.overAtMs(it, own) >= sinceMs);
  }

  /** Time for a new connection, its subscription and a reclaim, on a healthy link. */
  get tripsMs(): number {
    return 12 * (this.world.setup.latencyMs ?? 1);
  }

  /** A subscription that has ended is not back until the link is quick again. */
  private overAtMs({ effect, toMs }: Disruption, others: readonly Disruption[]): number {
    if (effect === 'slow') return toMs + this.tripsMs;
    let overMs = toMs + BACKOFF_MS + this.tripsMs;
    for (const other of others) {
      const holdsUp = other.effect === 'slow' && other.fromMs <= overMs;
      if (holdsUp) overMs = Math.max(overMs, other.toMs + this.tripsMs);
    }
    return overMs;
  }
}

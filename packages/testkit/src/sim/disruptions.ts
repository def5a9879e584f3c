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

  /** Those that the client may not have got over by that moment, and all later ones, oldest first. */
  since(sinceMs: number, client: SimClient, node?: SimNode): Disruption[] {
    const tripsMs = 12 * (this.world.setup.latencyMs ?? 1);
    return this.all.filter(
      (it) =>
        (it.client ?? client) === client &&
        (!node || (it.nodes?.includes(node) ?? true)) &&
        it.toMs + tripsMs + (it.effect === 'slow' ? 0 : BACKOFF_MS) >= sinceMs,
    );
  }
}

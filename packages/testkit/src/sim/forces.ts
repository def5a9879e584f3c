import type { SimClient } from './client.js';
import { ownerOf } from './layout.js';
import type { Term } from './ledger.js';
import type { SimNode } from './node.js';
import { holdersAt } from './stored.js';
import type { Sent } from './witness.js';
import type { World } from './world.js';

/** A `forceRelease` deleted a value from a node. */
interface Hit {
  readonly node: SimNode;
  readonly value: string;
  readonly by: SimClient;
  readonly sentAtMs: number;
  readonly atMs: number;
}

/** A holder's lock that is being forced off the nodes. */
interface Ousting {
  /** When the lock was asked for. */
  readonly sinceMs: number;
  readonly nodes: Set<SimNode>;
  /** When it had been deleted from a majority. */
  doneAtMs: number;
  /** A command of the holder was under way meanwhile, and may rightly lead to a repair. */
  raced: boolean;
}

/** What has been done by force to one resource. */
interface Forced {
  readonly operators: Set<SimClient>;
  readonly hits: Hit[];
  /** By value. */
  readonly oustings: Map<string, Ousting>;
}

/** Knows which values `forceRelease` has deleted, and checks that they do not come back. */
export class Forces {
  private readonly forced = new Map<string, Forced>();

  constructor(private readonly world: World) {}

  /** Call as the client calls `forceRelease`. */
  ordered(client: SimClient, resources: readonly string[]): void {
    for (const resource of resources) {
      const forced = this.forced.get(resource) ?? {
        operators: new Set(),
        hits: [],
        oustings: new Map(),
      };
      this.forced.set(resource, forced);
      forced.operators.add(client);
      this.world.ledger.forcedFromWithin(client, resource);
    }
  }

  wasOrdered(resource: string): boolean {
    return this.forced.has(resource);
  }

  /** Looks at the node before a command. Returns what to do after it. */
  executing(sent: Sent): (() => void) | undefined {
    if (this.forced.size === 0) return undefined;
    const { node, client } = sent.link;
    const resources = sent.resources.filter((resource) => this.forced.has(resource));
    const before = resources.map((resource) => valuesAt(node, resource));
    return () => {
      this.underWay(sent);
      for (const [index, resource] of resources.entries()) {
        const after = valuesAt(node, resource);
        // A release names the value that it deletes, and so is never taken for force.
        if (!sent.hasValue && this.forced.get(resource)?.operators.has(client)) {
          for (const value of before[index] ?? []) {
            if (!after.includes(value)) this.hit(sent, resource, value);
          }
        }
        for (const value of after) this.checkStillOusted(resource, value);
      }
    };
  }

  /** Call when a command runs, and when its reply arrives. */
  underWay({ link, resources, sentAtMs, hasValue }: Sent): void {
    if (this.forced.size === 0 || !hasValue) return;
    for (const resource of resources) {
      for (const [value, ousting] of this.forced.get(resource)?.oustings ?? []) {
        if (ownerOf(value) === link.client.name && sentAtMs <= ousting.doneAtMs) {
          ousting.raced = true;
        }
      }
    }
  }

  /**
   * When force first took the term's value from the node since a moment. A holder must be told in
   * time of its own process's `forceRelease`, so the hits of that are no excuse for it.
   */
  tookAtMs(term: Term, resource: string, node: SimNode, sinceMs: number): number {
    const withinAtMs = term.forcedWithinAtMs.get(resource) ?? Infinity;
    const hit = this.forced
      .get(resource)
      ?.hits.find(
        (it) =>
          it.node === node &&
          it.value === term.value &&
          it.atMs >= sinceMs &&
          (it.by !== term.client || it.sentAtMs < withinAtMs),
      );
    return hit?.atMs ?? Infinity;
  }

  private hit({ link: { node, client }, sentAtMs }: Sent, resource: string, value: string): void {
    const { time, ledger, majority } = this.world;
    const { hits, oustings } = this.forced.get(resource) as Forced;
    hits.push({ node, value, by: client, sentAtMs, atMs: time.nowMs });
    // An attempt that has not won yet may try again with the same value.
    const term = ledger.termOf(resource, value);
    if (term && !oustings.has(value)) {
      const ousting = { sinceMs: term.firstAskedAtMs, doneAtMs: Infinity, raced: false };
      oustings.set(value, { ...ousting, nodes: new Set() });
    }
    const ousting = oustings.get(value);
    if (ousting && ousting.nodes.add(node).size >= majority) {
      ousting.doneAtMs = Math.min(ousting.doneAtMs, time.nowMs);
    }
  }

  private checkStillOusted(resource: string, value: string): void {
    const { world } = this;
    const ousting = this.forced.get(resource)?.oustings.get(value);
    if (!ousting || ousting.raced || ousting.doneAtMs === Infinity) return;
    // Old data can bring back anything, and a holder cannot tell force from a loss that it has yet to notice.
    if (world.nodes.some((node) => node.changedSince(ousting.sinceMs))) return;
    const keepers = world.nodes.filter((node) => valuesAt(node, resource).includes(value));
    if (keepers.length < world.majority) return;
    world.report('operator', `${resource} was forced from ${ownerOf(value)}, and has come back`);
  }
}

function valuesAt(node: SimNode, resource: string): string[] {
  return holdersAt(node, resource).map(([value]) => value);
}

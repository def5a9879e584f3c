import type { Cluster, Endpoint, SlotRange } from '@quorumlock/core';
import { hashSlotOf, SLOTS, tagOf } from './layout.js';
import type { Link } from './link.js';
import type { World } from './world.js';

/** Which of a cluster's two addresses. */
export type Primary = 0 | 1;

/**
 * Who has which hash slot in a node that stands for a cluster. One `SimServer` plays both of its
 * primaries, so a slot that moves keeps its data.
 */
export class Slots {
  private readonly moved = new Set<number>();
  /** How many moves of each slot are under way. */
  private readonly moving = new Map<number, number>();

  constructor(
    private readonly world: World,
    private readonly name: string,
  ) {}

  primaryOf(slot: number): Primary {
    return this.moved.has(slot) ? 1 : 0;
  }

  addressOf(primary: Primary): string {
    return `${this.name}:${7000 + primary}`;
  }

  /** Starts to move the slot to the other primary. Returns what ends the move. */
  move(slot: number): () => void {
    const count = (by: number) => this.moving.set(slot, (this.moving.get(slot) ?? 0) + by);
    count(1);
    return () => {
      count(-1);
      if (!this.moved.delete(slot)) this.moved.add(slot);
    };
  }

  /** The error with which this primary turns the command away, if it does. */
  refusal(primary: Primary, command: string, args: readonly string[]): Error | undefined {
    const keys = command.startsWith('EVAL') ? args.slice(2, 2 + Number(args[1])) : [];
    const [slot, ...others] = new Set(keys.map(hashSlotOf));
    if (slot === undefined) return undefined;
    if (others.length > 0) {
      this.world.report('error', `one command has keys of several hash slots: ${keys}`);
      return new Error("CROSSSLOT Keys in request don't hash to the same slot");
    }
    const owner = this.primaryOf(slot);
    if (owner !== primary) return new Error(`MOVED ${slot} ${this.addressOf(owner)}`);
    // Only a command whose keys are partly moved is refused, so a later one may get through first.
    if (!this.moving.get(slot) || this.world.random() < 0.5) return undefined;
    return new Error('TRYAGAIN Multiple keys request during rehashing of slot');
  }
}

/** A node as one client's `Cluster`. */
export function clusterOver(link: Link, slots: Slots): Cluster {
  const primaries = ([0, 1] as const).map(
    (primary): Endpoint => ({
      name: slots.addressOf(primary),
      managed: true,
      connect: (listener) => link.connect(listener, primary),
    }),
  );
  const ranges = (): SlotRange[] =>
    SLOTS.map((first) => ({
      first,
      last: first,
      primary: primaries[slots.primaryOf(first)] as Endpoint,
    }));
  return { hashSlotOf, tagOf, readSlots: () => link.ask(ranges) };
}

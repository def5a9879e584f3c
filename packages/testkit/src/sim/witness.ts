import { Foundings } from './foundings.js';
import { hashSlotOf, isMarker, ownerOf, resourceAt } from './layout.js';
import type { Link } from './link.js';
import type { SimNode } from './node.js';
import { holdersAt } from './stored.js';
import type { World } from './world.js';

/** A node stored a lock's value until some true time, and its word has reached the client. */
export interface Vote {
  readonly node: SimNode;
  readonly sentAtMs: number;
  readonly castAtMs: number;
  readonly untilMs: number;
}

/** As much of a command as the checkers may know. */
export interface Sent {
  readonly link: Link;
  readonly sentAtMs: number;
  /** The resources whose keys it names. */
  readonly resources: readonly string[];
  /** The marker of its partition. None if it has no keys. */
  readonly markerKey: string | undefined;
  /** Whether it carries the value of any lock. */
  readonly hasValue: boolean;
  /** Its client had found only blank nodes in that partition. */
  readonly amidBlanks: boolean;
}

/** Watches what commands leave on the nodes. It believes stored data, never a reply. */
export class Witness {
  /** By hash slot. Standalone nodes have only slot 0. */
  readonly partitions = new Map<number, Foundings>();
  /** By value, then by resource. */
  private readonly votes = new Map<string, Map<string, Vote[]>>();
  /** Where scripts may not call `INFO`, a founder decides before the `INFO` that it sends first. */
  private readonly blankAtInfo = new Map<Link, Set<Foundings>>();
  private readonly told = new Map<string, string>();

  constructor(private readonly world: World) {}

  /** Looks at a command as the client sends it. */
  sent(link: Link, command: string, args: readonly string[]): Sent {
    const { client } = link;
    const resources: string[] = [];
    let markerKey: string | undefined;
    let hasValue = false;
    for (const arg of args) {
      const resource = resourceAt(arg);
      if (resource !== undefined) resources.push(resource);
      else if (!markerKey && isMarker(arg)) markerKey = arg;
      else hasValue ||= arg.startsWith('ql1:');
    }
    if (command === 'INFO' && args.length === 0) {
      const blank = [...this.partitions.values()].filter((it) => it.seesOnlyBlanks(client));
      this.blankAtInfo.set(link, new Set(blank));
    }
    const partition = markerKey === undefined ? undefined : this.partition(markerKey);
    const amidBlanks =
      partition !== undefined &&
      (this.blankAtInfo.get(link)?.delete(partition) || partition.seesOnlyBlanks(client));
    return { link, sentAtMs: this.world.time.nowMs, resources, markerKey, hasValue, amidBlanks };
  }

  /** Looks at the node after a command. Returns what to do when the client gets the reply. */
  executed({ link, sentAtMs, resources, markerKey, amidBlanks }: Sent): () => void {
    const { node, client } = link;
    const castAtMs = this.world.time.nowMs;
    const heard = markerKey && this.partition(markerKey).executed(link, sentAtMs, amidBlanks);
    const seen: [value: string, resource: string, vote: Vote][] = [];
    for (const resource of resources) {
      for (const [value, expiresAtMs] of holdersAt(node, resource)) {
        if (ownerOf(value) !== client.name) continue;
        seen.push([
          value,
          resource,
          { node, sentAtMs, castAtMs, untilMs: node.goneAtMs(expiresAtMs) },
        ]);
      }
      if (this.world.say) this.tell(node, resource);
      this.world.ledger.audit(node, resource);
    }
    return () => {
      if (heard) heard();
      for (const [value, resource, vote] of seen) this.count(value, resource, vote);
    };
  }

  /** Whether the node has the value at the resource, and will have until that true time. */
  keeps(node: SimNode, resource: string, value: string, untilMs: number): boolean {
    return holdersAt(node, resource).some(
      ([stored, expiresAtMs]) => stored === value && node.goneAtMs(expiresAtMs) >= untilMs,
    );
  }

  /** The votes behind a lease: from a majority, for its value, on every resource, until `untilMs`. */
  backing(value: string, resources: readonly string[], untilMs: number): Vote[] | undefined {
    const [first, ...others] = resources.map((name) => this.votes.get(value)?.get(name));
    const voteOf = (node: SimNode, votes: typeof first) =>
      votes?.find((vote) => vote.node === node && vote.untilMs >= untilMs);
    const votes = this.world.nodes
      .filter((node) => others.every((onOther) => voteOf(node, onOther)))
      .flatMap((node) => voteOf(node, first) ?? []);
    return votes.length >= this.world.majority ? votes : undefined;
  }

  private partition(markerKey: string): Foundings {
    const slot = hashSlotOf(markerKey);
    const partition = this.partitions.get(slot) ?? new Foundings(this.world, markerKey);
    this.partitions.set(slot, partition);
    return partition;
  }

  private count(value: string, resource: string, vote: Vote): void {
    const { node, castAtMs, untilMs } = vote;
    const byResource = this.votes.get(value) ?? new Map<string, Vote[]>();
    const known = byResource.get(resource) ?? [];
    // After a slot has moved, replies come over two connections. The later command is the node's word.
    if (known.some((it) => it.node === node && it.castAtMs > castAtMs)) return;
    // A node that has shortened the lease no longer stands by its longer votes.
    const votes = known.filter(
      (it) => it.node !== node || it.untilMs <= untilMs || node.lossSince(it.castAtMs),
    );
    if (!votes.some((it) => it.node === node && it.untilMs === untilMs)) votes.push(vote);
    this.votes.set(value, byResource.set(resource, votes));
  }

  private tell(node: SimNode, resource: string): void {
    const text = holdersAt(node, resource)
      .map(([value, atMs]) => `${ownerOf(value)} until ${node.goneAtMs(atMs).toFixed(1)}`)
      .join(', ');
    const place = `${node.name} has ${resource}`;
    if (text === (this.told.get(place) ?? '')) return;
    this.told.set(place, text);
    this.world.say?.(`    ${place} ${text ? `for ${text}` : 'free'}`);
  }
}

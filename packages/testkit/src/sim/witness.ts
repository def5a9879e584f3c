import type { Entry } from '@quorumlock/adapters/memory/keyspace';
import { ownerOf } from '@quorumlock/core/keys';
import type { SimClient } from './client.js';
import type { Link } from './link.js';
import type { SimNode } from './node.js';
import type { World } from './world.js';

const PREFIX = 'lock:';
export const HELPERS = `${PREFIX}~quorumlock:`;

/** A node stored a lock's value until some true time, and its word has reached the client. */
export interface Vote {
  readonly node: SimNode;
  readonly sentAtMs: number;
  readonly castAtMs: number;
  readonly untilMs: number;
}

interface Sent {
  readonly sentAtMs: number;
  readonly amidBlanks: boolean;
}

const isLock = (key: string) => key.startsWith(PREFIX) && !key.startsWith(HELPERS);

/** The values at a key, each with the server's last millisecond for it. */
function holders(entry: Entry | undefined): [value: string, expiresAtMs: number][] {
  if (entry?.type === 'string') return [[entry.value, entry.expiresAtMs]];
  if (entry?.type !== 'zset') return [];
  return [...entry.value].map(([member, score]) => [member, Math.min(score, entry.expiresAtMs)]);
}

/** What the node's marker says: `blank`, `founded`, or how it lost data. */
function markerOf(node: SimNode): string {
  const why = node.data?.read(`${HELPERS}state`, 'hash')?.get('why');
  return why === undefined ? 'blank' : why || 'founded';
}

/** Watches what commands leave on the nodes. It believes stored data, never a reply. */
export class Witness {
  /** When a node was founded, by a client that had found only blank nodes at `blankAtMs`. */
  readonly foundings: { atMs: number; blankAtMs: number }[] = [];
  /** By client and resource, then by value; the value with the latest vote comes last. */
  private readonly votes = new Map<string, Map<string, Vote[]>>();
  private readonly lastHeard = new Map<Link, { blank: boolean; sentAtMs: number }>();
  /** When each value was first sent. */
  private readonly askedAtMs = new Map<string, number>();
  private readonly markers = new Map<SimNode, string>();
  private readonly told = new Map<string, string>();

  constructor(private readonly world: World) {}

  /** Whether a majority answers the client, and all that answer are blank. */
  seesOnlyBlanks({ links }: SimClient): boolean {
    let [blank, sinceMs, markedAtMs] = [0, Number.POSITIVE_INFINITY, -1];
    for (const link of links) {
      const heard = this.lastHeard.get(link);
      if (heard?.blank) [blank, sinceMs] = [blank + 1, Math.min(sinceMs, heard.sentAtMs)];
      else if (heard) markedAtMs = Math.max(markedAtMs, heard.sentAtMs);
    }
    return blank >= this.world.majority && markedAtMs < sinceMs;
  }

  /** Looks at the node after a command. Returns what to do when the client gets the reply. */
  executed(link: Link, sent: Sent, args: readonly string[]): () => void {
    const { sentAtMs } = sent;
    const { node, client } = link;
    const marker = markerOf(node);
    if (marker !== this.markers.get(node)) {
      this.markers.set(node, marker);
      this.world.say?.(`    ${node.name} is marked ${marker}`);
      if (marker === 'founded' && sent.amidBlanks) {
        this.foundings.push({ atMs: this.world.time.nowMs, blankAtMs: sentAtMs });
      }
    }
    const seen: [resource: string, value: string, vote: Vote][] = [];
    for (const key of args) {
      if (ownerOf(key) && !this.askedAtMs.has(key)) this.askedAtMs.set(key, sentAtMs);
      if (!isLock(key)) continue;
      const resource = key.slice(PREFIX.length);
      for (const [value, untilMs] of this.stored(node, resource, client)) {
        seen.push([resource, value, { node, sentAtMs, castAtMs: this.world.time.nowMs, untilMs }]);
      }
      if (this.world.say) this.tell(node, resource);
      this.world.ledger.audit(node, resource);
    }
    return () => {
      this.lastHeard.set(link, { blank: marker === 'blank', sentAtMs });
      for (const [resource, value, vote] of seen) this.count(client, resource, value, vote);
    };
  }

  /** Looks at the node as it sends the client a message. Returns what to do when that arrives. */
  published({ node, client }: Link): () => void {
    const castAtMs = this.world.time.nowMs;
    const counts = (node.data?.keys() ?? []).filter(isLock).flatMap((key) => {
      const resource = key.slice(PREFIX.length);
      return this.stored(node, resource, client).map(([value, untilMs]) => {
        const vote = { node, sentAtMs: this.askedAtMs.get(value) ?? castAtMs, castAtMs, untilMs };
        return () => this.count(client, resource, value, vote);
      });
    });
    return () => {
      for (const count of counts) count();
    };
  }

  /** The client's values at a resource, each with the true time at which it is gone. */
  stored(node: SimNode, resource: string, client: SimClient): [value: string, untilMs: number][] {
    return holders(node.data?.get(PREFIX + resource))
      .filter(([value]) => ownerOf(value) === client.name)
      .map(([value, expiresAtMs]) => [value, node.goneAtMs(expiresAtMs)]);
  }

  /**
   * The votes behind a lease: from a majority, for one value, on every resource, until `untilMs`.
   * If several of the client's values will do, it is the one voted on last.
   */
  backing(client: SimClient, resources: readonly string[], untilMs: number): Vote[] | undefined {
    const [first, ...others] = resources.map((name) => this.votes.get(`${client.name} ${name}`));
    for (const value of [...(first?.keys() ?? [])].reverse()) {
      const voteOf = (node: SimNode, byValue: typeof first) =>
        byValue?.get(value)?.find((vote) => vote.node === node && vote.untilMs >= untilMs);
      const votes = this.world.nodes
        .filter((node) => others.every((byValue) => voteOf(node, byValue)))
        .flatMap((node) => voteOf(node, first) ?? []);
      if (votes.length >= this.world.majority) return votes;
    }
    return undefined;
  }

  private count(client: SimClient, resource: string, value: string, vote: Vote): void {
    const name = `${client.name} ${resource}`;
    const byValue = this.votes.get(name) ?? new Map<string, Vote[]>();
    // A message can arrive after the reply to a later command, which is then the node's word.
    if (byValue.get(value)?.some((it) => it.node === vote.node && it.castAtMs > vote.castAtMs))
      return;
    // A node that has shortened the lease no longer stands by its longer votes.
    const votes = (byValue.get(value) ?? []).filter(
      (it) => it.node !== vote.node || it.untilMs <= vote.untilMs || it.node.lossSince(it.castAtMs),
    );
    if (!votes.some((it) => it.node === vote.node && it.untilMs === vote.untilMs)) {
      votes.push(vote);
      byValue.delete(value);
    }
    this.votes.set(name, byValue.set(value, votes));
  }

  private tell(node: SimNode, resource: string): void {
    const text = holders(node.data?.get(PREFIX + resource))
      .filter(([value]) => ownerOf(value))
      .map(([value, atMs]) => `${ownerOf(value)} until ${node.goneAtMs(atMs).toFixed(1)}`)
      .join(', ');
    const place = `${node.name} has ${resource}`;
    if (text === (this.told.get(place) ?? '')) return;
    this.told.set(place, text);
    this.world.say?.(`    ${place} ${text ? `for ${text}` : 'free'}`);
  }
}

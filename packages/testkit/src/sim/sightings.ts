import type { SimClient } from './client.js';
import { hashSlotOf, ownerOf } from './layout.js';
import type { SimNode } from './node.js';
import { lockAt, shiftMs } from './stored.js';
import type { Sent } from './witness.js';

/** What stood at a lock's key. */
export interface Occupant {
  /** The value of an exclusive lock. All sets of shares look alike. */
  readonly holder: string;
  readonly owners: readonly (string | undefined)[];
  readonly remainingMs: number;
}

/** A node's data at one command. */
export interface Sighting {
  readonly node: SimNode;
  /** For each resource that the command names, before it ran; `undefined` if it was free. */
  readonly keys: ReadonlyMap<string, Occupant | undefined>;
  /** Those of the resources that were free after it. */
  readonly leftFree: readonly string[];
  /** The marker of the command's partition, after it ran. None if it has no keys. */
  readonly marker:
    | 'blank'
    | 'founded'
    | 'calling the roll'
    | { readonly lostForMs: number }
    | undefined;
}

interface Watch {
  readonly client: SimClient;
  readonly sinceMs: number;
  readonly seen: Sighting[];
}

/** Records all that an operator's call can have seen: the nodes' data at each command of its process. */
export class Sightings {
  private readonly watches = new Set<Watch>();

  /** Starts to record. The function that it returns stops, and gives the record. */
  watch(client: SimClient, sinceMs: number): () => Sighting[] {
    const watch: Watch = { client, sinceMs, seen: [] };
    this.watches.add(watch);
    return () => {
      this.watches.delete(watch);
      return watch.seen;
    };
  }

  /** Looks at the node before a command. Returns what to do after it. */
  executing({ link, sentAtMs, resources, markerKey }: Sent): (() => void) | undefined {
    if (this.watches.size === 0) return undefined;
    const { node, client } = link;
    const watches = [...this.watches].filter(
      (it) => it.client === client && it.sinceMs <= sentAtMs,
    );
    if (watches.length === 0) return undefined;
    const keys = new Map(resources.map((resource) => [resource, occupantOf(node, resource)]));
    return () => {
      const marker = markerKey === undefined ? undefined : markerOf(node, markerKey);
      const leftFree = resources.filter((resource) => !occupantOf(node, resource));
      for (const { seen } of watches) seen.push({ node, keys, leftFree, marker });
    };
  }
}

function occupantOf(node: SimNode, resource: string): Occupant | undefined {
  const lock = lockAt(node, resource);
  if (!lock) return undefined;
  return {
    holder: lock.value ?? 'shares',
    owners: lock.holders.map(([value]) => ownerOf(value)),
    remainingMs: lock.expiresAtMs - node.wallMs(),
  };
}

function markerOf(node: SimNode, key: string): Sighting['marker'] {
  const fields = node.data?.read(key, 'hash');
  const why = fields?.get('why');
  if (why === undefined) return 'blank';
  if (!why) return fields?.get('called') ? 'calling the roll' : 'founded';
  const lostAtMs = Number(fields?.get('lost')) + shiftMs(node, hashSlotOf(key));
  return { lostForMs: node.wallMs() - lostAtMs };
}

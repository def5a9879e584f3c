import type { SimClient } from './client.js';
import { hashSlotOf } from './layout.js';
import type { Link } from './link.js';
import type { SimNode } from './node.js';
import type { World } from './world.js';

/** Follows the markers of one partition, to know when a client founded it. */
export class Foundings {
  /** When a node was founded, by a client that had found only blank nodes at `blankAtMs`. */
  readonly all: { atMs: number; blankAtMs: number }[] = [];
  private readonly lastHeard = new Map<Link, { blank: boolean; sentAtMs: number }>();
  private readonly markers = new Map<SimNode, string>();

  constructor(
    private readonly world: World,
    private readonly markerKey: string,
  ) {}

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

  /** Looks at the marker after a command. Returns what to do when the client gets the reply. */
  executed(link: Link, sentAtMs: number, amidBlanks: boolean): () => void {
    const { world, markerKey } = this;
    const { node } = link;
    const why = node.data?.read(markerKey, 'hash')?.get('why');
    const marker = why === undefined ? 'blank' : why || 'founded';
    if (marker !== this.markers.get(node)) {
      this.markers.set(node, marker);
      const where = world.setup.clustered ? ` in slot ${hashSlotOf(markerKey)}` : '';
      world.say?.(`    ${node.name} is marked ${marker}${where}`);
      if (marker === 'founded' && amidBlanks) {
        this.all.push({ atMs: world.time.nowMs, blankAtMs: sentAtMs });
      }
    }
    return () => this.lastHeard.set(link, { blank: marker === 'blank', sentAtMs });
  }
}

// Reads locks and markers from a node's data, as the stored format has them.
import { clockKeyOf, hashSlotOf, keyOf, markerKeyOf, ownerOf } from './layout.js';
import type { SimNode } from './node.js';

/** When the clock key expires, by the clock that scripts read from it. */
const DISTANT_MS = 9e12;

/** A lock on one node. Each time is the last millisecond of something, by the node's `wallMs`. */
export interface StoredLock {
  /** The value of an exclusive lock. None for a set of shares. */
  readonly value: string | undefined;
  readonly expiresAtMs: number;
  readonly holders: readonly (readonly [value: string, expiresAtMs: number])[];
}

export const markerIn = (node: SimNode, slot: number) =>
  node.data?.read(markerKeyOf(slot, !!node.slots), 'hash');

/** What to add to a time that a script has stored in the slot, to get one of the node's `wallMs`. */
export function shiftMs(node: SimNode, slot: number): number {
  const clock = node.data?.get(clockKeyOf(slot, !!node.slots));
  if (clock) return clock.expiresAtMs - DISTANT_MS;
  const endsAtMs = Number(markerIn(node, slot)?.get('ends') ?? DISTANT_MS);
  return endsAtMs - node.skewMs(node.slots?.primaryOf(slot) ?? 0) - DISTANT_MS;
}

export const recordOf = (node: SimNode, resource: string) =>
  markerIn(node, hashSlotOf(resource))?.get(`@${keyOf(resource)}`);

function exclusive(value: string, expiresAtMs: number): StoredLock {
  return { value, expiresAtMs, holders: [[value, expiresAtMs]] };
}

function shares(scores: Iterable<[string, number]>, expiresAtMs: number, shift: number) {
  const holders: [string, number][] = [];
  for (const [member, score] of scores) {
    if (ownerOf(member)) holders.push([member, Math.min(score + shift, expiresAtMs)]);
  }
  return { value: undefined, expiresAtMs, holders };
}

function* scoresIn(text: string): Iterable<[string, number]> {
  for (let rest = text; rest !== ''; ) {
    const [head = rest, score, length] = /^(-?\d+) (\d+) /.exec(rest) ?? [];
    const end = head.length + Number(length ?? 0);
    yield [rest.slice(head.length, end), Number(score)];
    rest = rest.slice(end);
  }
}

/** What is at the resource's key or, if that has been evicted, in its record. */
export function lockAt(node: SimNode, resource: string): StoredLock | undefined {
  const entry = node.data?.get(keyOf(resource));
  if (entry?.type === 'string') return exclusive(entry.value, entry.expiresAtMs);
  const record = entry ? undefined : recordOf(node, resource);
  if (!entry && !record) return undefined;
  const shift = shiftMs(node, hashSlotOf(resource));
  if (entry?.type === 'zset') return shares(entry.value, entry.expiresAtMs, shift);
  const [, expiry, kind, content = ''] = /^(\d+) \S+ ([=*])(.*)$/.exec(record ?? '') ?? [];
  const expiresAtMs = Number(expiry) + shift;
  if (!(expiresAtMs >= node.wallMs())) return undefined;
  return kind === '='
    ? exclusive(content, expiresAtMs)
    : shares(scoresIn(content), expiresAtMs, shift);
}

export const holdersAt = (node: SimNode, resource: string) => lockAt(node, resource)?.holders ?? [];

// Where things are on a node, as the stored format has it. The engine's own code is not asked.
import type { Entry } from '@quorumlock/adapters/memory/keyspace';

const PREFIX = 'lock:';
const RESERVED = '~quorumlock:';
const MARKER = `${RESERVED}state`;

/** A name in a partition. Those of the first partition have no suffix. */
export const nameIn = (partition: number, name: string) =>
  partition === 0 ? name : `${name}@${partition}`;

export const tagOf = (hashSlot: number) => `{@${hashSlot}}`;

/** In the simulated clusters, a key's hash slot is the number after its `@`, or else 0. */
export function hashSlotOf(key: string): number {
  const at = key.indexOf('@');
  return at < 0 ? 0 : Number.parseInt(key.slice(at + 1), 10);
}

export const keyOf = (resource: string) => PREFIX + resource;

/** The resource whose lock is at this key. None for any other text. */
export function resourceAt(key: string): string | undefined {
  return key.startsWith(PREFIX) && !key.includes(RESERVED) ? key.slice(PREFIX.length) : undefined;
}

export const isMarker = (key: string) => key.endsWith(MARKER);

/** Whether the key stays when no lock is in use. */
export const isPermanent = (key: string) => isMarker(key) || key.endsWith(`${RESERVED}clock`);

/** The owner in a lock's value, `ql1:<client>:<serial>:<owner>`. None for any other text. */
export function ownerOf(value: string): string | undefined {
  return value.startsWith('ql1:') ? value.slice(value.lastIndexOf(':') + 1) : undefined;
}

/** The values at a lock's key, each with the server's last millisecond for it. */
export function holdersIn(entry: Entry | undefined): [value: string, expiresAtMs: number][] {
  if (entry?.type === 'string') return [[entry.value, entry.expiresAtMs]];
  if (entry?.type !== 'zset') return [];
  const holders: [string, number][] = [];
  for (const [member, score] of entry.value) {
    if (ownerOf(member)) holders.push([member, Math.min(score, entry.expiresAtMs)]);
  }
  return holders;
}

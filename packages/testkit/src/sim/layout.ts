// Where things are on a node, as the stored format has it. The engine's own code is not asked.

const PREFIX = 'lock:';
const RESERVED = '~quorumlock:';
const MARKER = `${RESERVED}state`;
const CLOCK = `${RESERVED}clock`;

/** One hash slot for each partition that a schedule can have. */
export const SLOTS = [0, 1, 2];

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

/** Makes each key once, as the checkers ask for it after every command. */
function helperKeys(name: string) {
  const [bare, tagged] = [PREFIX + name, SLOTS.map((slot) => PREFIX + tagOf(slot) + name)];
  return (slot: number, clustered: boolean) => (clustered ? (tagged[slot] as string) : bare);
}

export const markerKeyOf = helperKeys(MARKER);

export const clockKeyOf = helperKeys(CLOCK);

export const isMarker = (key: string) => key.endsWith(MARKER);

/** Whether the key stays when no lock is in use. */
export const isPermanent = (key: string) => isMarker(key) || key.endsWith(CLOCK);

/** The owner in a lock's value, `ql1:<client>:<serial>:<owner>`. None for any other text. */
export function ownerOf(value: string): string | undefined {
  return value.startsWith('ql1:') ? value.slice(value.lastIndexOf(':') + 1) : undefined;
}

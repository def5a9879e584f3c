/** What a key holds. A sorted set maps members to scores. */
type Data =
  | { type: 'string'; value: string }
  | { type: 'hash'; value: Map<string, string> }
  | { type: 'zset'; value: Map<string, number> };

/** A key's data, and the last millisecond of its life: `Infinity` if it does not expire. */
export type Entry = Data & { expiresAtMs: number };

/** A copy of a node's data, to restart it from. */
export type Snapshot = ReadonlyMap<string, Entry>;

type Value<T> = Extract<Data, { type: T }>['value'];

const SMALLEST_SWEEP = 64;

/** The keys of one server. */
export class Keyspace {
  /** Set once per command, so that no key expires in the middle of a script. */
  nowMs = 0;
  private readonly entries: Map<string, Entry>;
  private sweepAtSize = SMALLEST_SWEEP;

  constructor(snapshot?: Snapshot) {
    this.entries = new Map(snapshot && structuredClone(snapshot));
  }

  get(key: string): Entry | undefined {
    const entry = this.entries.get(key);
    if (!entry || entry.expiresAtMs >= this.nowMs) return entry;
    this.entries.delete(key);
    return undefined;
  }

  /** The key's value, which must be of this type. */
  read<T extends Data['type']>(key: string, type: T): Value<T> | undefined {
    const entry = this.get(key);
    if (entry && entry.type !== type) {
      throw new Error('WRONGTYPE Operation against a key holding the wrong kind of value');
    }
    return entry?.value as Value<T> | undefined;
  }

  /** Changes a hash or sorted set, which exists only while it has members. Returns its growth. */
  change<T extends 'hash' | 'zset'>(key: string, type: T, edit: (value: Value<T>) => void): number {
    const found = this.read(key, type);
    const value = (found ?? new Map()) as Map<string, never>;
    const before = value.size;
    edit(value as Value<T>);
    if (value.size === 0) this.entries.delete(key);
    else if (!found) this.set(key, { type, value, expiresAtMs: Infinity });
    return value.size - before;
  }

  set(key: string, entry: Entry): void {
    this.entries.set(key, entry);
    // Sweeping at each doubling bounds the expired keys at a constant cost a write, with no timer.
    if (this.entries.size >= this.sweepAtSize) {
      this.sweepAtSize = Math.max(SMALLEST_SWEEP, 2 * this.keys().length);
    }
  }

  delete(key: string): boolean {
    return this.get(key) !== undefined && this.entries.delete(key);
  }

  /** The live keys. Drops the others. */
  keys(): string[] {
    return [...this.entries.keys()].filter((key) => this.get(key));
  }

  snapshot(): Snapshot {
    return structuredClone(this.entries);
  }
}

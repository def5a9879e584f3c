import type { Redis } from 'ioredis';

/** The Redis client under a library. `cluster` is ioredis, with the first URL as its seed. */
export type Client = 'ioredis5' | 'ioredis6' | 'node-redis' | 'cluster';

/** What is left out stays at the library's default, unless it says otherwise. */
export interface Settings {
  /** Default 10 000 for every library, because some have no default. */
  ttlMs?: number;
  /** One attempt, or as many as it takes. */
  attempts?: 'one' | 'unlimited';
  /** The pause between attempts. quorumlock has no such setting: it is woken on release. */
  retryDelayMs?: number;
  autoPipelining?: boolean;
  /** Whether `acquire` renews, in quorumlock and redis-semaphore. The others renew in `scoped`. */
  renew?: boolean;
  /** Default: the first of the library's `clients`. */
  client?: Client;
  /** Clients to use in place of the URLs. They stay the caller's to close. */
  clients?: Redis[];
  /** Libraries with `redlock`'s API get a Cluster client, and put `hashTag` before each name. */
  cluster?: { hashTag?: string };
  /** Only quorumlock has shared locks. */
  mode?: 'shared';
  /** The size of a semaphore, in quorumlock and redis-semaphore. */
  limit?: number;
}

/** What a library tells the holder of a lock. What it does not offer is `undefined`. */
export interface Guard {
  readonly token?: number;
  /** Aborts when the library finds the lock lost. */
  readonly signal?: AbortSignal;
  /** The validity that the library claims, read now. */
  readonly remainingMs?: number;
}

export interface Held extends Guard {
  /** `false` if the library reports a failure. Never rejects. */
  release(): Promise<boolean>;
}

/** Arrays are for libraries with `severalResources`. */
export type Resource = string | string[];

/** One library, opened on a group of nodes. */
export interface Locker {
  /** Rejects with the library's own error when it gives up. */
  acquire(resource: Resource): Promise<Held>;
  /** The library's scoped call, or acquire and release around `work` where it has none. */
  scoped<T>(resource: Resource, work: (guard: Guard) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export type Opener = (
  urls: readonly string[],
  settings: Settings & { ttlMs: number; client: Client },
) => Promise<Locker>;

/** The scoped call of a library that has none. */
export function scopedBy(acquire: Locker['acquire']): Locker['scoped'] {
  return async (resource, work) => {
    const held = await acquire(resource);
    try {
      return await work(held);
    } finally {
      await held.release();
    }
  };
}

/** For libraries whose release reports a failure by rejecting. */
export function succeeds(release: PromiseLike<unknown>): Promise<boolean> {
  return Promise.resolve(release).then(
    () => true,
    () => false,
  );
}

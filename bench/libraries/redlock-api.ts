import { connect } from './clients.js';
import { type Guard, type Locker, type Opener, scopedBy, succeeds } from './library.js';

interface RetrySettings {
  retryCount?: number;
  retryDelay?: number;
  retryJitter?: number;
}

interface Lock {
  expiration: number;
  /** Only the drop-in has one. */
  token?: number;
}

/** The part of `redlock`'s API that its versions, its fork and the drop-in have in common. */
interface Redlock {
  acquire(resources: string[], ttlMs: number): PromiseLike<Lock>;
  release(lock: Lock, settings?: RetrySettings): PromiseLike<unknown>;
  /** From version 5. */
  using?<T>(
    resources: string[],
    ttlMs: number,
    settings: { automaticExtensionThreshold: number },
    routine: (signal: AbortSignal) => Promise<T>,
  ): Promise<T>;
}

class Held implements Guard {
  constructor(
    private readonly lock: Lock,
    readonly release: () => Promise<boolean>,
  ) {}

  get token() {
    return this.lock.token;
  }

  get remainingMs() {
    return Math.max(0, this.lock.expiration - Date.now());
  }
}

/** Wraps a class with `redlock`'s API. Each declares it against another ioredis, hence `unknown`. */
export function redlockApi(library: unknown, version: 4 | 5): Opener {
  const Library = library as new (clients: unknown[], settings: RetrySettings) => Redlock;
  return async (urls, settings) => {
    const { ttlMs, attempts, retryDelayMs } = settings;
    const { clients, close } = await connect(urls, settings);
    const redlock = new Library(clients, {
      ...(attempts && { retryCount: attempts === 'one' ? 0 : -1 }),
      ...(retryDelayMs !== undefined && { retryDelay: retryDelayMs, retryJitter: retryDelayMs }),
    });
    // Version 5 retries a release as it does an acquire: for ever, if the lock has expired.
    const onRelease = version === 5 && attempts === 'unlimited' ? { retryCount: 0 } : undefined;
    const tag = settings.cluster?.hashTag;
    const list = (resource: string | string[]) => {
      const names = Array.isArray(resource) ? resource : [resource];
      return tag ? names.map((name) => tag + name) : names;
    };
    const acquire: Locker['acquire'] = async (resource) => {
      const lock = await redlock.acquire(list(resource), ttlMs);
      return new Held(lock, () => succeeds(redlock.release(lock, onRelease)));
    };
    // The default of 500 ms is refused for short leases.
    const extension = { automaticExtensionThreshold: Math.min(500, ttlMs / 2) };
    const using = redlock.using?.bind(redlock);
    const scoped: Locker['scoped'] = using
      ? (resource, work) => using(list(resource), ttlMs, extension, (signal) => work({ signal }))
      : scopedBy(acquire);
    return { acquire, scoped, close };
  };
}

// The process that one library runs in. The harness opens the library and then sets the tasks.
import type { Redis } from 'ioredis';
import {
  type Held,
  type LibraryName,
  type Locker,
  openLibrary,
  type Settings,
} from '../libraries/index.js';
import { serve } from '../remote.js';
import { burst, Contest, crowd, hammer } from './contend.js';
import { hold } from './hold.js';
import { startHttp } from './http.js';
import { type Load, loadBytes, loop } from './loop.js';
import { liveBytes } from './meters.js';

const CONTENDED = 'sale:sneakers';

let locker: Locker;
let store: Redis;
let http: Awaited<ReturnType<typeof startHttp>>;
let waiting: ReturnType<typeof crowd>;
let blocker: Held;

const contest = () => new Contest(locker, CONTENDED);

const tasks = {
  async open(library: LibraryName, urls: string[], settings: Settings) {
    locker = await openLibrary(library, urls, settings);
    // The pause of a first start on new servers must not use up the warm-up.
    await (await locker.acquire(`first:${process.pid}`)).release();
  },
  liveBytes,
  loop: (load: Load, ms: number) => loop(locker, load, ms),
  loadBytes: (load: Load) => loadBytes(locker, load),
  hold: (count: number, ms: number) => hold(locker, count, ms),

  async listen() {
    http = await startHttp(locker);
    return http.url;
  },
  countAnswers: (ms: number) => http.count(ms),

  async openStore(url: string) {
    store = new (await import('ioredis')).Redis(url);
    // Or the buyers' own client would be compiled during the sale, and take most of its time.
    for (let i = 0; i < 1_000; i++) await store.set('warm', Number(await store.get('warm')) + 1);
  },
  burst: (buyers: number, limitMs: number) => burst(contest(), store, buyers, limitMs),
  hammer: (holdMs: number, ms: number) => hammer(contest(), holdMs, ms),

  async block() {
    blocker = await locker.acquire(CONTENDED);
  },
  unblock: () => blocker.release(),
  gather(callers: number) {
    waiting = crowd(contest(), callers);
    return waiting.idleBytes;
  },
  served: () => waiting.served,
};

export type WorkerTasks = typeof tasks;
serve(tasks);

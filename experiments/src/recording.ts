/** Milliseconds on the machine's monotonic clock, which all its processes share. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;

/** One call for a lock, from the wait to the end of the hold. */
export interface Turn {
  /** Counts the turns of one process. */
  id: number;
  holder: string;
  resource: string;
  askedAt: number;
  /** The library said that the lock was valid in [from, to). */
  hold?: { from: number; to: number; token: number | undefined };
  /** When the work under the lock ended, the call failed or the worker died. */
  endedAt?: number;
  /** Why the lock was not granted. */
  error?: string;
}

interface Write {
  at: number;
  holder: string;
  resource: string;
  /** `overwrote`: it was accepted, although the counter had changed since its read. */
  outcome: 'accepted' | 'refused' | 'overwrote';
}

export interface Period {
  from: number;
  to: number;
}

export type State =
  | 'primary'
  | 'replica'
  | 'suspect'
  | 'slow'
  | 'cut off'
  | 'disconnected'
  | 'flushed'
  | 'evicting'
  | 'refusing writes'
  | 'not replicating'
  | 'frozen'
  | 'down';

/** Everything that one run saw. A time that has not come yet is `Infinity`. */
export interface Recording extends Period {
  serverVersion?: string | undefined;
  nodes: string[];
  workers: string[];
  resources: readonly string[];
  turns: Turn[];
  writes: Write[];
  /** The counters in the store. */
  counters: Map<string, number>;
  faults: (Period & { label: string })[];
  /** Of nodes and workers. */
  states: (Period & { name: string; state: State })[];
  /** Heap in use after a garbage collection. */
  heaps: { at: number; worker: string; bytes: number }[];
  /** What the experiment expected, apart from the checks of the history. */
  claims: { text: string; held: boolean }[];
  /** Why the script did not reach its end. */
  cutShortBy?: string;
}

export function newRecording(resources: readonly string[]): Recording {
  return {
    from: Infinity,
    to: Infinity,
    nodes: [],
    workers: [],
    resources,
    turns: [],
    writes: [],
    counters: new Map(),
    faults: [],
    states: [],
    heaps: [],
    claims: [],
  };
}

/** Adds a period that begins now. Returns what ends it. */
export function begin<T extends object>(periods: (Period & T)[], what: T): () => void {
  const period = { ...what, from: now(), to: Infinity };
  periods.push(period);
  return () => {
    period.to = Math.min(period.to, now());
  };
}

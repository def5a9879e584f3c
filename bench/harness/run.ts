import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stopAll } from '@quorumlock/testkit';
import { type Remote, startRemote } from '../remote.js';
import type { WorkerTasks } from '../worker/main.js';
import { isPeer } from './ranking.js';
import type { Contender, Outcome, Workload } from './workload.js';

export type Worker = Remote<WorkerTasks>;

interface RunOptions {
  buildDir: string;
  /** Multiplies every duration. */
  scale: number;
  /** Where quorumlock's processes write CPU profiles. */
  profileDir?: string;
}

/** How long a run may take beyond the durations that it asks for. */
const SLACK_MS = 20_000;

/** One measurement of one contender, on servers and processes of its own. */
export class Run {
  readonly buildDir: string;
  readonly isPeer: boolean;
  readonly #workers: Worker[] = [];
  #deadline = performance.now() + SLACK_MS;
  #over = false;

  constructor(
    private readonly workload: Workload,
    private readonly contender: Contender,
    private readonly options: RunOptions,
  ) {
    this.buildDir = options.buildDir;
    this.isPeer = isPeer(contender);
  }

  /** A duration, shortened in screening and in quick mode. The run's deadline moves by as much. */
  ms(fullMs: number): number {
    const ms = fullMs * this.options.scale;
    this.#deadline += ms;
    return ms;
  }

  /** A new process, with the library open on these nodes. */
  async worker(nodes: { url: string }[]): Promise<Worker> {
    if (this.#over) throw new Error('the run is over');
    const { library, settings } = this.contender;
    const { profileDir } = this.options;
    const flags = ['--expose-gc'];
    if (profileDir && !this.isPeer) {
      flags.push('--cpu-prof', `--cpu-prof-dir=${join(profileDir, this.workload.name)}`);
    }
    const worker = startRemote<WorkerTasks>(join(this.buildDir, 'worker.js'), flags);
    this.#workers.push(worker);
    const urls = nodes.map((node) => node.url);
    await worker.call('open', library, urls, { ...this.workload.settings, ...settings });
    return worker;
  }

  /** Never rejects: a library that crashes or hangs has a failure for its result. */
  async outcome(): Promise<Outcome> {
    try {
      return await Promise.race([this.workload.measure(this), this.#watch()]);
    } catch (error) {
      return { failure: error instanceof Error ? error.message : String(error) };
    } finally {
      this.#over = true;
      await Promise.all(this.#workers.map((worker) => worker.stop()));
      await stopAll();
    }
  }

  async #watch(): Promise<Outcome> {
    while (!this.#over && performance.now() < this.#deadline) await sleep(500);
    return { failure: 'did not finish' };
  }
}

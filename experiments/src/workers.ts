import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { now, type Recording, type Turn } from './recording.js';
import type { Orders, Reply, Report, Request } from './worker/protocol.js';

const MAIN = new URL('./worker/main.ts', import.meta.url);
const LOADER = new URL('../../packages/testkit/register.mjs', import.meta.url);

/** Answers a request, now or later. */
type Serve = (request: Request, worker: Worker) => Promise<number>;

/** A worker process, whose reports go into the recording. It can be started again after `kill`. */
export class Worker {
  readonly name: string;
  #child: ChildProcess | undefined;
  #closed: Promise<unknown> | undefined;

  constructor(
    private readonly orders: Orders,
    private readonly recording: Recording,
    private readonly serve: Serve,
    private readonly onCrash: (error: Error) => void,
  ) {
    this.name = orders.name;
    recording.workers.push(this.name);
  }

  start(): void {
    const child = fork(MAIN, [JSON.stringify(this.orders)], {
      execArgv: ['--expose-gc', '--import', LOADER.href],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#child = child;
    const latest = new Map<string, Turn>();
    let stderr = '';
    child.stderr?.on('data', (chunk) => {
      stderr += chunk;
    });

    child.on('message', async (report: Report) => {
      if (report.type === 'heap') return this.#noteHeap(report.bytes);
      if (report.type === 'suspect') return this.#noteSuspect(report.node, report.forMs);
      const { id, resource } = report.turn;
      let turn = latest.get(resource);
      if (turn?.id !== id) {
        turn = report.turn;
        latest.set(resource, turn);
        this.recording.turns.push(turn);
      }
      Object.assign(turn, report.turn);
      if (report.type === 'turn') return;
      const reply: Reply = { resource, value: await this.serve({ ...report, turn }, this) };
      // It may have been killed meanwhile.
      child.send(reply, () => {});
    });

    this.#closed = once(child, 'close').then(([code, signal]) => {
      for (const turn of latest.values()) turn.endedAt ??= now();
      if (this.#child !== child) return;
      this.onCrash(new Error(`${this.name} ended by itself (${code ?? signal}).\n${stderr}`));
    });
  }

  async freeze(): Promise<void> {
    this.#child?.kill('SIGSTOP');
  }

  async thaw(): Promise<void> {
    this.#child?.kill('SIGCONT');
  }

  async kill(): Promise<void> {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
    await this.#closed;
  }

  #noteHeap(bytes: number): void {
    this.recording.heaps.push({ at: now(), worker: this.name, bytes });
  }

  /** Every worker notices it, so their reports are merged. */
  #noteSuspect(node: number, forMs: number): void {
    const { nodes, states } = this.recording;
    const period = { name: nodes[node] as string, from: now(), to: now() + forMs };
    const known = states.find(
      ({ name, state, to }) => name === period.name && state === 'suspect' && to > period.from,
    );
    if (known) known.to = Math.max(known.to, period.to);
    else states.push({ ...period, state: 'suspect' });
  }
}

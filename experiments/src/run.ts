import { readServices } from './drivers/compose-file.js';
import type { Driver } from './drivers/driver.js';
import { Lab } from './lab.js';
import { Node } from './node.js';
import { now, type Recording } from './recording.js';
import { type Experiment, type Pace, TTL_MS } from './scripts/experiment.js';
import { type ExperimentName, experiments } from './scripts/index.js';
import type { Library } from './worker/protocol.js';

export interface Run extends Pace {
  name: ExperimentName;
  library: Library;
  workers: number;
}

/** The calm before and after the faults. */
const CALM_MS = 1_000;

/** Fills the recording. Whatever happens, everything that it started has ended when it settles. */
export async function runExperiment(
  run: Run,
  driver: Driver,
  recording: Recording,
  signal: AbortSignal,
): Promise<void> {
  const experiment: Experiment = experiments[run.name];
  const { topology = 'nodes', nodeCount, prepare, settings, script } = experiment;
  const cleanUps: (() => unknown)[] = [];
  try {
    const services = readServices(topology).slice(0, nodeCount);
    const machines = await driver(services, (step) => cleanUps.push(step));
    const nodes = [...machines].map(([name, machine]) => new Node(name, machine));
    recording.nodes = nodes.filter((node) => !node.isSentinel).map(({ name }) => name);
    const lab = new Lab(nodes, recording, signal);
    cleanUps.push(...nodes.map((node) => () => node.disconnect()), () => lab.close());
    for (const node of nodes) await lab.need(`${node.name} to be ready`, () => node.isReady());
    for (const node of nodes) await prepare?.(node);
    const info = await nodes[0]?.call<string>('INFO', 'server');
    recording.serverVersion = info?.match(/redis_version:(\S+)/)?.[1];

    for (let i = 1; i <= run.workers; i++) {
      await lab.addWorker({
        name: `worker-${i}`,
        library: run.library,
        topology,
        resources: recording.resources,
        settings: { ttlMs: TTL_MS, ...settings },
      });
    }
    await lab.need('the workers to start', () => {
      const asking = new Set(recording.turns.map(({ holder }) => holder));
      return asking.size === run.workers;
    });
    recording.from = Math.min(...recording.turns.map(({ askedAt }) => askedAt));
    lab.claim('Every worker got every lock before the faults.', await lab.servesAll());

    try {
      await script(lab, run);
      const [served] = await Promise.all([lab.servesAll(), lab.wait(CALM_MS)]);
      lab.claim('Every worker got every lock after the faults.', served);
    } catch (error) {
      signal.throwIfAborted();
      // What was recorded so far shows why.
      recording.cutShortBy = (error as Error).message;
    }
    recording.to = now();
  } finally {
    for (const step of cleanUps.reverse()) await step();
  }
}

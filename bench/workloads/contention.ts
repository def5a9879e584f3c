import { setTimeout as sleep } from 'node:timers/promises';
import { type Server, startServer } from '@quorumlock/testkit';
import type { Run } from '../harness/run.js';
import { startNodes, watchServers } from '../harness/servers.js';
import type { Figures, Target, Workload } from '../harness/workload.js';
import { peerNames } from '../libraries/index.js';
import { judgeTurns } from './turns.js';

const BUYERS = 500;

async function warmWorkers(run: Run, count: number, servers: Server[]) {
  const workers = await Promise.all(Array.from({ length: count }, () => run.worker(servers)));
  const warmUpMs = run.ms(400);
  await Promise.all(workers.map((worker) => worker.call('loop', { callers: 4 }, warmUpMs)));
  return workers;
}

async function burst(run: Run): Promise<Figures> {
  const [store, servers] = await Promise.all([startServer(), startNodes(5)]);
  const workers = await warmWorkers(run, 4, servers);
  await Promise.all(workers.map((worker) => worker.call('openStore', store.url)));
  const limitMs = run.ms(5_000);
  const { figures, served } = judgeTurns(
    await Promise.all(
      workers.map((worker) => worker.call('burst', BUYERS / workers.length, limitMs)),
    ),
  );
  const unfinished = BUYERS - served - figures.errors;
  return {
    ...figures,
    // Past the limit the rate so far stands in, which flatters a library that is slow to finish.
    ...(unfinished > 0 && { perSecond: (1e3 * served) / limitMs, totalMs: undefined }),
    unfinished,
    lostUpdates: Math.max(0, served - Number(await store.call('GET', 'sold'))),
  };
}

async function hotLock(run: Run): Promise<Figures> {
  const workers = await warmWorkers(run, 8, await startNodes(5));
  // Each process gets few turns a second, so V8 takes this long to compile the code that waits.
  await Promise.all(workers.map((worker) => worker.call('hammer', 0, run.ms(10_000))));
  const ms = run.ms(2_000);
  const results = await Promise.all(workers.map((worker) => worker.call('hammer', 2, ms)));
  return judgeTurns(results).figures;
}

/** Callers of one process wait while another holds the lock, and then each takes it once. */
function waiters(callers: number, targets: Target[]): Workload {
  return {
    name: `waiters-${callers}`,
    title: `${callers.toLocaleString('en').replace(',', ' ')} callers waiting on one lock`,
    repeats: 2,
    targets,
    async measure(run) {
      const servers = await startNodes(5);
      const [holder, worker] = await Promise.all([run.worker(servers), run.worker(servers)]);
      await worker.call('loop', { callers: 4 }, run.ms(200));
      await holder.call('block');
      const idleBytes = await worker.call('gather', callers);
      await sleep(run.ms(200));

      const waitingBytes = await worker.call('liveBytes');
      const since = await watchServers(servers);
      const waitMs = run.ms(2_000);
      await sleep(waitMs);
      const { commands } = await since();
      const growthMb = ((await worker.call('liveBytes')) - waitingBytes) / 1e6;

      await holder.call('unblock');
      const { figures, servingMs } = judgeTurns([await worker.call('served')]);
      return {
        commandsPerSecond: (1e3 * commands) / waitMs,
        bytesEach: (waitingBytes - idleBytes) / callers,
        growthMb,
        totalMs: servingMs,
        overlaps: figures.overlaps,
        errors: figures.errors,
      };
    },
  };
}

// On their default number of attempts the peers would turn most callers away.
const contended = { peers: peerNames, settings: { attempts: 'unlimited' } } as const;

export const contention: Workload[] = [
  {
    name: 'burst',
    title: 'Burst: 500 buyers, 4 processes',
    ...contended,
    retryDelaysMs: [50, 2, 10, 100],
    headline: true,
    // A burst is over in a tenth of a second, and single runs differ by half.
    repeats: 25,
    targets: [
      { figure: 'perSecond', versus: 'peers', atLeast: 7 },
      { figure: 'lostUpdates', atMost: 0 },
    ],
    measure: burst,
  },
  {
    name: 'hot-lock',
    title: 'Hot lock: 8 processes, held 2 ms',
    ...contended,
    retryDelaysMs: [2, 1, 5],
    repeats: 5,
    targets: [
      { figure: 'worstWaitMs', versus: 'peers', atMost: 0.2 },
      { figure: 'perSecond', versus: 'peers', atLeast: 0.75 },
    ],
    measure: hotLock,
  },
  waiters(3, [{ figure: 'commandsPerSecond' }]),
  waiters(1_000, [{ figure: 'totalMs' }]),
  waiters(10_000, [
    { figure: 'commandsPerSecond', versus: { workload: 'waiters-3' }, atMost: 1.2 },
    { figure: 'growthMb', atMost: 1 },
    { figure: 'bytesEach', versus: { workload: 'waiters-1000' }, atMost: 1.2 },
    { figure: 'totalMs', versus: { workload: 'waiters-1000' }, atMost: 12 },
  ]),
];

import type { Server } from '@quorumlock/testkit';
import type { Run } from '../harness/run.js';
import { startNodes, watchServers } from '../harness/servers.js';
import type { Figures, Workload } from '../harness/workload.js';
import type { Load } from '../worker/loop.js';

export const WARM_UP_MS = 600;
export const TIMED_MS = 700;

export const perSecond = ({ done, elapsedMs }: { done: number; elapsedMs: number }) =>
  (1e3 * done) / elapsedMs;

/**
 * Measures the names that callers lock and unlock in a second, and what that costs. The warm-up
 * goes on until `warmUpLocks` have been tried.
 */
export function rate(
  load: Load,
  start: () => Promise<Server[]> = () => startNodes(5),
  warmUpLocks = 1,
): Workload['measure'] {
  return async (run: Run): Promise<Figures> => {
    const servers = await start();
    const worker = await run.worker(servers);
    const warmUp = { done: 0, errors: 0 };
    while (warmUp.done + warmUp.errors < warmUpLocks) {
      const { done, errors } = await worker.call('loop', load, run.ms(WARM_UP_MS));
      warmUp.done += done;
      warmUp.errors += errors;
    }
    const since = await watchServers(servers);
    const timed = await worker.call('loop', load, run.ms(TIMED_MS));
    const { cpuMs, meanScriptMs, longestScriptMs } = await since();
    const names = timed.done * (load.resources ?? 1);
    return {
      perSecond: perSecond({ ...timed, done: names }),
      errors: warmUp.errors + timed.errors,
      clientUs: (1e3 * timed.cpuMs) / names,
      serverUs: (1e3 * cpuMs) / names,
      meanScriptMs,
      longestScriptMs,
      loadMb: run.isPeer ? undefined : (await worker.call('loadBytes', load)) / 1e6,
    };
  };
}

import { setTimeout as sleep } from 'node:timers/promises';
import type { Locker, Resource } from '../libraries/index.js';
import { cpuMs, liveBytes } from './meters.js';
import { freshName } from './names.js';

export interface Load {
  callers: number;
  /** Through the scoped call, rather than acquire and release. */
  scoped?: boolean;
  /** Names in each lock. Default 1. */
  resources?: number;
  /** Everyone takes this name, rather than a fresh one each time. */
  name?: string;
  /** Callers pause at random for up to this long, so that they do not move in step. */
  pauseMs?: number;
}

const nothing = async () => {};

function resourceMaker({ name, resources }: Load): () => Resource {
  if (name) return () => name;
  return resources ? () => Array.from({ length: resources }, freshName) : freshName;
}

/** Callers that lock and unlock until `until` settles. The time includes their last locks. */
async function drive(locker: Locker, load: Load, until: Promise<unknown>) {
  const { callers, scoped, pauseMs } = load;
  const nextResource = resourceMaker(load);
  const acquireMs: number[] = [];
  let [done, errors, going] = [0, 0, true];

  async function caller() {
    while (going) {
      try {
        if (scoped) {
          await locker.scoped(nextResource(), nothing);
          done++;
          continue;
        }
        if (pauseMs) await sleep(Math.random() * pauseMs);
        const askedAt = pauseMs && performance.now();
        const held = await locker.acquire(nextResource());
        if (askedAt) acquireMs.push(performance.now() - askedAt);
        if (await held.release()) done++;
        else errors++;
      } catch {
        errors++;
        // A library that fails without I/O would otherwise keep the timer from firing.
        await sleep(1);
      }
    }
  }

  const [startedAt, cpuAtStart] = [performance.now(), cpuMs()];
  const running = Promise.all(Array.from({ length: callers }, caller));
  await until;
  going = false;
  await running;
  const elapsedMs = performance.now() - startedAt;
  return { done, errors, elapsedMs, cpuMs: cpuMs() - cpuAtStart, acquireMs };
}

export function loop(locker: Locker, load: Load, ms: number) {
  return drive(locker, load, sleep(ms));
}

/** The memory in use beyond idle when every caller has asked and none has been answered. */
export async function loadBytes(locker: Locker, load: Load): Promise<number> {
  // What is left of earlier load counts as idle until new calls have replaced it.
  await growth(locker, load);
  return growth(locker, load);
}

async function growth(locker: Locker, load: Load): Promise<number> {
  // Nodes that lag behind the majority must first answer what came before.
  await sleep(100);
  const idleBytes = liveBytes();
  const loaded = new Promise((resolve) => process.nextTick(resolve)).then(liveBytes);
  await drive(locker, load, loaded);
  return (await loaded) - idleBytes;
}

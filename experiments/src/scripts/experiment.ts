import type { Topology } from '../drivers/compose-file.js';
import type { Heal } from '../faults.js';
import type { Caught } from '../gate.js';
import type { Lab } from '../lab.js';
import type { Node } from '../node.js';
import { now } from '../recording.js';
import type { LockSettings } from '../worker/protocol.js';

/** The lease, unless an experiment needs another. Short, so that runs are short. */
export const TTL_MS = 2_000;

export interface Pace {
  /** The least time that a fault lasts. */
  faultMs: number;
  /** Of the random mix. */
  durationMs: number;
  seed: number;
}

export interface Experiment {
  /** What happens, in a sentence or two. */
  story: string;
  /** Default: the five independent nodes. */
  topology?: Topology;
  /** Starts only the first so many of the independent nodes. */
  nodeCount?: number;
  /** Configures each server, before any worker has met it. */
  prepare?(node: Node): Promise<unknown>;
  settings?: Partial<LockSettings>;
  /** Runs once every worker has had every lock, and heals what it breaks. */
  script(lab: Lab, pace: Pace): Promise<void>;
}

/** Lets a caught holder finish, and claims that its lock has been valid up to now. */
export async function finishHolding(lab: Lab, { turn, letGo }: Caught): Promise<void> {
  const lastAt = now();
  letGo();
  await lab.need('the holder to finish', () => turn.endedAt);
  lab.claim('The holder kept its lock throughout.', (turn.hold?.to ?? 0) >= lastAt);
}

/** Lets a fault last, and claims that the workers go on getting locks meanwhile. */
export async function rideOut(
  lab: Lab,
  { faultMs }: Pace,
  heal: Heal,
  workers = lab.workers,
): Promise<void> {
  const [served] = await Promise.all([lab.servesAll(workers), lab.wait(faultMs)]);
  lab.claim('Every worker that could reach a majority got every lock during the fault.', served);
  await heal();
}

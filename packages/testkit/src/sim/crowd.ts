import type { Steps } from './plots.js';
import type { Call, Fault, Schedule } from './schedule.js';

/** One in so many of a crowd's names is also wanted by another process. */
const CONTESTED = 12;

/**
 * Hundreds of callers in one process, each with a name of its own. In a burst they fill more than
 * one batch. In a trickle each makes a call of its own, and those pile up on the stalled nodes.
 */
export function crowdOf({ crowd, partitions, latencyMs }: Schedule): Steps {
  if (!crowd) return { calls: [], faults: [] };
  const { call, size, spacing, stall, node, reach, forMs } = crowd;
  const calls: Call[] = [];
  for (let i = 0; i < size; i++) {
    const one: Call = {
      ...call,
      atMs: call.atMs + i * spacing * latencyMs,
      resources: [`c${i}`],
      // Most stay together, since a batch holds the keys of one partition.
      partition: call.partition + (partitions > 1 && i % 8 === 7 ? 1 : 0),
      callers: 1,
      turns: 1,
      holdMs: Math.min(call.holdMs, 250),
      twist: i % CONTESTED < 2 ? call.twist : 'none',
    };
    calls.push(one);
    if (i % CONTESTED === 0) calls.push({ ...one, client: call.client + 1, holdMs: 1 });
  }
  const { atMs, client } = call;
  const faults: Fault[] =
    stall === 'none' ? [] : [{ kind: stall, atMs, client, node, reach, forMs, lagMs: 0 }];
  return { calls, faults };
}

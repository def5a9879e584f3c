// Plots about holders that put their locks back after a loss.
import type { Steps } from './plots.js';
import type { Call, Fault, Schedule } from './schedule.js';

/** Has founded the group, if anyone has, and so is on the roll and needs no new connection. */
const FOUNDER = 0;
const [OTHER, THIRD] = [1, 2];

function onAll(kind: Fault['kind'], atMs: number, client = 0, forMs = 1): Fault {
  return { kind, atMs, client, node: 0, reach: 'all', forMs, lagMs: 0 };
}

/** A call that leaves no room for the same call from another process. */
function holderOf({ plot, kinds, limit }: Schedule, client: number, atMs: number): Call {
  const { call } = plot;
  const callers = kinds[call.kind % kinds.length] === 'semaphore' ? limit : 1;
  return { ...call, atMs, client, callers, turns: 1, holdMs: 500, timeoutMs: 400 };
}

function rivalOf(holder: Call, client: number, atMs: number): Call {
  return { ...holder, atMs, client, callers: 1, holdMs: 20, twist: 'none' };
}

/** In a harsh plot the holder's answer to the first roll call may arrive during the second. */
function secondFlush({ plot, latencyMs }: Schedule, firstAtMs: number): Fault[] {
  const after = (beats: number) => firstAtMs + (1 + beats) * latencyMs;
  if (!plot.harsh) return [onAll('flush', after(plot.beats[0]))];
  const beat = plot.beats[0] / 2;
  return [
    onAll('lose requests', after(beat), OTHER, 6 * latencyMs),
    onAll('flush', after(beat + 3)),
    onAll('stall replies', after(beat + 3), OTHER, 15 * latencyMs),
  ];
}

/** A rival calls the roll after a flush. Meanwhile a member has a mishap, or there is another flush. */
export function rollCall(schedule: Schedule): Steps {
  const { plot, latencyMs } = schedule;
  const { atMs, beats, mishap, gapsMs } = plot;
  const holder = holderOf(schedule, OTHER, atMs);
  const flushAtMs = atMs + 20 * latencyMs;
  const faults = [onAll('flush', flushAtMs)];
  if (plot.bareMajority) faults.push(...secondFlush(schedule, flushAtMs));
  if (mishap === 'resend') {
    // The others' answers come twice, while the holder's is late.
    faults.push(onAll(mishap, flushAtMs, FOUNDER, 60), onAll('pause', flushAtMs, OTHER, 60));
  } else if (mishap === 'drop silently') {
    // The holder is not on the roll, and comes back when the rival has been and gone.
    faults.push(onAll(mishap, flushAtMs, OTHER, 25 + 20 * latencyMs));
  } else if (mishap !== 'none') {
    const member = plot.harsh ? OTHER : THIRD;
    faults.push(onAll(mishap, flushAtMs + beats[1] * latencyMs, member, 3 * gapsMs[0]));
  }
  const bystander: Call = { ...rivalOf(holder, THIRD, atMs), resources: ['b'], holdMs: 1 };
  const calls = [holder, rivalOf(holder, FOUNDER, flushAtMs)];
  return { calls: plot.harsh ? calls : [...calls, bystander], faults };
}

/** A flush comes while a grant or a release is on its way. */
export function inFlight(schedule: Schedule): Steps {
  const { plot, latencyMs } = schedule;
  const { atMs, beats, mishap, harsh } = plot;
  // A process that is new must also subscribe first.
  const isNew = mishap === 'stall subscriber';
  const startAtMs = atMs + 20 * latencyMs;
  const holdMs = harsh ? 250 : 10 * latencyMs;
  const holder: Call = { ...holderOf(schedule, isNew ? THIRD : FOUNDER, startAtMs), holdMs };
  const sentAtMs = startAtMs + (harsh ? 0 : holdMs);
  const flushAtMs = sentAtMs + (isNew ? 10 : beats[0] / 2) * latencyMs;
  const faults = [onAll('flush', flushAtMs)];
  if (isNew) {
    faults.push(onAll(mishap, startAtMs, holder.client, 20 * latencyMs));
  } else if (mishap !== 'none') {
    const kind = harsh ? 'stall replies' : 'lose requests';
    const reach = mishap === 'stall replies' ? 'all' : plot.reach;
    faults.push({
      ...onAll(kind, sentAtMs, holder.client, 20 * latencyMs),
      node: plot.node,
      reach,
    });
  }
  const greeting: Call = { ...rivalOf(holder, OTHER, atMs), resources: ['b'], holdMs: 1 };
  return { calls: [greeting, holder, rivalOf(holder, OTHER, flushAtMs)], faults };
}

/** All nodes restart empty, and a process that never knew them is there before the holder is back. */
export function newcomer(schedule: Schedule): Steps {
  const { atMs, gapsMs } = schedule.plot;
  const holder = holderOf(schedule, FOUNDER, atMs);
  const restart = onAll('restart', atMs + 10 * schedule.latencyMs, FOUNDER, gapsMs[0]);
  const rival = rivalOf(holder, THIRD, restart.atMs + restart.forMs + gapsMs[1]);
  return { calls: [holder, { ...rival, timeoutMs: Infinity }], faults: [restart] };
}

// Three replicas fire the same cron job 200 ms apart. The job is over before the second one fires,
// so a plain lock would run it three times. `minHoldMs` keeps the key after the release.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocks } from 'quorumlock';

const nodes = process.env.QUORUMLOCK_NODES?.match(/[^\s,]+/g) ?? [];
let runs = 0;

async function replica(name: string, lateMs: number) {
  await sleep(lateMs);
  await using locks = createLocks({ nodes });
  // The name has no time in it, as each replica would read another from its own clock. The hold is
  // longer than their clocks and start-up times can differ, and shorter than the schedule's period.
  await using lock = await locks.tryAcquire('report', { minHoldMs: 30_000 });
  if (!lock) return console.log(`Replica ${name} skips the report.`);

  console.log(`Replica ${name} sends the report.`);
  runs++;
}

await Promise.all([replica('A', 0), replica('B', 200), replica('C', 400)]);

assert.ok(runs <= 1);
console.log(runs ? 'The job ran once.' : 'Another process has run the job in the last 30 s.');

// A process on either build that takes the lock 'hot' when its parent says so.
import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const { entry, nodes, clockBehindMs = 0 } = JSON.parse(process.argv[2]);
const trueNow = Date.now;
Date.now = () => trueNow() - clockBehindMs;

const { createLocks } = await import(entry);
const locks = createLocks({ nodes });
// All processes of a machine share this clock.
const nowMs = () => Number(process.hrtime.bigint()) / 1e6;

async function hold() {
  const held = await locks.withLock('hot', async ({ resources, token }) => {
    const from = nowMs();
    await sleep(1);
    return { resources, token, from, to: nowMs() };
  });
  process.send(held);
}

let contending;
let stopped = false;
async function contend() {
  while (!stopped) await hold();
}

const orders = on(process, 'message');
await locks.health();
process.send('ready');
for await (const [order] of orders) {
  if (order === 'once') await hold();
  if (order === 'contend') contending = contend();
  if (order === 'stop') break;
}
stopped = true;
await contending;
await locks.close();
// Messages keep their order, so the last one is out only after every hold.
process.send('done', () => process.disconnect());

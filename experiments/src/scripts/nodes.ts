import { cutOff, freeze, kill, refuseWrites, restartEmpty, slowDown } from '../faults.js';
import { now } from '../recording.js';
import { type Experiment, finishHolding, rideOut } from './experiment.js';

export const minorityKilled: Experiment = {
  story: 'Two of five nodes are killed, and later come back empty.',
  script: async (lab, pace) => rideOut(lab, pace, await kill(lab, lab.nodes.slice(3))),
};

export const majorityKilled: Experiment = {
  story: 'Three of five nodes are killed, and later come back empty.',
  async script(lab, { faultMs }) {
    const heal = await kill(lab, lab.nodes.slice(2));
    const killedAt = now();
    await lab.wait(faultMs);
    const granted = lab.grantsSince(killedAt).some(({ askedAt }) => askedAt > killedAt);
    lab.claim('No lock was granted without a majority.', !granted);
    await heal();
  },
};

export const nodesFrozen: Experiment = {
  story: 'Two of five nodes stop with their connections open, and later go on where they were.',
  script: async (lab, pace) => rideOut(lab, pace, await freeze(lab, lab.nodes.slice(0, 2))),
};

export const partition: Experiment = {
  story: 'The network splits. The holder is left with two nodes, the other workers with three.',
  async script(lab, pace) {
    const { worker, letGo } = await lab.catchHolder('read');
    const others = lab.workers.filter((other) => other !== worker);
    const healMinority = await cutOff(lab, [worker], lab.nodes.slice(2));
    await rideOut(lab, pace, await cutOff(lab, others, lab.nodes.slice(0, 2)), others);
    letGo();
    await healMinority();
  },
};

export const slowLinks: Experiment = {
  story: 'Two nodes answer 1.2 s late and a third 200 ms late, so no majority is fast.',
  async script(lab, pace) {
    const heal = await slowDown(lab, lab.nodes.slice(3), 600);
    await rideOut(lab, pace, await slowDown(lab, lab.nodes.slice(2, 3), 100));
    await heal();
  },
};

export const emptyRestart: Experiment = {
  story:
    'A lock is granted by only three of five nodes, and one of the three restarts empty. ' +
    'Three nodes now know nothing of the lock, while its holder is still at work.',
  // A renewal would copy the lock to the other nodes, or tell the holder to stop.
  settings: { ttlMs: 10_000, renew: false },
  async script(lab, { faultMs }) {
    const holder = await lab.catchLoneHolder(() => refuseWrites(lab, lab.nodes.slice(3)));
    await lab.wait(500);
    await holder.heal();
    await restartEmpty(lab, lab.nodes.slice(2, 3));
    await holder.admitRivals();
    await lab.wait(Math.max(faultMs, 2_500));
    await finishHolding(lab, holder);
  },
};

export const rollingRestart: Experiment = {
  story: 'All five nodes restart empty, one after another, while one worker holds a lock.',
  settings: { ttlMs: 3_000 },
  async script(lab) {
    const holder = await lab.catchHolder('read');
    for (const node of lab.nodes) {
      await restartEmpty(lab, [node]);
      await lab.wait(2_000);
    }
    await finishHolding(lab, holder);
  },
};

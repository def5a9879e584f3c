import { unsafeUniformIntDistribution, xoroshiro128plus } from 'pure-rand';
import {
  cutOff,
  disconnect,
  flush,
  freeze,
  type Heal,
  kill,
  killWorker,
  pauseWorker,
  slowDown,
} from '../faults.js';
import type { Lab } from '../lab.js';
import type { Node } from '../node.js';
import { now } from '../recording.js';
import { settleAll } from '../settle.js';
import { type Experiment, TTL_MS } from './experiment.js';

function dice(seed: number) {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start alike.
  generator.unsafeJump?.();
  const between = (least: number, most: number) =>
    unsafeUniformIntDistribution(least, most, generator);
  const one = <T>(items: readonly T[]) => items[between(0, items.length - 1)] as T;
  /** From one to `most` of them, in their order. */
  const some = <T>(items: readonly T[], most: number) => {
    const left = [...items];
    for (const count = between(1, most); left.length > count; ) {
      left.splice(between(0, left.length - 1), 1);
    }
    return left;
  };
  return { between, one, some };
}

type Strike = (lab: Lab, draw: ReturnType<typeof dice>) => Promise<Heal>;

/**
 * A holder whose connections have ended is on no roll, and a flush then is outside the guarantee. So
 * this waits until every lease from such a time is over. Holders may be paused, slow or silent.
 */
async function flushConnected(lab: Lab, nodes: readonly Node[]): Promise<Heal> {
  const { states, nodes: nodeNames } = lab.recording;
  const mayBeOffTheRoll = () =>
    states.some(
      ({ name, state, to }) =>
        to > now() - TTL_MS &&
        (state === 'disconnected' || (state === 'down' && nodeNames.includes(name))),
    );
  if (await lab.until(() => !mayBeOffTheRoll())) await flush(lab, nodes);
  return async () => {};
}

const ON_NODES: Strike[] = [
  (lab, { some }) => kill(lab, some(lab.nodes, 2)),
  (lab, { some }) => kill(lab, some(lab.nodes, 4)),
  (lab, { some }) => freeze(lab, some(lab.nodes, 3)),
  (lab, { some }) => flushConnected(lab, some(lab.nodes, 4)),
  (lab) => flushConnected(lab, lab.nodes),
];

const ON_LINKS: Strike[] = [
  (lab, { some, between }) => slowDown(lab, some(lab.nodes, 3), between(10, 600)),
  (lab, { some }) => cutOff(lab, some(lab.workers, 2), some(lab.nodes, 3)),
  (lab, { some }) => disconnect(lab, some(lab.workers, 2), some(lab.nodes, 3)),
];

const ON_HOLDERS: Strike[] = [
  async (lab, { one }) => {
    const { worker, letGo } = await lab.catchHolder('write', one(lab.workers));
    const thaw = await pauseWorker(lab, worker);
    return () => thaw().then(letGo);
  },
  async (lab, { one }) => {
    const { worker, letGo } = await lab.catchHolder('read', one(lab.workers));
    const end = lab.announce(`${worker.name} holds for long`);
    return async () => {
      end();
      letGo();
    };
  },
  // Always the same one, so that the others live long enough to show a leak.
  async (lab) => killWorker(lab, (await lab.catchHolder('read', lab.workers.at(-1))).worker),
];

export const randomMix: Experiment = {
  story:
    'Three seeded streams of faults run at once: nodes killed, frozen and flushed; links slowed, ' +
    'silenced and reset; holders paused, killed and kept at work.',
  // The shortest that is safe. With a minute, some node would be suspect all the time.
  settings: { suspectMs: TTL_MS },
  async script(lab, { seed, durationMs }) {
    const endAt = now() + durationMs;
    const streams = [ON_NODES, ON_LINKS, ON_HOLDERS];
    await settleAll(
      // Each has its own dice, so that its faults do not depend on how the streams interleave.
      streams.map(async (strikes, i) => {
        const draw = dice(seed * streams.length + i);
        for (;;) {
          await lab.wait(Math.min(draw.between(500, 8_000), Math.max(0, endAt - now())));
          if (now() >= endAt) return;
          const heal = await draw.one(strikes)(lab, draw);
          await lab.wait(draw.between(100, 2 * TTL_MS));
          await heal();
        }
      }),
    );
  },
};

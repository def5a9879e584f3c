import { cutReplication } from '@quorumlock/testkit/topologies/replication';
import type { Lab } from './lab.js';
import type { Node } from './node.js';
import { begin, type State } from './recording.js';
import { settleAll } from './settle.js';
import type { Worker } from './workers.js';

/** A fault that has struck ends when this is called. */
export type Heal = () => Promise<void>;

interface Fault<Victim> {
  label: string;
  state: State;
  strike(victim: Victim): unknown;
  heal(victim: Victim): unknown;
}

const names = (victims: readonly { name: string }[]) => victims.map(({ name }) => name).join(', ');

async function inflict<Victim extends { name: string }>(
  lab: Lab,
  victims: readonly Victim[],
  { label, state, strike, heal }: Fault<Victim>,
): Promise<Heal> {
  const ends = [
    lab.announce(`${names(victims)} ${label}`),
    ...victims.map(({ name }) => begin(lab.recording.states, { name, state })),
  ];
  await settleAll(victims.map(strike));
  return async () => {
    await settleAll(victims.map(heal));
    for (const end of ends) end();
  };
}

/** Healing starts them again without their data. */
export const kill = (lab: Lab, nodes: readonly Node[], label = 'killed') =>
  inflict(lab, nodes, {
    label,
    state: 'down',
    strike: (node) => node.machine.kill(),
    async heal(node) {
      await node.machine.restart();
      await lab.need(`${node.name} to start`, () => node.says(/PONG/, 'PING'));
    },
  });

export async function restartEmpty(lab: Lab, nodes: readonly Node[]): Promise<void> {
  const heal = await kill(lab, nodes, 'restarted empty');
  await heal();
}

export async function flush(lab: Lab, nodes: readonly Node[]): Promise<void> {
  const heal = await inflict(lab, nodes, {
    label: 'flushed',
    state: 'flushed',
    strike: (node) => node.call('FLUSHALL'),
    heal() {},
  });
  await heal();
}

export const freeze = (lab: Lab, nodes: readonly Node[]) =>
  inflict(lab, nodes, {
    label: 'frozen',
    state: 'frozen',
    strike: (node) => node.machine.freeze(),
    heal: (node) => node.machine.thaw(),
  });

/** Unlike a node that is down, it fails at once in every library and keeps its data. */
export const refuseWrites = (lab: Lab, nodes: readonly Node[]) =>
  inflict(lab, nodes, {
    label: 'refusing writes',
    state: 'refusing writes',
    strike: (node) => node.call('CONFIG', 'SET', 'min-replicas-to-write', '1'),
    heal: (node) => node.call('CONFIG', 'SET', 'min-replicas-to-write', '0'),
  });

/** They miss every write from now on, and stay in touch with their group otherwise. */
export function stopReplication(lab: Lab, replicas: readonly Node[]): Promise<Heal> {
  const resumes = new Map<Node, () => unknown>();
  return inflict(lab, replicas, {
    label: 'not replicating',
    state: 'not replicating',
    strike: async (node) => resumes.set(node, await cutReplication(node)),
    heal: (node) => resumes.get(node)?.(),
  });
}

export function slowDown(lab: Lab, nodes: readonly Node[], delayMs: number): Promise<Heal> {
  const delay = (ms: number) => (node: Node) => {
    for (const link of lab.linksBetween(lab.workers, [node])) link.delay(ms);
  };
  const label = `${2 * delayMs} ms slower`;
  return inflict(lab, nodes, { label, state: 'slow', strike: delay(delayMs), heal: delay(0) });
}

function severLinks(state: 'cut off' | 'disconnected', how: 'blackhole' | 'cut') {
  return (lab: Lab, workers: readonly Worker[], nodes: readonly Node[]): Promise<Heal> => {
    const links = (worker: Worker) => lab.linksBetween([worker], nodes);
    return inflict(lab, workers, {
      label: `${state} from ${names(nodes)}`,
      state,
      strike: (worker) => links(worker).map((link) => link[how]()),
      heal: (worker) => Promise.all(links(worker).map((link) => link.heal())),
    });
  };
}

/** Their packets vanish, until the network heals and delivers them late. */
export const cutOff = severLinks('cut off', 'blackhole');

/** Their connections are reset, so the nodes know that they are gone. */
export const disconnect = severLinks('disconnected', 'cut');

export const pauseWorker = (lab: Lab, paused: Worker) =>
  inflict(lab, [paused], {
    label: 'paused',
    state: 'frozen',
    strike: (worker) => worker.freeze(),
    heal: (worker) => worker.thaw(),
  });

export const killWorker = (lab: Lab, killed: Worker) =>
  inflict(lab, [killed], {
    label: 'killed',
    state: 'down',
    strike: (worker) => worker.kill(),
    heal: (worker) => worker.start(),
  });

import type { Snapshot } from '@quorumlock/adapters/memory/keyspace';
import type { SimClient } from './client.js';
import type { Effect } from './disruptions.js';
import type { Link } from './link.js';
import type { SimNode } from './node.js';
import type { Fault, Move } from './schedule.js';
import type { World } from './world.js';

interface Strike extends Pick<Fault, 'forMs' | 'lagMs'> {
  world: World;
  /** Runs when the fault is over. */
  afterwards(undo: () => void): void;
  untilMs: number;
  /** The node's data, `lagMs` ago. */
  snapshot?: Snapshot | undefined;
}

/** Each fault's words in a story, where `$for` and `$lag` stand for its times, and its effect. */
type Effects<Target> = Partial<Record<Fault['kind'], [string, (on: Target, it: Strike) => void]>>;

const ON_LINKS: Effects<Link> = {
  partition: [
    'is cut off for $for from',
    (link, { untilMs }) => {
      link.block('toNode', untilMs);
      link.block('toClient', untilMs);
    },
  ],
  'lose requests': ['is not heard for $for by', (link, it) => link.block('toNode', it.untilMs)],
  'lose replies': ['hears nothing for $for from', (link, it) => link.block('toClient', it.untilMs)],
  delay: [
    'has a slow link for $for to',
    (link, { forMs, afterwards }) => {
      const extraMs = link.world.random() * forMs * 0.4;
      link.latencyMs += extraMs;
      afterwards(() => (link.latencyMs -= extraMs));
    },
  ],
  'stall replies': [
    'gets no replies for $for from',
    (link, it) => link.stall('replies', it.untilMs),
  ],
  'stall subscriber': [
    'has its subscriber held up for $for to',
    (link, it) => link.stall('subscriber', it.untilMs),
  ],
  drop: ['loses its connections to', (link) => link.drop()],
  'drop subscriber': ['loses its subscriptions on', (link) => link.dropSubscriber()],
  'drop silently': ['has dead connections for $for to', (link, { forMs }) => link.drop(forMs)],
  resend: [
    'sends commands twice for $for to',
    (link, { untilMs }) => {
      link.resendsUntilMs = Math.max(link.resendsUntilMs, untilMs);
    },
  ],
};

function restart(node: SimNode, { afterwards, snapshot }: Strike): void {
  node.stop();
  afterwards(() => node.start(snapshot));
}

function failOverToOtherClock(node: SimNode, { snapshot, forMs, world }: Strike): void {
  if (!node.server) return;
  node.stepClock(world.random() < 0.5 ? forMs : -forMs);
  node.failOver(snapshot);
}

function keepEvicting(node: SimNode, { world, forMs }: Strike): void {
  for (let afterMs = 0; afterMs < forMs; afterMs += world.random() * (10 + forMs / 10)) {
    world.time.after(afterMs, () => node.evict(true));
  }
}

const ON_NODES: Effects<SimNode> = {
  freeze: [
    'frozen for $for',
    (node, { afterwards }) => {
      node.freeze();
      afterwards(() => node.thaw());
    },
  ],
  'forget scripts': ['script cache lost', (node) => node.server?.scripts.clear()],
  restart: [
    'down for $for, back empty',
    (node, it) => restart(node, { ...it, snapshot: undefined }),
  ],
  restore: ['down for $for, back from a snapshot $lag old', restart],
  'fail over': ['failover to a replica $lag behind', (node, it) => node.failOver(it.snapshot)],
  'fail back': ['fail-back, $lag behind', (node, it) => node.failOver(it.snapshot, 'back')],
  'fail over unseen': [
    'failover behind a proxy, $lag behind',
    (node, it) => node.failOver(it.snapshot, 'behind a proxy'),
  ],
  'fail over to another clock': [
    'failover to a replica $lag behind, with a clock $for off',
    failOverToOtherClock,
  ],
  'move keys': ['keys moved to a server with another clock', (node) => node.moveKeys()],
  flush: ['flushed', (node) => node.flush()],
  'evict volatile': ['keys with an expiry evicted', (node) => node.evict(true)],
  'evict any': ['keys evicted', (node) => node.evict(false)],
  'keep evicting': ['keys with an expiry evicted again and again for $for', keepEvicting],
  'step server back': ['clock stepped back by $for', (node, { forMs }) => node.stepClock(-forMs)],
};

const ON_CLIENTS: Effects<SimClient> = {
  pause: ['is paused for $for', (client, { forMs }) => client.pause(forMs)],
  suspend: ['is suspended for $for', (client, { forMs }) => client.pause(forMs, true)],
  'step forward': ['steps its clock forward by $for', (client, it) => client.stepClock(it.forMs)],
  'step back': ['steps its clock back by $for', (client, it) => client.stepClock(-it.forMs)],
  close: ['closes its locks', (client) => client.close()],
  kill: ['is killed', (client) => client.kill()],
};

/** What each fault does to the clients that it strikes, and for how many times its `forMs`. */
const DISRUPTS: Record<Fault['kind'], [Effect, number] | undefined> = {
  partition: ['slow', 1],
  'lose requests': ['slow', 1],
  'lose replies': ['slow', 1],
  // What was sent at its end is still slow.
  delay: ['slow', 1.6],
  'stall replies': ['slow', 1],
  'stall subscriber': ['slow', 1],
  drop: ['severed', 0],
  'drop subscriber': ['severed', 0],
  'drop silently': ['severed', 1],
  resend: ['slow', 1],
  freeze: ['slow', 1],
  'forget scripts': ['slow', 0],
  restart: ['restart', 1],
  restore: ['restart', 1],
  'fail over': ['severed', 0],
  'fail back': ['severed', 0],
  'fail over unseen': ['unseen', 0],
  'fail over to another clock': ['severed', 0],
  'move keys': ['severed', 0],
  flush: undefined,
  'evict volatile': undefined,
  'evict any': undefined,
  'keep evicting': undefined,
  'step server back': undefined,
  pause: ['slow', 1],
  suspend: ['slow', 1],
  'step forward': ['slow', 0],
  'step back': undefined,
  close: ['severed', Infinity],
  kill: ['severed', Infinity],
};

function struck({ nodes, majority }: World, { node, reach }: Fault | Move): SimNode[] {
  const count = { one: 1, minority: nodes.length - majority || 1, majority, all: nodes.length };
  return [...nodes, ...nodes].slice(node % nodes.length).slice(0, count[reach]);
}

/** Plans the move of a hash slot, with times counted from now. */
export function planMove(world: World, move: Move, slot: number): void {
  world.time.after(move.atMs, () => {
    const nodes = struck(world, move);
    // A client is on the roll of the slot's new primary only once it has used the slot there.
    world.disruptions.note('severed', move.forMs, { nodes });
    for (const node of nodes) {
      world.say?.(`* ${node.name}: slot ${slot} moves, which takes ${move.forMs} ms`);
      const finish = node.slots?.move(slot);
      if (finish) world.time.after(move.forMs, () => node.moving(finish));
    }
  });
}

/** Plans a fault, with times counted from now. `victim` gives the client's current process. */
export function planFault(world: World, fault: Fault, victim: () => SimClient): void {
  const { time } = world;
  const { kind, forMs, lagMs } = fault;
  const nodes = struck(world, fault);
  const names = nodes.map(({ name }) => name).join(' ');
  const snapshots = new Map<SimNode, Snapshot | undefined>();
  if (ON_NODES[kind]?.[0].includes('$lag')) {
    time.after(fault.atMs - lagMs, () => {
      for (const node of nodes) snapshots.set(node, node.data?.snapshot());
    });
  }
  time.after(fault.atMs, () => {
    const afterwards = (undo: () => void) => void time.after(forMs, undo);
    const strike = { world, forMs, lagMs, untilMs: time.nowMs + forMs, afterwards };
    const disrupt = (on: { client?: SimClient; nodes?: SimNode[] }) => {
      const [effect, times = 0] = DISRUPTS[kind] ?? [];
      if (effect) world.disruptions.note(effect, forMs * times, on);
    };
    const say = (text: string) =>
      world.say?.(`* ${text.replace('$for', `${forMs} ms`).replace('$lag', `${lagMs} ms`)}`);
    const [onLinks, onNodes, onClient] = [ON_LINKS[kind], ON_NODES[kind], ON_CLIENTS[kind]];
    if (onNodes) {
      say(`${names}: ${onNodes[0]}`);
      disrupt({ nodes });
      for (const node of nodes) onNodes[1](node, { ...strike, snapshot: snapshots.get(node) });
    } else if (onLinks) {
      const client = victim();
      say(`${client.name} ${onLinks[0]} ${names}`);
      disrupt({ client, nodes });
      for (const link of client.links) if (nodes.includes(link.node)) onLinks[1](link, strike);
    } else if (onClient) {
      const client = victim();
      say(`${client.name} ${onClient[0]}`);
      disrupt({ client });
      world.ledger.noteClocks();
      onClient[1](client, strike);
      world.ledger.noteClocks();
    }
  });
}

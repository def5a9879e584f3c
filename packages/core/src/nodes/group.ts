import { LockConfigError } from '../errors.js';
import type { Events } from '../events.js';
import type { Settings } from '../options.js';
import { LOSSES } from '../rules/suspicion.js';
import { majority } from '../rules/tally.js';
import type { Runtime } from '../runtime.js';
import type { Voter } from '../voter.js';
import { WRONG_NODE } from './fault.js';
import { settleBlankNodes } from './founding.js';
import { gather, STRAGGLER_MS, values } from './gather.js';
import { Node, type NodeListener } from './node.js';

const MOST_NODES = 15;

/** What a group tells the engine. */
interface GroupListener extends Pick<NodeListener, 'changed' | 'progressed'> {
  started(): void;
}

function checkVoters(voters: readonly Voter[], prefix: string): void {
  if (voters.length < 1 || voters.length > MOST_NODES) {
    throw new LockConfigError(`nodes must list 1 to ${MOST_NODES} voters; got ${voters.length}.`);
  }
  const twice = voters.find((voter, i) =>
    voters.slice(0, i).some((other) => other === voter || sameText(other.address, voter.address)),
  );
  if (twice) throw new LockConfigError(`Node ${twice.name} ${WRONG_NODE.duplicate}.`);
  if (/[{}]/.test(prefix) && voters.some((voter) => voter.tag)) {
    throw new LockConfigError('prefix must not hold braces on a cluster: they would set the slot.');
  }
}

function sameText(one: string | undefined, other: string | undefined): boolean {
  return !!one && one === other;
}

/** Whether two nodes are on one server, as far as `INFO` tells. */
export function shareServer(one: Node, other: Node): boolean {
  const run = (node: Node) => node.session && node.witness.marker?.id.split('+')[0];
  return one !== other && sameText(run(one), run(other));
}

/** The nodes together: first contact, founding, and whether the list is a real quorum. */
export class Group implements NodeListener {
  readonly nodes: readonly Node[];
  readonly majority: number;
  /** First contact is over, so rounds may be sent. */
  started = false;
  /** What is wrong with the node list, once a server has shown it. */
  mistake: string | undefined;
  #starting = false;
  #settling: Promise<void> | undefined;

  constructor(
    voters: readonly Voter[],
    settings: Settings,
    private readonly runtime: Runtime,
    private readonly events: Events,
    private readonly listener: GroupListener,
  ) {
    checkVoters(voters, settings.prefix);
    this.nodes = voters.map((voter, i) => new Node(i, voter, settings, runtime, this));
    this.majority = majority(voters.length);
  }

  /** Connects. Stragglers get a moment, so that a wrong node list fails the first call. */
  async start(): Promise<void> {
    if (this.#starting) return;
    this.#starting = true;
    const greeted = await gather(
      this.nodes,
      this.runtime,
      (node) => node.ask(async () => true, true),
      (results) => values(results).length >= this.majority,
      STRAGGLER_MS,
    );
    const reachable = values(greeted).length >= this.majority;
    if (reachable && !this.mistake && this.nodes.some((node) => node.blank)) await this.settle();
    this.started = true;
    this.listener.started();
  }

  /** Goes on with other voters over the same connections. Returns `false` if it cannot. */
  moveTo(voters: readonly Voter[]): boolean {
    const { nodes } = this;
    if (!this.started || this.#settling) return false;
    if (!voters.every((voter, i) => nodes[i]?.canBecome(voter))) return false;
    voters.forEach((voter, i) => {
      if (nodes[i]?.become(voter)) this.started = this.#starting = false;
    });
    return true;
  }

  /** Resolves when the blank nodes have been dealt with, as far as they can be. */
  settle(): Promise<void> {
    this.#settling ??= settleBlankNodes(this.nodes, this.runtime).finally(() => {
      this.#settling = undefined;
    });
    return this.#settling;
  }

  /** Whether nodes with a fault must be tried, because the others may not be able to decide. */
  needsAll(): boolean {
    const nowMs = this.runtime.monotonicMs();
    let dependable = 0;
    for (const node of this.nodes) if (!node.fault && node.suspectUntilMs <= nowMs) dependable++;
    return dependable < this.majority;
  }

  /** Whether the nodes that will decide the next round have fewer than this many open calls. */
  hasRoom(calls: number): boolean {
    let usable = 0;
    let usableWithRoom = 0;
    let withRoom = 0;
    for (const node of this.nodes) {
      const room = node.calls.size < calls ? 1 : 0;
      withRoom += room;
      if (node.fault) continue;
      usable++;
      usableWithRoom += room;
    }
    return (usable >= this.majority ? usableWithRoom : withRoom) >= this.majority;
  }

  changed(node: Node): void {
    const wrong = this.nodes.find(
      ({ fault, hasServed, voter }) =>
        fault?.problem === 'duplicate' ||
        (fault && fault.problem in WRONG_NODE && !hasServed && !voter.managed),
    );
    this.mistake = wrong?.fault && `Node ${wrong.name} ${WRONG_NODE[wrong.fault.problem]}.`;
    const { name, fault } = node;
    this.events.emit(
      'node',
      fault ? { name, state: 'down', cause: fault.cause } : { name, state: 'up' },
    );
    this.listener.changed(node);
    // Puts a restart on record now, so that the node is trusted again as early as can be.
    if (!fault && this.started) void this.#record(node);
  }

  reported(node: Node, news: 'marker' | 'blank' | 'suspect'): void {
    if (news === 'marker') this.#checkDistinct(node);
    if (news === 'blank' && this.started && !node.fault) void this.settle();
    if (news === 'suspect' && node.standing?.loss) {
      const cause = LOSSES[node.standing.loss];
      this.events.emit('node', { name: node.name, state: 'suspect', cause });
    }
  }

  progressed(): void {
    this.listener.progressed();
  }

  async #record(node: Node): Promise<void> {
    await this.#settling;
    await node.probe('probe', false).catch(() => {});
  }

  /** One server that voted twice could make a majority alone. */
  #checkDistinct(node: Node): void {
    const twin = this.nodes.find(
      (other) =>
        other !== node &&
        other.session &&
        (sameText(other.witness.marker?.nonce, node.witness.marker?.nonce) ||
          (!node.voter.tag && shareServer(node, other))),
    );
    if (twin) node.retire({ problem: 'duplicate', cause: `it is the same server as ${twin.name}` });
  }
}

import type { Fault } from '../protocol/fault.js';
import { type Ids, Keyspace } from '../protocol/keys.js';
import type { Tokens } from '../rules/tokens.js';
import type { Loss } from '../rules/trust.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Node } from '../servers/node.js';
import type { Server } from '../servers/server.js';
import { Servers } from '../servers/servers.js';
import { CleanupRetries } from './cleanup-retries.js';
import { Partition, type PartitionListener, type Placement } from './partition.js';
import type { QuorumSettings } from './settings.js';
import type { Voter } from './voter.js';

/** Twice the hash slots. Only clusters that differ in `keyPrefix` can have more partitions. */
const MOST_PARTITIONS = 32_768;

export interface QuorumListener {
  /** A server has become usable, or stopped being so. */
  serverChanged(server: Server): void;
  /** A server is back, or hash slots have moved. So held locks may be missing somewhere. */
  recovered(): void;
  /** A node has come up, or is down with this fault. */
  nodeChanged(node: Node, fault: Fault | undefined): void;
  nodeSuspect(node: Node, loss: Loss): void;
}

/** The nodes of one instance: their servers, and the partitions that are kept on them. */
export class Quorum {
  readonly #servers: Servers;
  readonly #retries: CleanupRetries;
  /** By the hash slot that they have on each node. */
  readonly #partitions = new Map<string, Partition>();
  /** The first partition, and most often the only one. It speaks for the state of the nodes. */
  #first: Partition | undefined;
  /** By node index: what the listener was last told. */
  readonly #announced: (string | undefined)[] = [];
  readonly #hasOnePartition: boolean;
  readonly #partitionListener: PartitionListener;

  constructor(
    private readonly nodes: readonly Node[],
    private readonly settings: QuorumSettings,
    private readonly runtime: Runtime,
    private readonly ids: Ids,
    private readonly tokens: Tokens,
    private readonly listener: QuorumListener,
  ) {
    this.#servers = new Servers(settings.nodeTimeoutMs, runtime, (server) => this.#changed(server));
    this.#retries = new CleanupRetries(runtime);
    this.#hasOnePartition = nodes.every((node) => !node.cluster || node.tag);
    this.#partitionListener = {
      greeted: () => this.#announce(),
      foundSuspect: ({ node }, loss) => listener.nodeSuspect(node, loss),
    };
  }

  get misnamed(): Voter | undefined {
    return this.#first?.misnamed;
  }

  /** The partition that has all these names, if one has. Without names, any. */
  partitionOf(names: readonly string[]): Partition | undefined {
    if (this.#first && (this.#hasOnePartition || names.length === 0)) return this.#first;
    const [name = ''] = names;
    const id = this.#idOf(name);
    for (let i = 1; i < names.length; i++)
      if (this.#idOf(names[i] as string) !== id) return undefined;
    return this.#partitions.get(id) ?? this.#open(id, name);
  }

  /** Lets the last releases and rollbacks reach the nodes. */
  async drain(): Promise<void> {
    this.#retries.retry();
    await Promise.all([...this.#partitions.values()].map((partition) => partition.drain()));
  }

  /** Closes every connection. Whatever is still open fails. */
  close(): void {
    this.#retries.close();
    this.#servers.close();
  }

  #hashSlotOf(node: Node, name: string): number | undefined {
    if (!node.cluster || node.tag) return undefined;
    return node.cluster.hashSlotOf((node.keyPrefix ?? '') + this.settings.prefix + name);
  }

  #idOf(name: string): string {
    let id = '';
    for (const node of this.nodes) id += `${this.#hashSlotOf(node, name)} `;
    return id;
  }

  #place(node: Node, name: string): Placement {
    const hashSlot = this.#hashSlotOf(node, name);
    const tag = node.cluster && (hashSlot === undefined ? node.tag : node.cluster.tagOf(hashSlot));
    const prefix = (node.keyPrefix ?? '') + this.settings.prefix;
    const keyspace = new Keyspace(prefix, tag, hashSlot !== undefined);
    return { node, keyspace, route: this.#servers.route(node, keyspace.helpers[0] as string) };
  }

  #open(id: string, name: string): Partition {
    const { settings, runtime, ids, tokens } = this;
    const placements = this.nodes.map((node) => this.#place(node, name));
    const [retries, listener] = [this.#retries, this.#partitionListener];
    const partition = new Partition(placements, settings, runtime, ids, tokens, retries, listener);
    // A partition that is forgotten goes on serving those who have it.
    if (this.#partitions.size >= MOST_PARTITIONS) this.#partitions.clear();
    this.#partitions.set(id, partition);
    this.#first ??= partition;
    return partition;
  }

  #changed(server: Server | undefined): void {
    if (server) this.listener.serverChanged(server);
    this.#announce();
    if (server?.fault) return;
    for (const voter of this.#first?.voters ?? []) {
      if (!server || voter.server === server) void this.#first?.catchUp(voter);
    }
    this.#retries.retry();
    this.listener.recovered();
  }

  #announce(): void {
    for (const { index, node, fault, isUp } of this.#first?.voters ?? []) {
      const state = isUp ? 'up' : fault?.problem;
      if (state === undefined || state === this.#announced[index]) continue;
      this.#announced[index] = state;
      this.listener.nodeChanged(node, fault);
    }
  }
}

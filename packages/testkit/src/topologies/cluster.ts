import { type Server, type ServerOptions, startServers } from '../servers/server.js';
import { caughtUp, replicationArgs } from './replication.js';
import { until } from './until.js';

const SLOTS = 16_384;

interface ClusterOptions extends ServerOptions {
  /** Default 3. */
  primaries?: number;
  /** Gives each primary a replica. */
  replicated?: boolean;
  /** How long a primary is silent before it is failed over. Default 15 000. */
  nodeTimeoutMs?: number;
}

const idOf = (server: Server) => server.call<string>('CLUSTER', 'MYID');

/** A real Redis Cluster. */
export class TestCluster {
  constructor(
    /** As it was started. `replicas[i]` follows `primaries[i]`. */
    readonly primaries: Server[],
    readonly replicas: Server[],
  ) {}

  get servers(): Server[] {
    return [...this.primaries, ...this.replicas];
  }

  /** Resolves when every server says that the cluster works and knows of all the others. */
  async settled(): Promise<void> {
    for (const server of this.servers) {
      await until('the cluster has formed', async () => {
        const info = await server.call<string>('CLUSTER', 'INFO');
        const nodes = await server.call<string>('CLUSTER', 'NODES');
        const count = (pattern: RegExp) => nodes.match(pattern)?.length ?? 0;
        const whole = count(/ connected/g) === this.servers.length && count(/handshake/g) === 0;
        return info.includes('cluster_state:ok') && whole;
      });
    }
  }

  /** Moves a slot as `redis-cli --cluster reshard` does. `midway` runs with its keys split. */
  async moveSlot(slot: number, from: Server, to: Server, midway?: () => Promise<unknown>) {
    const [fromId, toId] = await Promise.all([idOf(from), idOf(to)]);
    const password = decodeURIComponent(new URL(to.url).password);
    const target = [to.host, to.port, '', 0, 5_000, ...(password ? ['AUTH', password] : [])];
    const moveKeys = async (count: number) => {
      const keys = await from.call<string[]>('CLUSTER', 'GETKEYSINSLOT', slot, count);
      if (keys.length > 0) await from.call('MIGRATE', ...target, 'KEYS', ...keys);
      return keys.length;
    };
    await to.call('CLUSTER', 'SETSLOT', slot, 'IMPORTING', fromId);
    await from.call('CLUSTER', 'SETSLOT', slot, 'MIGRATING', toId);
    await moveKeys(1);
    await midway?.();
    while ((await moveKeys(100)) > 0);
    for (const server of [to, from]) await server.call('CLUSTER', 'SETSLOT', slot, 'NODE', toId);
  }

  async stop(): Promise<void> {
    await Promise.all(this.servers.map((server) => server.stop()));
  }
}

/** Starts a cluster whose primaries have equal, consecutive parts of the slot range. */
export async function startCluster(options: ClusterOptions = {}): Promise<TestCluster> {
  const { primaries: count = 3, replicated, nodeTimeoutMs = 15_000, ...server } = options;
  const args = [
    ...['--cluster-enabled', 'yes', '--cluster-node-timeout', `${nodeTimeoutMs}`],
    // A replica may be promoted however long it has been cut off.
    ...['--cluster-replica-validity-factor', '0'],
    ...replicationArgs(server.password),
    ...(server.args ?? []),
  ];
  const servers = await startServers(replicated ? 2 * count : count, { ...server, args });
  const cluster = new TestCluster(servers.slice(0, count), servers.slice(count));

  for (const [index, primary] of cluster.primaries.entries()) {
    const first = Math.round((index * SLOTS) / count);
    const length = Math.round(((index + 1) * SLOTS) / count) - first;
    await primary.call('CLUSTER', 'SET-CONFIG-EPOCH', index + 1);
    await primary.call('CLUSTER', 'ADDSLOTS', ...Array.from({ length }, (_, i) => first + i));
  }
  for (const [index, one] of servers.entries()) {
    for (const other of servers.slice(0, index)) {
      await one.call('CLUSTER', 'MEET', other.host, other.port);
    }
  }
  await cluster.settled();
  await Promise.all(
    cluster.replicas.map(async (replica, index) => {
      const primary = servers[index] as Server;
      await replica.call('CLUSTER', 'REPLICATE', await idOf(primary));
      await caughtUp(replica, primary);
    }),
  );
  // A primary votes only for a server that it knows to be a replica.
  for (const primary of cluster.primaries) {
    await until('the replicas are known', async () => {
      const nodes = await primary.call<string>('CLUSTER', 'NODES');
      return nodes.split('slave').length - 1 === cluster.replicas.length;
    });
  }
  return cluster;
}

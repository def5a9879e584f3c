import { type Server, type ServerOptions, startServer, startServers } from '../servers/server.js';
import { caughtUp, isPrimary, replicationArgs } from './replication.js';
import { until } from './until.js';

interface SentinelOptions extends ServerOptions {
  /** Default 1. */
  replicas?: number;
  /** Default 3. */
  sentinels?: number;
  sentinelPassword?: string;
  /** How long the primary is silent before it is failed over. Default 30 000. */
  downAfterMs?: number;
}

/** A primary and its replicas, watched by real Sentinels. */
export class SentinelGroup {
  readonly name = 'locks';

  constructor(
    /** The first one started as the primary. */
    readonly servers: Server[],
    readonly sentinels: Server[],
  ) {}

  /** Resolves once every Sentinel names `server`, and it has taken up the role. */
  async promoted(server: Server): Promise<void> {
    await until('the server is the primary', () => isPrimary(server));
    await this.#allSay('master', (state) => state.includes(`port,${server.port},`));
  }

  /** Resolves once the Sentinels know each other and could promote `replica`. */
  async eligible(replica: Server): Promise<void> {
    await this.#allSay('master', (state) =>
      state.includes(`num-other-sentinels,${this.sentinels.length - 1},`),
    );
    const healthy = new RegExp(`,port,${replica.port},runid,\\w+,flags,slave,`);
    await this.#allSay('replicas', (state) => healthy.test(state));
  }

  async #allSay(topic: string, check: (state: string) => boolean): Promise<void> {
    for (const sentinel of this.sentinels) {
      await until(`the Sentinels agree on the ${topic}`, async () =>
        check(String(await sentinel.call('SENTINEL', topic, this.name))),
      );
    }
  }
}

export async function startSentinelGroup(options: SentinelOptions = {}): Promise<SentinelGroup> {
  const { replicas = 1, sentinels = 3, sentinelPassword, downAfterMs = 30_000, ...rest } = options;
  const { password } = rest;
  const server = { ...rest, args: [...replicationArgs(password), ...(rest.args ?? [])] };
  const [primary, followers, watchers] = await Promise.all([
    startServer(server),
    startServers(replicas, server),
    startServers(sentinels, { password: sentinelPassword, args: ['--sentinel'] }),
  ]);
  const group = new SentinelGroup([primary, ...followers], watchers);

  for (const replica of followers) {
    await replica.call('REPLICAOF', primary.host, primary.port);
    await caughtUp(replica, primary);
  }
  const quorum = Math.floor(sentinels / 2) + 1;
  const settings = [
    ...['down-after-milliseconds', downAfterMs, 'failover-timeout', 2_000],
    ...(password ? ['auth-pass', password] : []),
  ];
  for (const sentinel of watchers) {
    // Sent together, so that its first connection to the primary has the password.
    await Promise.all([
      sentinel.call('SENTINEL', 'MONITOR', group.name, primary.host, primary.port, quorum),
      sentinel.call('SENTINEL', 'SET', group.name, ...settings),
    ]);
  }
  for (const replica of followers) await group.eligible(replica);
  return group;
}

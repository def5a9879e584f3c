import { isIP } from 'node:net';
import { promisify } from 'node:util';
import type { Cluster, ClusterNode, ClusterOptions, Redis, RedisOptions } from 'ioredis';
import { type Address, addressOf, formatAddress } from '../address.js';
import type { Open } from '../connection.js';
import type { Owner } from '../owner.js';
import type { ClusterTemplate } from '../template.js';
import { openIoredis } from './ioredis-copy.js';
import { parseUrl } from './url.js';

/** A Cluster makes per-node clients only in its pool, so an idle copy is given one node. */
function nodeClientOf(cluster: Cluster): Redis {
  const idle = cluster.duplicate([], { lazyConnect: true, redisOptions: {} });
  const { connectionPool } = idle as unknown as {
    connectionPool: { reset(nodes: object[]): void };
  };
  connectionPool.reset([{}]);
  return idle.nodes()[0] as Redis;
}

/** The options that a startup node gives, and no others. */
function optionsOf(node: ClusterNode): RedisOptions & Address {
  const text = typeof node === 'object' ? '' : String(node).replace(/^valkey(?=s?:\/\/)/i, 'redis');
  const url = /^\d+$/.test(text)
    ? `redis://127.0.0.1:${text}`
    : text.replace(/^(?!\w+:\/\/)(\/\/)?/, 'redis://');
  const given = text ? parseUrl(url, "The Cluster client's startup node") : node;
  const options = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
  return { ...options, ...addressOf({ host: '127.0.0.1', ...options }) };
}

/** Looks up a seed with the client's own functions. The `turn` picks among SRV records. */
async function resolve(seed: Address, options: ClusterOptions, turn: number): Promise<Address> {
  const { useSRVRecords, resolveSrv, dnsLookup } = options;
  if (isIP(seed.host) || !dnsLookup) return seed;
  const records = (useSRVRecords && resolveSrv && (await promisify(resolveSrv)(seed.host))) || [];
  const record = records.toSorted((a, b) => a.priority - b.priority)[turn % records.length];
  const { name, port } = record ?? { name: seed.host, port: seed.port };
  const host = await new Promise<string>((found, failed) =>
    dnsLookup(name, (error, address) => (error ? failed(error) : found(address))),
  );
  return { host, port };
}

export function ioredisClusterTemplate(cluster: Cluster, owner: Owner): ClusterTemplate {
  const { options } = cluster;
  const { startupNodes } = cluster as unknown as { startupNodes: ClusterNode[] };
  const seeds: (RedisOptions & Address)[] = startupNodes.map(optionsOf);
  let blank: Redis | undefined;
  let db: number | undefined;
  let turn = 0;

  const openAt =
    (address: Address): Open =>
    async (scope) => {
      const seed = seeds.find((it) => formatAddress(it) === formatAddress(address));
      const own = { ...seeds[0], ...options.redisOptions, ...seed, ...address };
      // A `rediss://` seed asks for TLS, but must not displace the client's certificates.
      own.tls = options.redisOptions?.tls ?? own.tls;
      blank ??= nodeClientOf(cluster);
      const client = await openIoredis(blank, own, scope);
      db ??= Number(options.redisOptions?.db ?? 0);
      if (db === 0) return client;
      await client.send('select', [String(db)]).catch((error: Error) => {
        // Valkey has databases in a cluster. Redis has none, and there the client stays in 0.
        if (!error.message.includes('not allowed in cluster mode')) throw error;
      });
      return client;
    };
  return {
    kind: 'cluster',
    owner,
    keyPrefix: options.keyPrefix ?? options.redisOptions?.keyPrefix,
    // The startup nodes may be gone by the first use, while the client has found others.
    seeds: () => [...seeds, ...cluster.nodes().map((node) => addressOf(node.options))],
    resolve: async (seed) => (seeds.includes(seed) ? resolve(seed, options, turn++) : seed),
    addressMap: options.natMap,
    openAt,
  };
}

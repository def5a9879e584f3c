import type { Cluster, Redis, RedisOptions } from 'ioredis';
import { type Address, addressOf, formatAddress } from '../address.js';
import type { Open } from '../connection.js';
import { sentinelTemplate } from '../sentinel/sentinels.js';
import type { Template } from '../template.js';
import { inDatabaseOf } from './database.js';
import { ioredisClusterTemplate } from './ioredis-cluster.js';
import { openIoredis } from './ioredis-copy.js';

/** Recognises ioredis 5 and 6 and iovalkey by shape, as each has classes of its own. */
export function isIoredis(value: object): value is Redis | Cluster {
  return 'defineCommand' in value && 'status' in value && 'options' in value;
}

export function ioredisTemplate(input: Redis | Cluster): Template {
  const owner = { client: input, ended: () => input.status === 'end' };
  if (input.isCluster) return ioredisClusterTemplate(input as Cluster, owner);

  const client = input as Redis;
  const { options } = client;
  const { keyPrefix, sentinels, Connector } = options;
  const inDatabase = inDatabaseOf({
    // The client notes a SELECT as soon as it is called, also one that it has to queue.
    known: () => Number(client.condition?.select ?? options.db ?? 0),
    connecting: () => !['wait', 'ready', 'monitoring', 'end'].includes(client.status),
  });
  if (!sentinels || Connector) {
    const name = options.path || formatAddress(addressOf(options));
    // A custom connector may lead anywhere, whatever the host option says.
    const address = Connector ? undefined : name.toLowerCase();
    const open = inDatabase((scope) => openIoredis(client, {}, scope));
    return { kind: 'server', owner, keyPrefix, name, address, open };
  }

  const openAt =
    (address: Address, overrides: RedisOptions): Open =>
    (scope) =>
      openIoredis(client, { sentinels: undefined, path: '', ...address, ...overrides }, scope);
  const template = sentinelTemplate({
    masterName: String(options.name),
    seeds: () => sentinels.map((sentinel) => addressOf(sentinel, 26379)),
    addressMap: options.natMap,
    openSentinel(address) {
      const { sentinelUsername: username, sentinelPassword: password, sentinelTLS: tls } = options;
      return openAt(address, { username, password, tls, connectionName: undefined });
    },
    openPrimary: (address) =>
      inDatabase(openAt(address, options.enableTLSForSentinelMode ? {} : { tls: undefined })),
  });
  return { ...template, owner, keyPrefix };
}

import type { Node } from '@quorumlock/core';
import { type Cluster, Redis, type RedisOptions } from 'ioredis';
import { type Address, addressOf, formatAddress } from '../address.js';
import { type Ended, type Scope, serverNode } from '../connection.js';
import { viaSentinels } from '../sentinel.js';
import { inDatabaseOf } from './database.js';
import { selectedDatabase } from './detours.js';
import { ioredisClusterNode } from './ioredis-cluster.js';
import { openIoredis } from './ioredis-copy.js';
import { parseUrl } from './url.js';

/** Recognises ioredis 5 and 6 and iovalkey by shape, as each has classes of its own. */
export function isIoredis(value: object): value is Redis | Cluster {
  return 'defineCommand' in value && 'status' in value && 'options' in value;
}

export function urlNode(url: string, label: string): Node {
  return fromClient(new Redis({ ...parseUrl(url, label), lazyConnect: true }));
}

export function ioredisNode(input: Redis | Cluster): Node {
  const ended = () => input.status === 'end';
  if (input.isCluster) return ioredisClusterNode(input as Cluster, ended);
  return fromClient(input as Redis, ended);
}

function fromClient(client: Redis, ended?: Ended): Node {
  const { options } = client;
  const { keyPrefix, sentinels, Connector } = options;
  const inDatabase = inDatabaseOf({
    known: () => (client.status === 'wait' ? undefined : selectedDatabase(client)) ?? options.db,
    connecting: () => !['wait', 'ready', 'monitoring', 'end'].includes(client.status),
  });
  if (!sentinels || Connector) {
    const name = options.path || formatAddress(addressOf(options));
    // A custom connector may lead anywhere, whatever the host option says.
    const address = Connector ? undefined : name.toLowerCase();
    const open = inDatabase((scope) => openIoredis(client, {}, scope));
    return serverNode({ name, address, keyPrefix, open, ended });
  }

  const openAt = (address: Address, overrides: RedisOptions) => (scope: Scope) =>
    openIoredis(client, { sentinels: undefined, path: '', ...address, ...overrides }, scope);
  const discovery = {
    seeds: () => sentinels.map((sentinel) => addressOf(sentinel, 26379)),
    addressMap: options.natMap,
    openAt(address: Address) {
      const { sentinelUsername: username, sentinelPassword: password, sentinelTLS: tls } = options;
      return openAt(address, { username, password, tls, connectionName: undefined });
    },
  };
  const way = viaSentinels(String(options.name), discovery, (address) =>
    inDatabase(openAt(address, options.enableTLSForSentinelMode ? {} : { tls: undefined })),
  );
  return serverNode({ ...way, keyPrefix, ended });
}

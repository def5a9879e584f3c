import { type Address, type AddressMap, addressOf, formatAddress, translate } from '../address.js';
import type { Open } from '../connection.js';
import type { Owner } from '../owner.js';
import { follow } from '../sentinel/follower.js';
import { sentinelTemplate } from '../sentinel/sentinels.js';
import type { Template } from '../template.js';
import { inDatabaseOf } from './database.js';
import { type ClientOptions, type NodeRedisClient, openNodeRedis } from './node-redis-copy.js';
import * as internals from './node-redis-internals.js';

type GroupOptions = Pick<ClientOptions, 'RESP' | 'keyPrefix'> & { nodeAddressMap?: AddressMap };

interface SentinelOptions extends GroupOptions {
  name: string;
  sentinelRootNodes: Address[];
  nodeClientOptions?: ClientOptions;
  sentinelClientOptions?: ClientOptions;
}

interface Common {
  isOpen: boolean;
  isReady: boolean;
  socketEpoch?: number;
  _self: object;
}

interface Cluster extends Common, internals.Group {
  _options: GroupOptions & { rootNodes: ClientOptions[]; defaults?: ClientOptions };
}

interface Sentinel extends Common, Partial<Pick<internals.Group, 'duplicate'>> {
  identity?: { id: string };
  getMasterNode(): Address | undefined;
  _execute<T>(readonly: false, use: (primary: NodeRedisClient) => T): Promise<Awaited<T>>;
}

type NodeRedis = (Common & NodeRedisClient) | Cluster | Sentinel;

/** Recognises node-redis 5 and 6: a client, a cluster or a Sentinel client. */
export function isNodeRedis(value: object): value is NodeRedis {
  const kind = 'options' in value || '_options' in value || 'getMasterNode' in value;
  return kind && 'isOpen' in value && '_self' in value && !('totalClients' in value);
}

/** A client that is not open has ended only if it was open before. */
const opened = new WeakSet<object>();

function ownerOf(client: NodeRedis): Owner {
  const ended = () => {
    if (client.isOpen) opened.add(client._self);
    return !client.isOpen && (opened.has(client._self) || Boolean(client.socketEpoch));
  };
  ended();
  return { client: client._self, ended };
}

/**
 * node-redis does not show its database, and learns of a SELECT only from the reply. So the server
 * is asked, over the client that `current` gives.
 */
function inDatabaseOfClient(
  user: Common,
  current: () => NodeRedisClient | Promise<NodeRedisClient>,
  configured: ClientOptions | undefined,
) {
  let client: NodeRedisClient | undefined;
  const ask = async () => {
    client = await current();
    const info = await client.sendCommand(['CLIENT', 'INFO']).catch(() => '');
    const db = / db=(\d+)/.exec(String(info))?.[1];
    return db ? Number(db) : undefined;
  };
  const traced = () => client && (internals.tracedDatabase(client) ?? client.options.database);
  return inDatabaseOf({
    known: () => Number(traced() ?? configured?.database ?? 0),
    connecting: () => user.isOpen && !user.isReady,
    ask: () => (user.isOpen ? ask() : undefined),
  });
}

function at(address: Address, options: ClientOptions | undefined): ClientOptions {
  return { ...options, socket: { ...options?.socket, ...address } };
}

function clusterTemplate(cluster: Cluster, owner: Owner): Template {
  const options = cluster._options;
  const blank = internals.clusterNodeClient(cluster);
  const library = blank.constructor as unknown as { parseURL(url: string): ClientOptions };
  const merge = (a?: ClientOptions, b?: ClientOptions) => ({
    ...a,
    ...b,
    socket: { ...a?.socket, ...b?.socket },
  });
  const roots = () =>
    options.rootNodes.map((root) => merge(root, root.url ? library.parseURL(root.url) : {}));
  const inDatabase = inDatabaseOf({ known: () => Number(options.defaults?.database ?? 0) });
  return {
    kind: 'cluster',
    owner,
    keyPrefix: options.keyPrefix?.toString(),
    seeds: () => roots().map((root) => addressOf(merge(options.defaults, root).socket)),
    addressMap: options.nodeAddressMap,
    openAt: (address) =>
      inDatabase((scope) => {
        const name = formatAddress(address);
        const root = roots().find(({ socket }) => formatAddress(addressOf(socket)) === name);
        const own = root ? merge(options.defaults, root) : merge(roots()[0], options.defaults);
        return openNodeRedis(blank, { ...at(address, own), RESP: options.RESP }, scope);
      }),
  };
}

function sentinelClientTemplate(sentinel: Sentinel, owner: Owner): Template {
  const group = sentinel.duplicate && (sentinel as internals.Group);
  const options = group && (internals.sentinelOptions(group) as SentinelOptions);
  const current = () => sentinel._execute(false, (client) => client);
  const inDatabase = inDatabaseOfClient(sentinel, current, options?.nodeClientOptions);
  if (!options) {
    // Version 5 gives up only the primary that it has found, and its client for that one.
    const open = inDatabase(async (scope) => {
      const primary = await current();
      return openNodeRedis(primary, primary.options, scope);
    });
    const locate = async () => {
      const address = sentinel.getMasterNode();
      if (address) return { address, epoch: 0, open };
      throw new Error('The node-redis 5 Sentinel client knows no primary. Call its connect()');
    };
    const name = `Sentinel client ${sentinel.identity?.id ?? ''}`.trim();
    return { kind: 'server', owner, name, managed: true, open: follow({ locate }) };
  }

  let blank: NodeRedisClient | undefined;
  const openAt =
    (address: Address, own: ClientOptions | undefined): Open =>
    (scope) => {
      blank ??= internals.sentinelNodeClient(group);
      return openNodeRedis(blank, { RESP: options.RESP, ...at(address, own) }, scope);
    };
  const template = sentinelTemplate({
    masterName: options.name,
    seeds: () => options.sentinelRootNodes.map((node) => translate(node, options.nodeAddressMap)),
    addressMap: options.nodeAddressMap,
    openSentinel: (address) => openAt(address, options.sentinelClientOptions),
    openPrimary: (address) => inDatabase(openAt(address, options.nodeClientOptions)),
  });
  return { ...template, owner, keyPrefix: options.keyPrefix?.toString() };
}

export function nodeRedisTemplate(client: NodeRedis): Template {
  const owner = ownerOf(client);
  if ('_options' in client) return clusterTemplate(client, owner);
  if ('getMasterNode' in client) return sentinelClientTemplate(client, owner);
  const { options = {} } = client;
  const inDatabase = inDatabaseOfClient(client, () => client, options);
  const name = options.socket?.path || formatAddress(addressOf(options.socket ?? {}));
  const open = inDatabase((scope) => openNodeRedis(client, options, scope));
  const keyPrefix = options.keyPrefix?.toString();
  return { kind: 'server', owner, keyPrefix, name, address: name.toLowerCase(), open };
}

import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { EventEmitter } from 'node:events';
import type { NodeRedisClient } from './node-redis-copy.js';

// node-redis has no getter for these things. All detours to them are in this file.

/** Node.js refuses this port before it opens a socket. */
const NOWHERE = { host: '127.0.0.1', port: -1, reconnectStrategy: false };

export interface Group {
  _self: object;
  duplicate(overrides?: object): {
    on(event: 'error', listener: () => void): unknown;
    connect(): Promise<unknown>;
    nodeClient(node: object): Promise<unknown>;
  };
}

/** An unconnected client of the class that a cluster uses for its nodes. */
export function clusterNodeClient(cluster: Group): NodeRedisClient {
  const node: typeof NOWHERE & { client?: NodeRedisClient } = { ...NOWHERE };
  const overrides = { defaults: { socket: NOWHERE }, nodeAddressMap: undefined };
  const copy = cluster.duplicate({ ...overrides, clientSideCache: undefined });
  copy.nodeClient(node).catch(() => {});
  return node.client as NodeRedisClient;
}

/**
 * The same for a Sentinel client, which hands out none before it is connected. A copy makes one
 * inside its `connect` call, and EventEmitter's constructor is watched for that call alone.
 */
export function sentinelNodeClient(sentinel: Group): NodeRedisClient {
  const copy = sentinel.duplicate({
    sentinelRootNodes: [NOWHERE],
    sentinelClientOptions: undefined,
    nodeAddressMap: undefined,
    clientSideCache: undefined,
    maxCommandRediscovers: 0,
  });
  copy.on('error', () => {});
  const emitters = EventEmitter as unknown as { init(this: object, options: unknown): void };
  const { init } = emitters;
  let client: object | undefined;
  emitters.init = function (options) {
    if ('sendCommand' in this) client ??= this;
    init.call(this, options);
  };
  try {
    copy.connect().catch(() => {});
  } finally {
    emitters.init = init;
  }
  if (client) return client as NodeRedisClient;
  throw new Error('This version of the node-redis Sentinel client cannot be copied');
}

/** A Sentinel client keeps its options private, but `duplicate` passes them to a constructor. */
export function sentinelOptions(sentinel: Group): unknown {
  function Capture(options: object) {
    return options;
  }
  const standIn = Object.assign(Object.create(Capture.prototype), { _self: sentinel._self });
  return sentinel.duplicate.call(standIn);
}

/** The database that a client reports to tracing, seen for a command that is aborted unsent. */
export function tracedDatabase(client: NodeRedisClient): number | undefined {
  const channel = 'tracing:node-redis:command:start';
  let database: number | undefined;
  const listener = (context: unknown) => {
    database ??= (context as { database?: number }).database;
  };
  subscribe(channel, listener);
  client.sendCommand(['PING'], { abortSignal: AbortSignal.abort() }).catch(() => {});
  unsubscribe(channel, listener);
  return database;
}

// Every use of a client that goes beyond its public API is in this file. A URL needs none of them.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Cluster, ClusterNode, Redis } from 'ioredis';
import type * as NodeRedis from './node-redis-types.js';

/** ioredis has no getter for its database. It notes a SELECT when that is called, queued or not. */
export const selectedDatabase = (client: Redis) => client.condition?.select;

/** An ioredis Cluster that is not connected shows no node. */
export const startupNodes = (cluster: Cluster) =>
  (cluster as unknown as { startupNodes: ClusterNode[] }).startupNodes;

/** node-redis hands out wrappers of one client. Only `_self` tells that they are the same. */
export const identityOf = (client: NodeRedis.Common) => client._self;

/** A node-redis cluster has no getter for its options. */
export const clusterOptions = (cluster: NodeRedis.Cluster) => cluster._options;

/** Nor has a Sentinel client. From version 6, `duplicate` passes them to a constructor. */
export function sentinelOptions({ duplicate, _self }: NodeRedis.Sentinel) {
  function Capture(options: object) {
    return options;
  }
  const standIn = Object.assign(Object.create(Capture.prototype), { _self });
  return duplicate?.call(standIn) as NodeRedis.SentinelOptions | undefined;
}

/** A Sentinel client cannot be copied for one server, but its client for the primary can. */
export const primaryClient = (sentinel: NodeRedis.Sentinel) => sentinel._execute(false, (it) => it);

/** A cluster makes a client only to connect it, so it gets a port that Node.js refuses unopened. */
export function clusterNodeClient(cluster: NodeRedis.Cluster): NodeRedis.Client {
  const socket = { host: '127.0.0.1', port: -1, reconnectStrategy: false };
  const node: typeof socket & { client?: NodeRedis.Client } = { ...socket };
  const overrides = { defaults: { socket }, nodeAddressMap: undefined, clientSideCache: undefined };
  const copy = cluster.duplicate(overrides);
  copy.nodeClient(node).catch(() => {});
  return node.client as NodeRedis.Client;
}

/**
 * Where the server cannot be asked, only node-redis's tracing shows its database. It is seen for a
 * command that is aborted unsent.
 */
export function tracedDatabase(client: NodeRedis.Client): number | undefined {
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

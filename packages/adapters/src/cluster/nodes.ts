import { type Cluster, type ClusterNode, LockConfigError, NODE, type Node } from '@quorumlock/core';
import { formatAddress } from '../address.js';
import { SLOTS, slotOf, tagOf } from './slots.js';
import { type ClusterSettings, clusterOf } from './topology.js';

const clusters = new WeakMap<object, Cluster>();

/** A key prefix that holds a whole hash tag, and so decides the slot of every key. */
const TAGGED = /^[^{]*\{[^}]+\}/;

/** The bare node of a Cluster client. All nodes of one client share a cluster. */
export function clusterNode(client: object, settings: ClusterSettings): ClusterNode {
  const cluster = clusters.get(client) ?? clusterOf(settings);
  clusters.set(client, cluster);
  const name = `cluster ${settings.seeds().map(formatAddress)[0]}`;
  return { [NODE]: true, name, keyPrefix: settings.keyPrefix ?? '', cluster };
}

/** The node in the middle of part `index` of `count` equal parts of the slot range. */
export function taggedNode(bare: ClusterNode, index: number, count: number): ClusterNode {
  const { keyPrefix = '' } = bare;
  const refuse = (why: string) =>
    new LockConfigError(`The Cluster client's keyPrefix ${JSON.stringify(keyPrefix)} has ${why}`);
  if (keyPrefix.includes('{') && count > 1) {
    throw refuse(
      'braces, which would put all voters in one slot. Use a client without them, or pass it as one node',
    );
  }
  if (keyPrefix.includes('{') && !TAGGED.test(keyPrefix)) {
    throw refuse(
      'an empty or unclosed hash tag, which would scatter the keys of a lock. Use a client without braces in it',
    );
  }
  const tag = tagOf(Math.floor(((index + 0.5) * SLOTS) / count));
  const name = `${bare.name} slot ${slotOf(keyPrefix + tag)}`;
  return { ...bare, name, address: name, tag };
}

/** A cluster node whose keys carry no tag, and so fall in any slot. Other nodes stay as they are. */
export function bareNode(node: Node): Node {
  if (!node.cluster) return node;
  const { tag: _, ...rest } = node;
  return { ...rest, name: node.name.replace(/ slot \d+$/, '') };
}

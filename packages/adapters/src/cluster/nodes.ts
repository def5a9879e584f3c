import { type Cluster, type ClusterNode, LockConfigError, NODE, type Node } from '@quorumlock/core';
import { formatAddress } from '../address.js';
import type { ClusterTemplate } from '../template.js';
import { SLOTS, slotOf, tagOf } from './slots.js';
import { clusterOf } from './topology.js';

const clusters = new WeakMap<object, Cluster>();

/** A key prefix that holds a whole hash tag, and so decides the slot of every key. */
const TAGGED = /^[^{]*\{[^}]+\}/;

/** The node in the middle of part `index` of `count` equal parts of the slot range. */
export function clusterNode(template: ClusterTemplate, index: number, count: number): ClusterNode {
  const { keyPrefix = '', owner } = template;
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
  const cluster = clusters.get(owner.client) ?? clusterOf(template);
  clusters.set(owner.client, cluster);

  const tag = tagOf(Math.floor(((index + 0.5) * SLOTS) / count));
  const name = `cluster ${template.seeds().map(formatAddress)[0]} slot ${slotOf(keyPrefix + tag)}`;
  return { [NODE]: true, name, address: name, keyPrefix, cluster, tag };
}

/** A cluster node whose keys carry no tag, and so fall in any slot. Other nodes stay as they are. */
export function bareNode(node: Node): Node {
  if (!node.cluster) return node;
  const { tag: _, ...rest } = node;
  return { ...rest, name: node.name.replace(/ slot \d+$/, '') };
}

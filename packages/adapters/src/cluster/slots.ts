import { type ClusterNode, LockConfigError, type Node } from '@quorumlock/core';

const SLOTS = 16_384;

/** The cluster slot of a key, as the server sees the key: with any client's prefix. */
export function slotOf(key: string): number {
  // Only the first braces can hold a hash tag. If they are empty, the whole key is hashed.
  const open = key.indexOf('{');
  const close = open < 0 ? -1 : key.indexOf('}', open);
  // CRC16 with the polynomial x^16 + x^12 + x^5 + 1 (XMODEM), a byte at a time.
  let crc = 0;
  for (const byte of Buffer.from(close > open + 1 ? key.slice(open + 1, close) : key)) {
    const top = (crc >> 8) ^ byte;
    const x = top ^ (top >> 4);
    crc = ((crc << 8) ^ (x << 12) ^ (x << 5) ^ x) & 0xffff;
  }
  return crc % SLOTS;
}

const tags = new Map<number, string>();
let tried = 0;

/**
 * The hash tag of a slot: the smallest base-36 number that falls in it. Tags are part of the keys,
 * so processes exclude each other only while this rule stays the same.
 */
export function tagOf(slot: number): string {
  while (!tags.has(slot)) {
    const tag = `{${(tried++).toString(36)}}`;
    const found = slotOf(tag);
    if (!tags.has(found)) tags.set(found, tag);
  }
  return tags.get(slot) as string;
}

/** A key prefix that holds a whole hash tag, and so decides the slot of every key. */
const TAGGED = /^[^{]*\{[^}]+\}/;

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

import calculateSlot from 'ioredis/built/utils/calculateSlot.js';

export const SLOTS = 16_384;

/** The cluster slot of a key, as the server sees the key: with any client's prefix. */
export function slotOf(key: string): number {
  return calculateSlot(key);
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

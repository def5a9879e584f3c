export const SLOTS = 16_384;

/** The cluster slot of a key, as the server sees the key: with any client's prefix. */
export function slotOf(key: string): number {
  // Only the first braces can hold a hash tag. If they are empty, the whole key is hashed.
  const open = key.indexOf('{');
  const close = open < 0 ? -1 : key.indexOf('}', open);
  // CRC16 with the polynomial 0x1021 (XMODEM).
  let crc = 0;
  for (const byte of Buffer.from(close > open + 1 ? key.slice(open + 1, close) : key)) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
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

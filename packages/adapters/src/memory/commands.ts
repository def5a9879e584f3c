import type { Keyspace } from './keyspace.js';

/** A reply of Redis. `{ ok }` is a status, which Lua tells from a string. */
export type Reply = string | number | null | { ok: string } | Error | Reply[];

type Command = (data: Keyspace, key: string, args: readonly string[]) => Reply;

function integer(text: string | undefined): number {
  if (!/^-?\d+$/.test(text ?? '')) throw new Error('ERR value is not an integer or out of range');
  return Number(text);
}

function score(text = ''): number {
  const value = Number(text.replace(/inf$/, 'Infinity'));
  if (text === '' || Number.isNaN(value)) throw new Error('ERR value is not a valid float');
  return value;
}

const showScore = (value: number) => String(value).replace('Infinity', 'inf');

function pairs(args: readonly string[]): [string, string][] {
  if (args.length % 2) throw new Error('ERR wrong number of arguments');
  const found: [string, string][] = [];
  for (let i = 0; i < args.length; i += 2) found.push([args[i] as string, args[i + 1] as string]);
  return found;
}

function expire(data: Keyspace, key: string, atMs: number): number {
  const entry = data.get(key);
  if (!entry) return 0;
  if (atMs <= data.nowMs) data.delete(key);
  else entry.expiresAtMs = atMs;
  return 1;
}

const set: Command = (data, key, [value = '', ...options]) => {
  let expiresAtMs = Number.POSITIVE_INFINITY;
  let onlyNew = false;
  for (let i = 0; i < options.length; i++) {
    const option = options[i]?.toUpperCase();
    if (option === 'NX') onlyNew = true;
    else if (option === 'PX') expiresAtMs = data.nowMs + integer(options[++i]);
    else throw new Error('ERR syntax error');
  }
  if (expiresAtMs <= data.nowMs) throw new Error("ERR invalid expire time in 'set' command");
  if (onlyNew && data.get(key)) return null;
  data.set(key, { type: 'string', value, expiresAtMs });
  return { ok: 'OK' };
};

const mget: Command = (data, key, more) =>
  [key, ...more].map((name) => {
    const entry = data.get(name);
    return entry?.type === 'string' ? entry.value : null;
  });

const pttl: Command = (data, key) => {
  const entry = data.get(key);
  if (!entry) return -2;
  return Number.isFinite(entry.expiresAtMs) ? entry.expiresAtMs - data.nowMs : -1;
};

const hmget: Command = (data, key, fields) => {
  const hash = data.read(key, 'hash');
  return fields.map((field) => hash?.get(field) ?? null);
};

const hset: Command = (data, key, args) => {
  const fields = pairs(args);
  return data.change(key, 'hash', (hash) => {
    for (const [field, value] of fields) hash.set(field, value);
  });
};

// The fields go round instead of being drawn, so that a simulated run can be replayed.
const hrandfield: Command = (data, key) => {
  const hash = data.read(key, 'hash');
  const [first] = hash ?? [];
  if (!first) return null;
  hash?.delete(first[0]);
  hash?.set(...first);
  return first[0];
};

const remove =
  (type: 'hash' | 'zset'): Command =>
  (data, key, members) =>
    Math.abs(
      data.change(key, type, (value) => {
        for (const member of members) value.delete(member);
      }),
    );

const zadd: Command = (data, key, args) => {
  const flag = /^(GT|CH)$/.test(args[0] ?? '') ? args[0] : undefined;
  const scored = pairs(args.slice(flag ? 1 : 0)).map(
    ([text, name]) => [name, score(text)] as const,
  );
  return data.change(key, 'zset', (zset) => {
    for (const [member, value] of scored) {
      if (flag !== 'GT' || value > (zset.get(member) ?? -Infinity)) zset.set(member, value);
    }
  });
};

const zscore: Command = (data, key, [member = '']) => {
  const value = data.read(key, 'zset')?.get(member);
  return value === undefined ? null : showScore(value);
};

const zrange: Command = (data, key, [start, stop, withScores]) => {
  const ranked = [...(data.read(key, 'zset') ?? [])].sort(
    ([a, aScore], [b, bScore]) => aScore - bScore || (a < b ? -1 : 1),
  );
  const last = integer(stop);
  const range = ranked.slice(integer(start), last === -1 ? undefined : last + 1);
  return range.flatMap(([member, value]) => (withScores ? [member, showScore(value)] : member));
};

const zremrangebyscore: Command = (data, key, [min, max]) => {
  const doomed = [...(data.read(key, 'zset') ?? [])]
    .filter(([, at]) => at >= score(min) && at <= score(max))
    .map(([member]) => member);
  return remove('zset')(data, key, doomed);
};

/** The commands on keys that the engine's scripts use: fewest and most arguments after the key. */
export const KEY_COMMANDS = new Map<string, [min: number, max: number, run: Command]>([
  ['GET', [0, 0, (data, key) => data.read(key, 'string') ?? null]],
  ['SET', [1, 4, set]],
  ['MGET', [0, Infinity, mget]],
  ['DEL', [0, Infinity, (data, key, more) => [key, ...more].filter((k) => data.delete(k)).length]],
  ['EXISTS', [0, Infinity, (data, key, more) => [key, ...more].filter((k) => data.get(k)).length]],
  ['PTTL', [0, 0, pttl]],
  ['PEXPIRE', [1, 1, (data, key, [ms]) => expire(data, key, data.nowMs + integer(ms))]],
  ['PEXPIREAT', [1, 1, (data, key, [atMs]) => expire(data, key, integer(atMs))]],
  ['HGET', [1, 1, (data, key, [field = '']) => data.read(key, 'hash')?.get(field) ?? null]],
  ['HMGET', [1, Infinity, hmget]],
  ['HSET', [2, Infinity, hset]],
  ['HDEL', [1, Infinity, remove('hash')]],
  ['HRANDFIELD', [0, 0, hrandfield]],
  ['ZADD', [2, Infinity, zadd]],
  ['ZSCORE', [1, 1, zscore]],
  ['ZREM', [1, Infinity, remove('zset')]],
  ['ZRANGE', [2, 3, zrange]],
  ['ZREMRANGEBYSCORE', [2, 2, zremrangebyscore]],
]);

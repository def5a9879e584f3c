import { FengariState } from '@quorumlock/adapters/memory/fengari-state';
import { Interpreter } from '@quorumlock/adapters/memory/interpreter';
import { MemoryServer } from '@quorumlock/adapters/memory/server';
import fc from 'fast-check';
import { Redis } from 'ioredis';
import { memoryNodes } from 'quorumlock/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Server, startServer } from '../src/index.js';

const interpreter = new Interpreter(new FengariState());
const newServer = (wallMs = Date.now) =>
  new MemoryServer({ wallMs, uniqueId: () => 'id' }, interpreter);

describe('a memory server answers as a real one does', () => {
  let real: Server;
  let client: Redis;
  beforeAll(async () => {
    real = await startServer();
    client = new Redis(real.url);
  });
  afterAll(async () => {
    client.disconnect();
    await real.stop();
  });

  const outcome = async (run) => {
    try {
      return await run();
    } catch (error) {
      return { error: error.message.split(' ')[0] };
    }
  };
  const compare = async (memory, script, ...args) =>
    expect(await outcome(() => memory.execute('EVAL', [script, '0', ...args]))).toEqual(
      await outcome(() => client.eval(script, 0, ...args)),
    );

  test.each([
    'return 86400 * 1000 * 365',
    'return math.floor(2000000.5) * 1000000',
    "return tonumber('2000000000') + tonumber('2000000000')",
    "return tonumber('5') .. ':' .. 10 / 2 .. ':' .. 0.5 .. ':' .. tostring(4102444800000)",
    "return string.format('%.0f %d %s %%d', 1799999999123456, 4102444800000, 7)",
    "return table.concat({ 1, 2 / 1, 'é' }, ',')",
    "return { 1.9, -1.9, true, false, 'a', { 2 }, nil, 3 }",
    "return { unpack({ 'a', 'b' }) }",
    "return redis.call('SET', 'n', 1799999999123456).ok .. redis.call('GET', 'n')",
    "return redis.call('GET', 'missing') == false",
    "return type(redis.pcall('NOSUCH').err)",
    "return { pcall(redis.call, 'GET', 'missing') }",
    "return type(select(2, pcall(redis.call, 'NOSUCH')))",
    "return { err = 'MINE failed' }",
    "error('plain')",
    'leak = 1',
    'return table.unpack({ 1 })',
    'return (',
  ])('%s', (script) => compare(newServer(), script));

  test('any sequence of commands', async () => {
    const key = fc.constantFrom('a', 'b');
    const word = fc.constantFrom('x', 'y', 'z');
    const score = fc.constantFrom('1', '2', '4102444800000');
    const bound = fc.constantFrom('-inf', '+inf', '1', '2');
    const rank = fc.integer({ min: -4, max: 3 }).map(String);
    const of = (...parts) =>
      fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)));
    const command = fc.oneof(
      of('GET', key),
      ...['MGET', 'DEL', 'EXISTS'].map((name) => of(name, key, key)),
      ...['HGET', 'HDEL', 'ZSCORE', 'ZREM', 'SET'].map((name) => of(name, key, word)),
      of('SET', key, word, 'NX', 'PX', fc.constantFrom('0', '1.5', '900000')),
      of(fc.constantFrom('PEXPIRE', 'PEXPIREAT'), key, fc.constantFrom('0', '4102444800000')),
      of(fc.constantFrom('HMGET', 'HSET'), key, word, word),
      of('ZADD', key, score, word, score, word),
      of('ZADD', key, 'GT', score, word, score, word),
      of('ZRANGE', key, rank, rank),
      of('ZRANGE', key, rank, rank, 'WITHSCORES'),
      of('ZREMRANGEBYSCORE', key, bound, bound),
    );
    const property = fc.asyncProperty(fc.array(command, { size: 'medium' }), async (commands) => {
      await client.flushall();
      const memory = newServer();
      for (const args of commands)
        await compare(memory, 'return redis.call(unpack(ARGV))', ...args);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

test('expired keys that nobody reads again do not pile up', () => {
  let now = 0;
  const server = newServer(() => now);
  for (; now < 20_000; now++) server.execute('SET', [`key:${now}`, 'value', 'PX', '10']);
  expect(server.data.snapshot().size).toBeLessThan(100);
});

describe('a memory node', () => {
  function connect(node) {
    const heard = [];
    const connection = node.connect({
      ready: () => heard.push('ready'),
      closed: (cause) => heard.push(cause.message),
      message: (text) => heard.push(text),
    });
    return { ...connection, heard };
  }

  test('runs what it was sent while frozen once it thaws', async () => {
    const [node] = memoryNodes(1);
    const { send } = connect(node);
    node.freeze();
    const reply = send('SET', ['a', '1']);
    expect(node.snapshot().size).toBe(0);
    node.thaw();
    expect(await reply).toBe('OK');
  });

  test('drops its connections when it stops, and comes back from a snapshot', async () => {
    const [node] = memoryNodes(1);
    const { send, heard } = connect(node);
    await send('SET', ['a', '1']);
    const snapshot = node.snapshot();
    await send('SET', ['a', '2']);
    node.freeze();
    const unanswered = send('GET', ['a']);
    node.restart({ snapshot });
    await expect(unanswered).rejects.toThrow('memory-1 is stopped');
    expect(heard).toEqual(['ready', 'memory-1 is stopped']);
    expect(await connect(node).send('GET', ['a'])).toBe('1');
    node.flush();
    expect(await connect(node).send('GET', ['a'])).toBe(null);
  });

  test('delivers a message until the subscriber closes', async () => {
    const [node] = memoryNodes(1);
    const [subscriber, publisher] = [connect(node), connect(node)];
    await subscriber.subscribe('news');
    expect(await publisher.send('PUBLISH', ['news', 'first'])).toBe(1);
    subscriber.close();
    expect(await publisher.send('PUBLISH', ['news', 'second'])).toBe(0);
    expect(subscriber.heard).toEqual(['ready', 'first']);
  });

  test.each([0, 16, 1.5, '3', undefined])('count %s is refused', (count) => {
    expect(() => memoryNodes(count)).toThrow(/from 1 to 15/);
  });
});

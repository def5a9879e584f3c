import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { startServers, stopAll } from '@quorumlock/testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { EXAMPLES, nodeArguments } from '../runner/catalog.js';

const OUTCOMES = {
  'api-cap': '20 calls, at most 3 at a time.',
  'cache-rebuild': 'none saw a half-built cache.',
  'cron-once': 'The job ran once.',
  leader: 'Three leaders, one at a time, with rising tokens.',
  metrics: "'lock.lost': 1",
  'one-order-per-user': '12 clicks made 4 orders.',
};

const node = (args, nodes) =>
  promisify(execFile)(process.execPath, args, {
    env: { ...process.env, QUORUMLOCK_NODES: nodes, FORCE_COLOR: undefined },
  });
const command = (...args) => node([...nodeArguments('runner/main'), ...args]);

let urls: string[];
beforeAll(async () => {
  urls = (await startServers(3)).map((server) => server.url);
});
afterAll(stopAll);

// `paused-holder` needs PostgreSQL, which the tests must not, so CI runs it as a step of its own.
test('every example is run and listed in the README', () => {
  expect([...Object.keys(OUTCOMES), 'paused-holder'].sort()).toEqual(EXAMPLES.toSorted());
  const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
  for (const name of EXAMPLES) expect(readme).toContain(`(${name}.ts)`);
});

test.for(Object.keys(OUTCOMES))('%s', async (name) => {
  const output = await node(nodeArguments(name), `${urls.join(', ')},`);
  expect(output).toEqual({ stdout: expect.stringContaining(OUTCOMES[name]), stderr: '' });
});

test('cron-once runs once in three processes whose clocks differ', async () => {
  const nodes = (await startServers(3)).map((server) => server.url).join();
  const shiftClock = (ms) => `
    const now = Date.now;
    globalThis.Date = class extends Date {
      constructor(...args) { super(...(args.length ? args : [Date.now()])); }
      static now() { return now() + ${ms}; }
    };`;
  const outputs = await Promise.all(
    [-1_500, 0, 1_500].map((ms) => {
      const preload = `data:text/javascript,${encodeURIComponent(shiftClock(ms))}`;
      return node(['--import', preload, ...nodeArguments('cron-once')], nodes);
    }),
  );
  const printed = outputs.map(({ stdout }) => stdout).join('');
  expect(printed.match(/sends the report/g)).toHaveLength(1);
  expect(printed.match(/skips the report/g)).toHaveLength(8);
});

test('the command starts servers for an example', async () => {
  const { stdout } = await command('examples/Cron-Once.ts');
  expect(stdout).toContain(OUTCOMES['cron-once']);
});

test('the command lists the examples when it is given an unknown name', async () => {
  await expect(command('leeder')).rejects.toMatchObject({
    code: 64,
    stderr: expect.stringMatching(/no example "leeder".*leader/s),
  });
});

test('the command fails when its example does', async () => {
  await expect(node([...nodeArguments('runner/main'), 'leader'], 'no-url')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('must start with redis://'),
  });
});

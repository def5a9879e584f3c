import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startLink, startServers, stopAll } from '@quorumlock/testkit';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { eventually, sleep } from '../../../test/support/async.js';
import { useCli } from './cli.js';

let servers = [];
const { bin, dir, exec, launch, start } = useCli(() => servers.map(({ url }) => url));
beforeAll(async () => {
  servers = await startServers(3);
});
afterAll(stopAll);

const sh = (script) => ['--', 'sh', '-c', script];
const node = (script) => ['--', process.execPath, '-e', script];
const holders = async (name) =>
  (await Promise.all(servers.map((s) => s.call('EXISTS', `lock:${name}`)))).filter(Boolean).length;

/** Holds the lock until its input ends. */
async function hold(name, ...options) {
  const run = start(['run', name, ...options, '--', 'cat']);
  run.child.stdin.write('ready');
  await run.prints('ready');
  return run;
}

test('passes arguments, input, output and the exit code through, with no shell', async () => {
  const script = 'cat; printf "[%s]" "$@"; echo oops >&2; exit 7';
  const run = start(['run', 'through', ...sh(script), 'sh', '$HOME; *', 'a b', '', '--help']);
  run.child.stdin.end('in');
  expect(await run.ended).toMatchObject({
    code: 7,
    stdout: 'in[$HOME; *][a b][][--help]',
    stderr: 'oops\n',
  });
  expect(await holders('through')).toBe(0);
});

test('runs commands one at a time, with rising tokens', async () => {
  const log = join(dir, 'log');
  const job = sh(
    `echo $QUORUMLOCK_TOKEN >> '${log}'; sleep 0.1; echo $QUORUMLOCK_TOKEN >> '${log}'`,
  );
  const runs = await Promise.all([1, 2, 3, 4].map(() => exec(['run', 'serial', ...job])));
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  const tokens = readFileSync(log, 'utf8').trim().split('\n').map(Number);
  const rising = [...new Set(tokens)].sort((a, b) => a - b);
  expect(rising).toHaveLength(4);
  expect(tokens).toEqual(rising.flatMap((token) => [token, token]));
});

test('exits with 75, without running the command, while a renewed lock is busy', async () => {
  const holder = await hold('busy', '--ttl', '1500ms');
  for (const options of [['--no-wait'], ['--timeout', '0'], ['--timeout', '1.6s']]) {
    const result = await exec(['run', 'busy', ...options, '--', 'echo', 'ran']);
    expect(result).toMatchObject({ code: 75, stdout: '', stderr: expect.stringMatching('"busy"') });
  }
  holder.child.stdin.end();
  expect((await holder.ended).code).toBe(0);
});

test('--min-hold keeps a short job from running again', async () => {
  const job = ['run', 'cron', '--no-wait', '--min-hold', '1m', '--', 'true'];
  expect(await exec(job)).toMatchObject({ code: 0, stderr: '' });
  expect((await exec(job)).code).toBe(75);
  expect(await servers[0].call('PTTL', 'lock:cron')).toBeGreaterThan(30_000);
});

test.each([[['--no-wait']], [['--timeout', '300ms']]])(
  '%j exits with 69 in an outage',
  async (how) => {
    const down = [await freePort(), await freePort()].map(
      (port) => `redis://:hunter2@127.0.0.1:${port}`,
    );
    const nodes = [servers[0].url, ...down].join(' ');
    const result = await exec(['run', 'outage', '--nodes', nodes, ...how, '--', 'echo', 'ran']);
    expect(result).toMatchObject({ code: 69, stdout: '' });
    expect(result.stderr).toMatch(/^quorumlock: .*ECONNREFUSED.*\n$/);
    expect(result.stderr).not.toContain('hunter2');
  },
);

test('a command that cannot start gives 127 or 126 and frees the lock', async () => {
  const text = join(dir, 'text');
  writeFileSync(text, 'echo ran');
  expect(await exec(['run', 'absent', '--', 'no-such-program'])).toMatchObject({
    code: 127,
    stderr: 'quorumlock: Command not found: "no-such-program".\n',
  });
  expect(await exec(['run', 'absent', '--', text])).toMatchObject({ code: 126, stdout: '' });
  expect(await holders('absent')).toBe(0);
});

describe('signals', () => {
  const reporter = node(`
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'])
      process.on(name, () => console.log(name));
    process.stdin.on('data', (line) => console.log('read', String(line).trim()));
    process.stdin.on('end', () => process.exit(3));
    console.log('ready');`);

  test('reach the command, and the lock is held until it has ended', async () => {
    const run = start(['run', 'signals', ...reporter]);
    await run.prints('ready');
    const names = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'];
    for (const name of names) {
      run.child.kill(name);
      await run.prints(name);
    }
    expect(await holders('signals')).toBeGreaterThan(1);
    run.child.stdin.end();
    const stdout = `ready\n${names.join('\n')}\n`;
    expect(await run.ended).toMatchObject({ code: 3, stdout, stderr: '' });
    expect(await holders('signals')).toBe(0);
  });

  test('on a terminal the command can read it, and gets each Ctrl-C once', async () => {
    const wrapper = join(dir, 'terminal.sh');
    writeFileSync(
      wrapper,
      `exec "$NODE" "$BIN" run tty -- sh -c 'exec "$NODE" -e "$JOB" </dev/tty'`,
    );
    const command =
      process.platform === 'linux'
        ? ['-ec', `exec sh '${wrapper}'`, '/dev/null']
        : ['/dev/null', 'sh', wrapper];
    const run = launch('script', ['-q', ...command], {
      NODE: process.execPath,
      BIN: bin,
      JOB: reporter[3],
    });
    await run.prints('ready');
    for (const count of [1, 2]) {
      run.child.stdin.write('\x03');
      await eventually(() => run.seen.stdout.match(/SIGINT/g)?.length).toBe(count);
      await sleep(200);
      run.child.stdin.write(`line ${count}\n`);
      await run.prints(`read line ${count}`);
    }
    run.child.stdin.write('\x04');
    const { code, stdout } = await run.ended;
    expect([code, stdout.match(/SIGINT/g).length]).toEqual([3, 2]);
  });

  test('Ctrl-C that ends the command frees the lock and ends the run by that signal', async () => {
    const run = await hold('ctrl-c');
    process.kill(-run.child.pid, 'SIGINT');
    expect(await run.ended).toMatchObject({ signal: 'SIGINT', stderr: '' });
    expect(await holders('ctrl-c')).toBe(0);
  });

  test('end a wait without running the command', async () => {
    const holder = await hold('wait');
    const waiter = start(['run', 'wait', '--', 'echo', 'ran']);
    await eventually(async () => (await exec(['status', 'wait'])).stdout).toMatch('1 waiting');
    waiter.child.kill('SIGTERM');
    expect(await waiter.ended).toMatchObject({ code: 143, stdout: '', stderr: '' });
    holder.child.stdin.end();
    await holder.ended;
  });
});

// Every process inherits the output pipe, so `ended` shows that none of them is left.
describe('the command and its descendants end', () => {
  const tree = sh(`
    (sleep 60 &)
    env -i sh -c 'trap "" TERM; echo stubborn; sleep 60' &
    trap 'echo term; exit 0' TERM
    echo ready; wait`);
  async function startTree(name, ...options) {
    const run = start([
      'run',
      name,
      '--ttl',
      '1500ms',
      '--kill-after',
      '300ms',
      ...options,
      ...tree,
    ]);
    await run.prints('ready');
    await run.prints('stubborn');
    return run;
  }

  test('when the lock is taken away, and other runs go on', async () => {
    const [run, bystander] = await Promise.all([startTree('taken'), hold('bystander')]);
    expect((await exec(['release', 'taken', '--force'])).code).toBe(0);
    const { code, stdout, stderr } = await run.ended;
    expect([code, stdout.includes('term')]).toEqual([70, true]);
    expect(stderr).toMatch(/^quorumlock: .*"taken".*\n$/);
    bystander.child.stdin.end();
    expect((await bystander.ended).code).toBe(0);
  });

  test('when the nodes go silent', async () => {
    const links = await Promise.all(servers.map((server) => startLink(server)));
    const run = await startTree('silent', '--nodes', links.map(({ url }) => url).join());
    for (const link of links) link.blackhole();
    expect((await run.ended).code).toBe(70);
  });

  test('when quorumlock itself is killed', async () => {
    const run = await startTree('killed');
    run.child.kill('SIGKILL');
    expect((await run.ended).stdout).toMatch('term');
  });

  test('when a signal kills a script in the middle of a step', async () => {
    const run = start(['run', 'step', ...sh('sh -c "echo ready; sleep 60"; echo next')]);
    await run.prints('ready');
    run.child.kill('SIGTERM');
    expect(await run.ended).toMatchObject({ code: 143, stdout: 'ready\n' });
  });
});

test('what a successful command leaves in the background goes on', async () => {
  const result = await exec(['run', 'daemon', ...sh('(sleep 1; echo alive) &')]);
  expect(result).toMatchObject({ code: 0, stdout: 'alive\n' });
});

test('a lock taken away just before the command ends is no success', async () => {
  const run = await hold('late', '--ttl', '1h');
  await exec(['release', 'late', '--force']);
  run.child.stdin.end();
  expect((await run.ended).code).toBe(70);
});

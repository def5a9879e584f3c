import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test, vi } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs the command in a process group of its own, as a terminal does. */
async function start(onTestFinished, ...args) {
  const out = await mkdtemp(join(tmpdir(), 'quorumlock-pages-'));
  const main = ['--import', './packages/testkit/register.mjs', 'experiments/src/main.ts'];
  const options = ['--driver', 'local', '--short', '--workers', '3', '--out', out];
  const child = spawn(process.execPath, [...main, ...options, ...args], {
    cwd: root,
    detached: true,
  });
  const run = { out, pid: child.pid, text: '', code: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      run.text += chunk;
    });
  }
  onTestFinished(async () => {
    child.kill();
    await run.code;
    await rm(out, { recursive: true });
  });
  return run;
}

async function experiment(onTestFinished, ...args) {
  const run = await start(onTestFinished, ...args);
  const code = await run.code;
  const figure = (heading) => Number(run.text.match(`${heading} +(\\d+)`)?.[1]);
  return { ...run, code, figure };
}

/** Leaves out zombies, which stay for good where the first process does not reap them. */
function livingIn(group) {
  const table = execFileSync('ps', ['-A', '-o', 'pgid=,stat=,comm='], { encoding: 'utf8' });
  return table.match(new RegExp(`^ *${group} +[^Z ].*`, 'gm')) ?? [];
}

describe('pnpm experiment', { timeout: 120_000 }, () => {
  // They mostly wait, so they run side by side.
  test.concurrent.for([
    ['minority-killed', 0],
    ['empty-restart', 0],
    ['only-node-flushed', 0],
    ['only-node-evicting', 0],
    ['only-node-restarted', 0],
    ['holder-paused', 1],
  ])('%s passes on quorumlock', async ([name, staleWrites], { onTestFinished }) => {
    const { code, text, figure, out } = await experiment(onTestFinished, name);
    expect(code, text).toBe(0);
    expect(figure('Locks granted')).toBeGreaterThanOrEqual(12);
    expect(figure('Overlaps of valid holders')).toBe(0);
    expect(figure('Lost updates')).toBe(0);
    expect(figure('Stale writes refused')).toBeGreaterThanOrEqual(staleWrites);
    const page = await readFile(join(out, `${name}.quorumlock.html`), 'utf8');
    expect(page.match(/title="holding with token/g)).toHaveLength(figure('Locks granted'));
  });

  test('an interrupt leaves no process behind, not even a paused one', async ({
    onTestFinished,
  }) => {
    const run = await start(onTestFinished, 'holder-paused');
    await vi.waitFor(() => expect(run.text).toMatch(/worker-\d paused/), { timeout: 90_000 });
    expect(livingIn(run.pid).length).toBeGreaterThanOrEqual(9);
    process.kill(-run.pid, 'SIGINT');
    expect(await run.code, run.text).toBe(130);
    await vi.waitFor(() => expect(livingIn(run.pid)).toEqual([]), { timeout: 10_000 });
    expect(await readdir(run.out)).toEqual([]);
  });

  test.concurrent.for(['redlock', 'redis-semaphore'])(
    'the empty restart gives %s two holders',
    async (library, { onTestFinished }) => {
      const { code, text, figure } = await experiment(
        onTestFinished,
        'empty-restart',
        '--library',
        library,
      );
      expect(code, text).toBe(1);
      expect(figure('Overlaps of valid holders'), text).toBeGreaterThan(0);
      expect(figure('Lost updates'), text).toBeGreaterThan(0);
    },
  );

  test.concurrent.for([
    ['only-node-flushed', 'redlock'],
    ['only-node-evicting', 'redis-semaphore'],
    ['only-node-restarted', 'redis-semaphore'],
  ])('%s gives %s two holders', async ([name, library], { onTestFinished }) => {
    const { code, text, figure } = await experiment(onTestFinished, name, '--library', library);
    expect(code, text).toBe(1);
    expect(figure('Overlaps of valid holders'), text).toBeGreaterThan(0);
  });
});

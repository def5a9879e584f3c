import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { eventually } from '../../../test/support/async.js';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/** Builds the command as it ships, and gives ways to start it on the nodes that `urls` names. */
export function useCli(urls) {
  mkdirSync(join(root, '.cache'), { recursive: true });
  const dir = mkdtempSync(join(root, '.cache', 'cli-'));
  const bin = join(dir, 'cli.js');
  beforeAll(() => build({ outDir: dir, format: 'esm', dts: false, silent: true }));
  afterAll(() => rmSync(dir, { recursive: true }));

  function launch(program, args, env = {}) {
    const child = spawn(program, args, {
      env: { ...process.env, QUORUMLOCK_NODES: urls().join(','), ...env },
      detached: true,
    });
    const seen = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        seen[name] += text;
      });
    }
    onTestFinished(() => {
      if (child.exitCode === null && !child.signalCode) process.kill(-child.pid, 'SIGKILL');
    });
    return {
      child,
      seen,
      prints: (text) => eventually(() => seen.stdout).toMatch(text),
      ended: once(child, 'close').then(([code, signal]) => ({ code, signal, ...seen })),
    };
  }
  const start = (args, env) => launch(process.execPath, [bin, ...args], env);
  return { bin, dir, launch, start, exec: (args, env) => start(args, env).ended };
}

import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildRelease, RELEASE_0_3_0 } from '@quorumlock/testkit/release';
import * as present from 'quorumlock';
import Redlock from 'quorumlock/redlock';
import { expect, onTestFinished } from 'vitest';

const home = await buildRelease(RELEASE_0_3_0);
// Node itself loads the release, through its own export map and with its own dependencies.
const require = createRequire(join(home, 'package.json'));

/** `entry` and `execArgv` are what a child process needs to load the same build. */
function describeBuild(name, { createLocks, clusterNodes }, Redlock, entry, execArgv) {
  /** An instance that is closed when the test ends. */
  function open(nodes, options) {
    const locks = createLocks({ nodes, ttlMs: 60_000, timeoutMs: 10_000, ...options });
    onTestFinished(() => locks.close());
    return locks;
  }
  return { name, open, clusterNodes, Redlock, entry, execArgv };
}

export const OLD = describeBuild(
  RELEASE_0_3_0.version,
  require('quorumlock'),
  require('quorumlock/redlock').default,
  pathToFileURL(join(home, 'dist/index.js')).href,
  [],
);

export const NEW = describeBuild('the sources', present, Redlock, 'quorumlock', [
  '--import',
  new URL('../../packages/testkit/register.mjs', import.meta.url).href,
]);

/** Rows for `describe.each`: a title, the build that acts first, and the other. */
export const DIRECTIONS = [
  [OLD, NEW],
  [NEW, OLD],
].map(([first, second]) => [`${first.name}, then ${second.name}`, first, second]);

let serial = 0;

/** A resource name that no other test of the file uses. */
export const freshName = () => `job:${serial++}`;

export function expectRising(tokens) {
  expect(tokens.every(Number.isSafeInteger)).toBe(true);
  expect(tokens).toEqual([...new Set(tokens)].sort((a, b) => a - b));
}

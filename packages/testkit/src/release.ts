import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const CACHE = join(ROOT, '.cache');

/** A past state of this repository. */
export interface Release {
  version: string;
  commit: string;
  /** Development tools in its root manifest that its build does not use. */
  unneeded: readonly string[];
}

export const RELEASE_0_3_0: Release = {
  version: '0.3.0',
  commit: '576a7f488aa1fd0e813a659b00b8a563f761147e',
  unneeded: ['@biomejs/biome', 'fast-check', 'tsx', 'vitest'],
};

async function run(cwd: string, program: string, ...args: string[]): Promise<void> {
  // pnpm and tsup report their errors on stdout.
  await promisify(execFile)(program, args, { cwd }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout ?? ''}`);
  });
}

const pnpm = (cwd: string, ...args: string[]) => run(cwd, 'npx', '-y', 'pnpm@10', ...args);

async function extract({ version, commit }: Release, dir: string): Promise<void> {
  await run(ROOT, 'git', 'cat-file', '-e', `${commit}^{commit}`).catch((cause) => {
    const advice = 'If this is a shallow clone, run `git fetch --unshallow`.';
    const problem = `Cannot build release ${version}: git does not find its commit, ${commit}.`;
    throw new Error(`${problem} ${advice}`, { cause });
  });
  const archive = join(dir, 'sources.tar');
  await run(ROOT, 'git', 'archive', '--output', archive, commit);
  await run(dir, 'tar', '-xf', archive);
  await rm(archive);
}

/** Takes tools out of the manifest and the lockfile alike, so that the rest stays frozen. */
async function dropTools(names: readonly string[], dir: string): Promise<void> {
  const [manifestFile, lockFile] = [join(dir, 'package.json'), join(dir, 'pnpm-lock.yaml')];
  const manifest = JSON.parse(await readFile(manifestFile, 'utf8'));
  let lock = await readFile(lockFile, 'utf8');
  for (const name of names) {
    delete manifest.devDependencies[name];
    // The root is the lockfile's first importer, so the first match is its entry.
    lock = lock.replace(new RegExp(`^ {6}'?${name}'?:\\n( {8}.*\\n)+`, 'm'), '');
  }
  await writeFile(manifestFile, JSON.stringify(manifest, null, 2));
  await writeFile(lockFile, lock);
}

/**
 * Builds a release from git, with its own lockfile and build script, and gives the folder that
 * holds its `package.json` and `dist`. The result is cached. The folder appears whole or not at
 * all: callers that race each build in a folder of their own, and the first to finish wins.
 */
export async function buildRelease(release: Release): Promise<string> {
  const home = join(CACHE, `release-${release.commit.slice(0, 12)}`);
  if (existsSync(home)) return home;
  await mkdir(CACHE, { recursive: true });
  const dir = await mkdtemp(`${home}-`);
  try {
    await extract(release, dir);
    await dropTools(release.unneeded, dir);
    const frozen = ['--frozen-lockfile', '--prefer-offline', '--ignore-scripts', '--prod=false'];
    await pnpm(dir, 'install', '--filter', 'quorumlock', ...frozen);
    // Without the setting, pnpm would first install the rest of that commit's workspace.
    await pnpm(dir, '--config.verify-deps-before-run=false', 'run', 'build');
    await symlink(dir, home);
  } catch (error) {
    await rm(dir, { recursive: true, force: true });
    if (!existsSync(home)) throw error;
  }
  return home;
}

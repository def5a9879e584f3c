import { execFile, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chown, mkdtemp, readdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { condaInstall } from './servers/install.js';
import { Janitor, type Run, untilReady } from './servers/launch.js';
import { freePort, LOOPBACK } from './servers/ports.js';
import { running } from './servers/running.js';

const run = promisify(execFile);
const DEBIAN = '/usr/lib/postgresql';
/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
const USER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

interface Postgres {
  url: string;
  /** Ends it and removes its data. */
  stop(): Promise<void>;
}

/** The folder of PostgreSQL's programs: an installed one, else conda-forge's, put into `dir`. */
async function findPrograms(dir: string): Promise<string> {
  const versions = await readdir(DEBIAN).catch(() => []);
  const installed = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
  ].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
  if (installed) return installed;

  // Not into the testkit's cache, which `nobody` may not enter; and an installation cannot be moved.
  const prefix = join(dir, 'env');
  await condaInstall('postgresql', prefix).catch((cause) => {
    throw new Error(
      'A PostgreSQL server is needed. Install it (`apt-get install postgresql`, ' +
        '`brew install postgresql`) or micromamba, which can download it.',
      { cause },
    );
  });
  return join(prefix, 'bin');
}

/** Starts an empty database. It is cleaned up by `stop`, by `stopAll`, or when this process dies. */
export async function startPostgres(): Promise<Postgres> {
  const port = await freePort();
  const dir = await mkdtemp(join(tmpdir(), 'quorumlock-postgres-'));
  const janitor = new Janitor(dir);
  let server: Run | undefined;
  const postgres = {
    url: `postgres://postgres@${LOOPBACK}:${port}/postgres`,
    async stop() {
      running.delete(postgres);
      await server?.kill('SIGQUIT');
      await janitor.finish();
    },
  };
  running.add(postgres);

  try {
    const programs = await findPrograms(dir);
    if (USER) await chown(dir, USER.uid, USER.gid);
    // The C locale exists everywhere, and keeps the log in English.
    const options = { ...USER, cwd: dir, env: { ...process.env, LC_ALL: 'C' } };
    const setup = ['--pgdata=data', '--username=postgres', '--auth=trust', '--no-sync'];
    await run(join(programs, 'initdb'), setup, options);

    const place = ['-D', 'data', '-h', LOOPBACK, '-p', `${port}`, '--unix_socket_directories='];
    // With mmap, a killed server leaves no files outside its folder.
    const storage = ['--fsync=off', '--dynamic_shared_memory_type=mmap'];
    const child = spawn(join(programs, 'postgres'), [...place, ...storage], options);
    server = await untilReady(child, /ready to accept connections/, janitor);
    return postgres;
  } catch (error) {
    await postgres.stop();
    throw error;
  }
}

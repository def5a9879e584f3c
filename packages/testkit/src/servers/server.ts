import { mkdtempSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { isIPv6 } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { defaultLaunch } from './find.js';
import { Janitor, type Run } from './launch.js';
import { freePort, LOOPBACK } from './ports.js';
import { running } from './running.js';

export interface ServerOptions {
  /** More arguments. They follow a writable config file, so `--sentinel` works too. */
  args?: readonly string[];
  password?: string;
  /** Default: a free one. */
  port?: number;
  /** A loopback address. Default 127.0.0.1. */
  host?: string;
}

/** A real server in a temporary folder. It saves nothing unless told to. */
export class Server {
  readonly host: string;
  /** Holds the password, if there is one. */
  readonly url: string;
  readonly dir = mkdtempSync(join(tmpdir(), 'quorumlock-'));
  readonly #janitor = new Janitor(this.dir);
  readonly #config = join(this.dir, 'redis.conf');
  readonly #options: ServerOptions;
  #run: Run | undefined;
  #admin: Redis | undefined;

  constructor(
    readonly port: number,
    options: ServerOptions,
  ) {
    const { host = LOOPBACK, password } = options;
    const login = password ? `:${encodeURIComponent(password)}@` : '';
    this.host = host;
    this.url = `redis://${login}${isIPv6(host) ? `[${host}]` : host}:${port}`;
    this.#options = options;
    running.add(this);
  }

  /** Runs one command as the default user. Rejects if the server is down. */
  call<Reply = unknown>(command: string, ...args: (string | number)[]): Promise<Reply> {
    if (!this.#admin || this.#admin.status === 'end') {
      this.#admin = new Redis(this.port, this.host, {
        password: this.#options.password,
        protocol: 2,
        enableReadyCheck: false,
        retryStrategy: () => null,
      }).on('error', () => {});
    }
    return this.#admin.call(command, ...args) as Promise<Reply>;
  }

  /** Stops the process where it is. Its connections stay open and silent. */
  async freeze(): Promise<void> {
    await this.#run?.signal('SIGSTOP');
  }

  async thaw(): Promise<void> {
    await this.#run?.signal('SIGCONT');
  }

  /** A crash. `restart` brings it back. */
  async kill(): Promise<void> {
    const run = this.#run;
    this.#admin?.disconnect();
    this.#admin = this.#run = undefined;
    await run?.kill();
  }

  /**
   * Kills it if it runs and starts it on the same port: empty, or with `snapshot` from what the
   * last `call('SAVE')` wrote. An append-only file is kept either way.
   */
  async restart({ snapshot = false } = {}): Promise<void> {
    const { args = [], password } = this.#options;
    await this.kill();
    if (!snapshot) await rm(join(this.dir, 'dump.rdb'), { force: true });
    // A Sentinel keeps its state in this file.
    await writeFile(this.#config, 'save ""\n', { flag: 'a' });
    const launch = await defaultLaunch();
    const place = ['--port', `${this.port}`, '--bind', this.host, '--dir', this.dir];
    const login = password ? ['--requirepass', password] : [];
    this.#run = await launch([this.#config, ...place, ...login, ...args], this.#janitor);
  }

  /** Ends it for good and removes its folder. */
  async stop(): Promise<void> {
    running.delete(this);
    await this.kill();
    await this.#janitor.finish();
  }
}

/** Starts a server. It is cleaned up by `stop`, by `stopAll`, or when this process dies. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  for (let attempt = 1; ; attempt++) {
    const server = new Server(options.port ?? (await freePort()), options);
    try {
      await server.restart();
      return server;
    } catch (error) {
      await server.stop();
      const lostRace = !options.port && /Address (already )?in use/.test(String(error));
      if (!lostRace || attempt === 5) throw error;
    }
  }
}

export function startServers(count: number, options?: ServerOptions): Promise<Server[]> {
  return Promise.all(Array.from({ length: count }, () => startServer(options)));
}

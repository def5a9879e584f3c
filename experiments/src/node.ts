import { Redis } from 'ioredis';
import type { Machine } from './drivers/driver.js';

/** A server of the experiment, with a connection of its own that no fault of a link touches. */
export class Node {
  readonly #admin: Redis;

  constructor(
    readonly name: string,
    readonly machine: Machine,
  ) {
    this.#admin = new Redis(machine.port, '127.0.0.1', {
      protocol: 2,
      enableReadyCheck: false,
      retryStrategy: () => 50,
      maxRetriesPerRequest: 0,
      commandTimeout: 10_000,
    }).on('error', () => {});
  }

  get isSentinel(): boolean {
    return this.name.startsWith('sentinel-');
  }

  /** Rejects if the server is down. */
  call<Reply = unknown>(command: string, ...args: (string | number)[]): Promise<Reply> {
    return this.#admin.call(command, ...args) as Promise<Reply>;
  }

  /** Whether its answer to the command matches. A server that is down matches nothing. */
  says(pattern: RegExp, command: string, ...args: string[]): Promise<boolean> {
    return this.call(command, ...args).then(
      (reply) => pattern.test(String(reply)),
      () => false,
    );
  }

  /** Whether it has the key of a lock, under any library's prefix. */
  async hasLock(resource: string): Promise<boolean> {
    return (await this.call<string[]>('KEYS', '*')).some((key) => key.endsWith(resource));
  }

  /** Whether it serves: a replica has its copy, and a Sentinel could carry out a failover. */
  async isReady(): Promise<boolean> {
    if (this.isSentinel) {
      return this.says(/num-slaves,2,num-other-sentinels,2/, 'SENTINEL', 'MASTER', 'locks');
    }
    const waiting = await Promise.all([
      this.says(/master_link_status:down/, 'INFO', 'replication'),
      this.says(/cluster_state:fail/, 'CLUSTER', 'INFO'),
    ]);
    return !waiting.includes(true) && this.says(/PONG/, 'PING');
  }

  disconnect(): void {
    this.#admin.disconnect();
  }
}

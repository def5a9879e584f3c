import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';

/**
 * Counts the commands that a server runs from now on, inside scripts or not, for which
 * `matches([command, ...args])` holds. Gives a function that resolves to the count so far.
 */
export async function watchCommands(server, matches) {
  const monitor = await new Redis(server.url, { lazyConnect: true }).monitor();
  onTestFinished(() => monitor.disconnect());
  const echoes = new Map();
  let count = 0;
  monitor.on('error', () => {});
  monitor.on('monitor', (_time, args) => {
    if (matches(args)) count++;
    echoes.get(args[1])?.();
  });

  return async () => {
    // The feed is in order, so all earlier commands have been counted once this one shows.
    const mark = randomUUID();
    await Promise.all([
      new Promise((resolve) => echoes.set(mark, resolve)),
      server.call('ECHO', mark),
    ]);
    return count;
  };
}

import type { Redis } from 'ioredis';
import type { Settings } from './library.js';

/** ioredis clients, once each has connected or failed to. */
export async function connect(urls: readonly string[], settings: Settings) {
  if (settings.clients) return { clients: settings.clients, close: async () => {} };
  // The versions differ in their types, but not in what the libraries call.
  const { Cluster, Redis } = (await (settings.client === 'ioredis5'
    ? import('ioredis5')
    : import('ioredis'))) as typeof import('ioredis');
  const options = { enableAutoPipelining: settings.autoPipelining ?? false, lazyConnect: true };
  // A node that is down shows in the library's results, and ioredis goes on reconnecting.
  const clients = settings.cluster
    ? [new Cluster([...urls], options) as unknown as Redis]
    : urls.map((url) => new Redis(url, options));
  for (const client of clients) client.on('error', () => {});
  await Promise.allSettled(clients.map((client) => client.connect()));
  const close = async () => {
    for (const client of clients) client.disconnect();
  };
  return { clients, close };
}

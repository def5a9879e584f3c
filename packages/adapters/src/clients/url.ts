import { LockConfigError } from '@quorumlock/core';
import type { RedisOptions } from 'ioredis';

/** Reads a `redis://` or `rediss://` URL. Errors never quote it, as it may hold a password. */
export function parseUrl(text: string, label: string): RedisOptions {
  const refuse = (why: string) => new LockConfigError(`${label} ${why}`);
  if (!/^\s*rediss?:\/\//i.test(text)) {
    throw refuse('must start with redis:// or rediss://, as in redis://localhost:6379');
  }
  const malformed = () =>
    refuse(
      'is not a URL of the form redis://user:password@host:port/db. ' +
        'Give one URL for each node, and escape a password with encodeURIComponent',
    );
  if (!URL.canParse(text.trim())) throw malformed();
  const url = new URL(text.trim());
  const query = url.searchParams;
  const db = url.pathname.replace(/^\/|\/$/g, '') || query.get('db') || '0';
  // With an unescaped `#`, `?` or `/` in a password, a part of it would pass for the address.
  if (!url.hostname || !/^\d+$/.test(db) || (url.search + url.hash).includes('@'))
    throw malformed();
  // ioredis reads `?tls=true`. To ignore such a wish would send the password in clear text.
  const secure = url.protocol === 'rediss:' || /[?&](tls|ssl)=(true|1)\b/i.test(url.search);
  try {
    return {
      host: url.hostname.replace(/^\[|\]$/g, ''),
      port: Number(url.port || 6379),
      username: decodeURIComponent(url.username) || query.get('username') || undefined,
      password: decodeURIComponent(url.password) || query.get('password') || undefined,
      db: Number(db),
      family: Number(query.get('family')),
      tls: secure ? {} : undefined,
    };
  } catch {
    throw malformed();
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { type Engine, type Handle, QuorumUnavailableError, type Terms } from '@quorumlock/core';
import { pauseMs } from './terms.js';
import type { Client, Settings } from './types.js';
import { isOutstanding } from './votes.js';

/** Retries count answers, so a window that closed before the first one came gets one attempt. */
export function request(engine: Engine, names: string[], terms: Terms): Promise<Handle> {
  return engine.request(names, terms).catch((error) => {
    const unanswered = error instanceof QuorumUnavailableError && error.nodes?.some(isOutstanding);
    if (!unanswered || terms.timeoutMs === 0) throw error;
    return engine.request(names, { ...terms, timeoutMs: 0 });
  });
}

/** Tries again while too few nodes answer, for `windowMs`. */
export async function throughOutage(
  windowMs: number,
  settings: Settings,
  attempt: () => Promise<unknown>,
): Promise<void> {
  const endMs = performance.now() + windowMs;
  for (;;) {
    try {
      await attempt();
      return;
    } catch (error) {
      if (!(error instanceof QuorumUnavailableError) || performance.now() >= endMs) throw error;
    }
    await sleep(pauseMs(settings));
  }
}

/** ioredis answers `quit` a moment before it ends, and until then locks would still be granted. */
export async function quitClient(client: Client & { status?: string }): Promise<void> {
  await client.quit();
  for (let i = 0; i < 100 && client.status === 'ready'; i++) await sleep(1);
}

import { setTimeout as sleep } from 'node:timers/promises';
import { QuorumUnavailableError } from '@quorumlock/core';
import { pauseMs } from './terms.js';
import type { Client, Settings } from './types.js';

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

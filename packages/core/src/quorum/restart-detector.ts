import type { Marker } from '../protocol/replies.js';
import type { History } from '../rules/trust.js';

/**
 * Notices that a voter's key space is on another run of a server than before. A server that
 * restarts empty has no marker left to say so, and only a client that knew it can tell.
 */
export class RestartDetector {
  #marker: Marker | undefined;
  #sawRestart = false;
  #backAtMs: number | undefined;
  #intactSinceMs = -Infinity;

  /** It restarted, and has had no marker since. So it is blank, but this is no first start. */
  get sawRestart(): boolean {
    return this.#sawRestart;
  }

  /** What was stored on it after this moment is still there, as far as its markers have shown. */
  get intactSinceMs(): number {
    return this.#intactSinceMs;
  }

  /** `assumedId` stands in for the server's earlier id if this is the voter's first marker. */
  see(marker: Marker, onNewConnection: boolean, assumedId: string, nowMs: number): void {
    const known = this.#marker;
    const knownId = known?.serverId || assumedId;
    const changed = !!known && marker.nonce !== known.nonce;
    // Without INFO, a marker that has changed after a reconnect is the only sign of a restart.
    const restarted =
      knownId && marker.serverId
        ? marker.serverId !== knownId && marker.history.backMs === Infinity
        : onNewConnection && changed && known.nonce !== '';
    if (restarted) this.#backAtMs = nowMs - marker.upMs;
    if (changed || (known && onNewConnection && !marker.serverId)) this.#intactSinceMs = nowMs;
    this.#sawRestart = marker.history.blank && (restarted || this.#sawRestart);
    this.#marker = marker;
  }

  /** A vote has shown that the voter has a marker again. */
  sawMarked(): void {
    this.#sawRestart = false;
  }

  /** Adds a restart that the marker does not know of, because another client founded it since. */
  correct(history: History, atMs: number): History {
    if (this.#backAtMs === undefined) return history;
    const backMs = Math.max(0, atMs - this.#backAtMs);
    if (backMs >= history.backMs) return history;
    const lostMs = history.loss ? Math.min(history.lostMs, backMs) : backMs;
    return { ...history, loss: history.loss ?? 'restart', lostMs, backMs };
  }
}

import type { Standing } from '../rules/suspicion.js';
import type { Voter } from '../voter.js';
import type { Marker } from './session.js';

/** What this client has seen of one node. A node that restarts empty cannot say so itself. */
export class Witness {
  /** The last marker read. */
  marker: Marker | undefined;
  /** It restarted, and has had no marker since: it is blank, but this is no first start. */
  sawRestart: boolean;
  #id: string;
  #backAtMs: number | undefined;

  /** It works on a copy, as two engines may hear one server's news in different orders. */
  constructor(
    private readonly voter: Voter,
    private readonly suspectMs: number,
  ) {
    const { past = {} } = voter;
    this.#id = past.id ?? '';
    this.sawRestart = past.sawRestart ?? false;
    this.#backAtMs = past.backAtMs;
  }

  /** Whether it last saw the node on this server, with no restart left to record. */
  knows(id: string): boolean {
    return id === this.#id && !this.sawRestart;
  }

  see(marker: Marker, onNewConnection: boolean, nowMs: number): void {
    const known = this.marker;
    this.marker = marker;
    const firstId = marker.id && this.voter.firstId?.(marker.id);
    // A recent restart or failover in a cluster also counts in slots that this client had not used.
    if (firstId && marker.upMs < this.suspectMs) this.#id ||= firstId;
    // Without INFO, data that is gone after a reconnect is the only sign of a restart.
    const restarted =
      this.#id && marker.id
        ? marker.id !== this.#id && marker.standing.backMs === Infinity
        : onNewConnection && !!known?.nonce && marker.nonce !== known.nonce;
    if (restarted) this.#backAtMs = nowMs - marker.upMs;
    this.sawRestart = marker.standing.blank && (restarted || this.sawRestart);
    this.#id = marker.id;
    const { voter, sawRestart } = this;
    if (voter.past)
      Object.assign(voter.past, { id: marker.id, sawRestart, backAtMs: this.#backAtMs });
  }

  /** Adds a restart that the node does not know of, because another client founded it since. */
  correct(standing: Standing, atMs: number): Standing {
    if (this.#backAtMs === undefined) return standing;
    const backMs = Math.max(0, atMs - this.#backAtMs);
    if (backMs >= standing.backMs) return standing;
    const lostMs = standing.loss ? Math.min(standing.lostMs, backMs) : backMs;
    return { ...standing, loss: standing.loss ?? 'restart', lostMs, backMs };
  }
}

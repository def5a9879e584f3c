/** Which run of a server is at an address, as its markers have reported. It outlasts connections. */
export class Identity {
  /** Changes with a restart or failover. Empty where `INFO` is denied. */
  id = '';
  /** The first id that was seen here. */
  firstId = '';
  #sinceMs = 0;

  see(id: string, nowMs: number): void {
    if (id === this.id) return;
    this.id = id;
    this.firstId ||= id;
    this.#sinceMs = nowMs;
  }

  /**
   * How long the server has been known by this id. A promoted server cannot say when it took over,
   * so without this each key space on it would date the failover from its own first use.
   */
  knownForMs(nowMs: number): number {
    return Math.floor(nowMs - this.#sinceMs);
  }
}

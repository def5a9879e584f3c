/** A clock beyond this (the year 2223) is wrong, and would use up the safe integers for everyone. */
const LATEST_PLAUSIBLE = 8e15;

/** Proposes fencing tokens. The clock carries their order across nodes that lose their marks. */
export class Tokens {
  #highest = 0;

  /** The highest token that this client has proposed or learnt of. */
  get highest(): number {
    return this.#highest;
  }

  /** Learns of a token that a node has stored. */
  observe(token: number): void {
    this.#highest = Math.max(this.#highest, token);
  }

  /** Returns the first of `count` tokens in a row, above all that this client knows of. */
  propose(count: number, wallMs: number): number {
    const microseconds = wallMs * 1000;
    const first = Math.max(this.#highest + 1, microseconds < LATEST_PLAUSIBLE ? microseconds : 0);
    this.#highest = first + count - 1;
    return first;
  }
}

/**
 * Whether a proposed token stands without a second ballot. It must exceed the highest counted mark.
 * And every voter's marks must go back further than the vote took: one that lost them while the
 * request was on its way may have forgotten a later token.
 */
export function tokenStands(token: number, mark: number, marksMs: number, tookMs: number): boolean {
  return token > mark && marksMs > tookMs;
}

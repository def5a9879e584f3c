import type { Obstacle } from '../protocol/replies.js';

/** The slots of one name. */
class Row {
  /** How many callers here hold or are trying each slot. */
  readonly own = new Map<number, number>();
  /** On how many voters each slot was last seen taken. */
  takenOn: number[] = [];

  constructor(private readonly limit: number) {}

  load(slot: number): number {
    return this.own.has(slot) ? Infinity : (this.takenOn[slot] ?? 0);
  }

  best(start: number): number {
    let best = start;
    let least = this.load(start);
    for (let i = 1; i < this.limit && least > 0; i++) {
      const slot = (start + i) % this.limit;
      if (this.load(slot) < least) [best, least] = [slot, this.load(slot)];
    }
    return best;
  }

  count(slot: number, change: number): void {
    const callers = (this.own.get(slot) ?? 0) + change;
    if (callers > 0) this.own.set(slot, callers);
    else this.own.delete(slot);
  }
}

/** What this process knows of a semaphore's slots, to pick one that a majority will grant. */
export class Slots {
  readonly #rows: readonly Row[];

  constructor(
    names: number,
    private readonly limit: number,
  ) {
    this.#rows = Array.from({ length: names }, () => new Row(limit));
  }

  get hasOpen(): boolean {
    return this.#rows.every((row) => row.load(row.best(0)) === 0);
  }

  /** The most promising slot on each name. Searches start at random, so that few callers meet. */
  take(random: number): number[] {
    const slots = this.#rows.map((row) => row.best(Math.floor(random * this.limit)));
    this.add(slots);
    return slots;
  }

  add(slots: readonly number[]): void {
    for (const [i, row] of this.#rows.entries()) row.count(slots[i] as number, 1);
  }

  remove(slots: readonly number[], freed: boolean): void {
    for (const [i, row] of this.#rows.entries()) {
      const slot = slots[i] as number;
      row.count(slot, -1);
      if (freed && slot < row.takenOn.length) row.takenOn[slot] = 0;
    }
  }

  /** Takes in the refusing voters' maps, which have a '1' for each taken slot. */
  learn(refusals: readonly Obstacle[], keepOld: boolean): void {
    for (const [i, row] of this.#rows.entries()) {
      const maps = refusals.filter(({ position }) => position === i).map(({ detail }) => detail);
      if (maps.length === 0) continue;
      row.takenOn = Array.from({ length: this.limit }, (_, slot) => {
        const count = maps.reduce((sum, map) => sum + (map[slot] === '1' ? 1 : 0), 0);
        return Math.max(count, keepOld ? (row.takenOn[slot] ?? 0) : 0);
      });
    }
  }
}

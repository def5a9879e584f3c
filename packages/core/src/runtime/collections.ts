// Collections that every lock passes through. In V8, a long-lived `Set` or `Map` whose entries come
// and go keeps the dead ones through young collections. That garbage is a third of a lock's cost.

/** A map that moves its entries to a new `Map` now and then, so that the dead ones are freed. */
export class Registry<T> {
  #entries = new Map<string, T>();
  #deletions = 0;

  get(id: string): T | undefined {
    return this.#entries.get(id);
  }

  set(id: string, value: T): void {
    this.#entries.set(id, value);
  }

  /** Leaves a later value of the same id alone. */
  delete(id: string, value: T): void {
    if (this.#entries.get(id) !== value) return;
    this.#entries.delete(id);
    if (++this.#deletions < 2048 + 4 * this.#entries.size) return;
    this.#deletions = 0;
    this.#entries = new Map(this.#entries);
  }

  all(): T[] {
    return [...this.#entries.values()];
  }
}

/** A set whose members remember their position. */
export class Roster<T extends { position: number }> {
  readonly #members: T[] = [];

  get size(): number {
    return this.#members.length;
  }

  add(member: T): void {
    member.position = this.#members.push(member) - 1;
  }

  delete(member: T): void {
    if (this.#members[member.position] !== member) return;
    const last = this.#members.pop() as T;
    if (last === member) return;
    this.#members[member.position] = last;
    last.position = member.position;
  }

  /** A copy, so members may come and go while the caller walks it. */
  all(): T[] {
    return this.#members.slice();
  }
}

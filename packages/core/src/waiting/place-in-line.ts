import type { Place, Target } from '../protocol/commands.js';
import type { Partition } from '../quorum/partition.js';
import { majority } from '../rules/tally.js';

/** A rank is a number that rises along the line, times this, plus a random part that breaks ties. */
const RANK_STEP = 2 ** 20;

/** By place id: what to call when a voter says that it is that place's turn. */
export type Wakers = Map<string, () => void>;

/** One queue's place in the line that the voters keep for its lock. */
export class PlaceInLine {
  readonly #id: string;
  /** What goes with the next try. None unless the queue has joined the line. */
  place: Place | undefined;
  /** A grant removes a standing place, so it can then be left over only on voters that refused. */
  #state: 'outside' | 'standing' | 'leftover' = 'outside';

  constructor(
    private readonly partition: Partition,
    private readonly target: Target,
    private readonly wakers: Wakers,
    private readonly wake: () => void,
  ) {
    this.#id = partition.ids.newPlaceId();
  }

  /** Whether a release by this library is sure to wake it. */
  get hearsReleases(): boolean {
    const { voters, ids } = this.partition;
    const heard = voters.filter((it) => it.server?.subscriber.hears(it.keyspace.channel(ids)));
    return heard.length >= majority(voters.length);
  }

  /** Takes a rank behind the last that the voters reported. No clock has a say in the order. */
  join(lastRank: number): void {
    const random = Math.floor(this.partition.runtime.random() * RANK_STEP);
    const rank = (Math.floor(lastRank / RANK_STEP) + 1) * RANK_STEP + random;
    this.place ??= { id: this.#id, rank };
  }

  /** A try goes out. If it is refused, it stores or refreshes the place. */
  trying(): void {
    if (!this.place) return;
    const { voters, ids } = this.partition;
    this.#state = 'standing';
    this.wakers.set(this.#id, this.wake);
    for (const { server, keyspace, fault } of voters) {
      const channel = keyspace.channel(ids);
      if (fault || !server || server.subscriber.hears(channel)) continue;
      void server.subscriber.subscribe(channel).then(this.#onSubscribed);
    }
  }

  /** The last open try was granted. */
  served(): void {
    if (this.#state === 'standing') this.#state = 'leftover';
  }

  /** The next try starts at the back of the line. */
  giveUpRank(): void {
    this.place = undefined;
  }

  /** The place that a release should take off the voters that still have it. */
  takeLeftover(): Place | undefined {
    if (this.#state !== 'leftover' || this.place) return undefined;
    this.#state = 'outside';
    return { id: this.#id, rank: 0 };
  }

  /** Leaves the line, so that the next in it need not wait for the place to expire. */
  leave(): void {
    this.giveUpRank();
    this.wakers.delete(this.#id);
    if (this.#state !== 'standing') return;
    this.#state = 'outside';
    const lock = { ...this.target, slots: [], value: '' };
    this.partition.submit({ verb: 'leave', lock, ttlMs: 0, place: { id: this.#id, rank: 0 } });
  }

  /** A release may have gone unheard until now. */
  readonly #onSubscribed = (isActive: boolean): void => {
    if (isActive && this.place && this.hearsReleases) this.wake();
  };
}

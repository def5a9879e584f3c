import { decodeWakeup } from '../protocol/replies.js';
import type { Partition } from '../quorum/partition.js';
import type { Voter } from '../quorum/voter.js';
import { majority } from '../rules/tally.js';
import type { Tokens } from '../rules/tokens.js';
import type { Runtime, Timer } from '../runtime/runtime.js';
import type { Server } from '../servers/server.js';
import { Subscriber } from '../servers/subscriber.js';

/** Subscriptions outlast their last waiter this long, as the next one is often close behind. */
const LINGER_MS = 1000;

/** The subscriptions for one partition, which has a channel on each of its voters. */
interface Listening {
  readonly placeIds: Set<string>;
  /** By voter index. */
  readonly subscribers: (Subscriber | undefined)[];
  readonly onSubscribed: () => void;
  idleSinceMs: number;
  linger: Timer | undefined;
}

/** Passes on the voters' messages that say whose turn it is. */
export class Wakeups {
  /** By place id. */
  readonly #wakers = new Map<string, () => void>();
  readonly #listening = new Map<Partition, Listening>();
  readonly #subscribers = new WeakMap<Server, Subscriber>();

  constructor(
    private readonly runtime: Runtime,
    private readonly tokens: Tokens,
    private readonly clientId: string,
  ) {}

  /** Whether a release by this library is sure to be heard. */
  hears(partition: Partition): boolean {
    return this.#countSubscribed(partition) >= majority(partition.voters.length);
  }

  /** Called with each try of a waiter, which also mends broken subscriptions. */
  watch(partition: Partition, placeId: string, wake: () => void): void {
    const listening = this.#listening.get(partition) ?? this.#listen(partition);
    this.#wakers.set(placeId, wake);
    listening.placeIds.add(placeId);
    for (const voter of partition.voters) {
      if (voter.server && !voter.fault)
        this.#move(listening, voter, this.#subscriberOf(voter.server));
    }
  }

  forget(partition: Partition, placeId: string): void {
    const listening = this.#listening.get(partition);
    this.#wakers.delete(placeId);
    if (!listening?.placeIds.delete(placeId) || listening.placeIds.size > 0) return;
    listening.idleSinceMs = this.runtime.monotonicMs();
    if (!listening.linger) this.#stopIfIdle(partition, listening);
  }

  /** A subscriber sends nothing, so it learns of a dead link only from the other connection. */
  reset(server: Server): void {
    this.#subscribers.get(server)?.reset();
  }

  close(): void {
    for (const [partition, listening] of this.#listening) this.#stop(partition, listening);
  }

  #countSubscribed(partition: Partition): number {
    const subscribers = this.#listening.get(partition)?.subscribers ?? [];
    return partition.voters.filter((voter) =>
      subscribers[voter.index]?.hears(this.#channelOf(voter)),
    ).length;
  }

  #channelOf({ keyspace }: Voter): string {
    return keyspace.channel(this.clientId);
  }

  #subscriberOf(server: Server): Subscriber {
    const subscriber =
      this.#subscribers.get(server) ??
      new Subscriber(server.endpoint, this.runtime, this.#onMessage);
    this.#subscribers.set(server, subscriber);
    return subscriber;
  }

  #listen(partition: Partition): Listening {
    const placeIds = new Set<string>();
    const onSubscribed = () => {
      if (this.#countSubscribed(partition) !== majority(partition.voters.length)) return;
      // A release may have gone unheard until now.
      for (const id of [...placeIds]) this.#wakers.get(id)?.();
    };
    const listening = {
      placeIds,
      subscribers: [],
      onSubscribed,
      idleSinceMs: 0,
      linger: undefined,
    };
    this.#listening.set(partition, listening);
    return listening;
  }

  /** Has the voter's channel heard through this subscriber, or through none. */
  #move({ subscribers, onSubscribed }: Listening, voter: Voter, to: Subscriber | undefined): void {
    const channel = this.#channelOf(voter);
    const from = subscribers[voter.index];
    if (from !== to) from?.unsubscribe(channel, onSubscribed);
    subscribers[voter.index] = to;
    to?.subscribe(channel, onSubscribed);
  }

  #stopIfIdle(partition: Partition, listening: Listening): void {
    const leftMs = listening.idleSinceMs + LINGER_MS - this.runtime.monotonicMs();
    listening.linger = undefined;
    if (listening.placeIds.size > 0) return;
    if (leftMs <= 0) this.#stop(partition, listening);
    else
      listening.linger = this.runtime.setTimer(
        () => this.#stopIfIdle(partition, listening),
        leftMs,
      );
  }

  #stop(partition: Partition, listening: Listening): void {
    this.runtime.clearTimer(listening.linger);
    this.#listening.delete(partition);
    for (const voter of partition.voters) this.#move(listening, voter, undefined);
  }

  /** One voter's word is enough: the release left for the others before the waiter's try can. */
  readonly #onMessage = (text: string): void => {
    const { placeId, token } = decodeWakeup(text);
    const wake = this.#wakers.get(placeId);
    if (!wake) return;
    this.tokens.observe(token);
    wake();
  };
}

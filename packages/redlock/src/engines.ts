import { type RedisClient, slotOf, slotVoters, toVoters } from '@quorumlock/adapters';
import { Engine, LockConfigError, type Voter } from '@quorumlock/core';
import { reportLoss } from './signal.js';
import type { Client } from './types.js';

/** With a lock, and as many without. */
const MOST_IDLE = 1024;
/** Beside a cluster, a standalone client costs each engine a connection. */
const MOST_IDLE_WITH_CONNECTIONS = 16;
/** This many idle engines stay in their slots on each server, as a few slots may take turns. */
const LEFT_IN_PLACE = 8;
/** Callers that were answered together are all idle for a moment, and need their engines again. */
const TRIM_MS = 20;
const SWEEP_MS = 60_000;

/** An engine for as long as it stays in one slot, and how many calls are using it. */
export interface Seat {
  readonly engine: Engine;
  readonly slots: string;
  readonly voters: readonly Voter[];
  calls: number;
  /** Whether it had a lease when it last became idle. */
  kind: keyof Pools;
  /** Where it is listed while idle. */
  pool: Set<Seat> | undefined;
  /** It has been idle since the last sweep. */
  stale: boolean;
}

/** The idle engines that are connected to the same servers, longest idle first. */
interface Pools {
  readonly free: Set<Seat>;
  /** They have a lease. If its server restarts, they put that on record for other processes. */
  readonly holding: Set<Seat>;
}

function open(voters: readonly Voter[]): Engine {
  const engine = new Engine(voters, { prefix: '' });
  engine.on('lost', ({ resources }) => reportLoss(resources));
  return engine;
}

function seatOf(engine: Engine, slots: string, voters: readonly Voter[]): Seat {
  return { engine, slots, voters, calls: 0, kind: 'free', pool: undefined, stale: false };
}

/**
 * The engines over one set of clients. Standalone clients need one. On a cluster the keys carry no
 * tag of ours, so each slot in use has its own. An idle one moves to another slot or is closed; its
 * locks stay on the servers.
 */
export class Engines {
  readonly #voters: readonly Voter[];
  /** None for a standalone client. */
  readonly #slotVoters: readonly (((slot: number) => Voter) | undefined)[];
  readonly #only: Seat | undefined;
  readonly #bySlots = new Map<string, Seat>();
  readonly #byRoutes = new Map<string, Pools>();
  readonly #mostIdle: number;
  readonly #idle = { free: 0, holding: 0 };
  #trimmer: NodeJS.Timeout | undefined;
  #sweeper: NodeJS.Timeout | undefined;

  /** `clients` is in the order of the engines' node lists. */
  constructor(readonly clients: readonly Client[]) {
    const voters = toVoters(clients);
    this.#voters = voters;
    this.#slotVoters = clients.map((client, i) =>
      voters[i]?.tag ? slotVoters(client as Client & RedisClient) : undefined,
    );
    this.#only = this.#slotVoters.some(Boolean) ? undefined : seatOf(open(voters), '', voters);
    this.#mostIdle = this.#slotVoters.every(Boolean) ? MOST_IDLE : MOST_IDLE_WITH_CONNECTIONS;
  }

  /** The engine for these keys. It stays theirs until `leave`. */
  enter(names: readonly string[]): Seat {
    if (this.#only) return this.#only;
    const slots = this.#voters.map((voter) => (voter.tag ? commonSlot(voter, names) : 0));
    const id = slots.join();
    let seat = this.#bySlots.get(id);
    if (!seat) {
      const voters = this.#voters.map((voter, i) => this.#slotVoters[i]?.(slots[i] ?? 0) ?? voter);
      seat = seatOf(this.#moved(voters) ?? open(voters), id, voters);
      this.#bySlots.set(id, seat);
    }
    seat.calls++;
    this.#unlist(seat);
    return seat;
  }

  leave(seat: Seat): void {
    if (this.#only || --seat.calls > 0) return;
    seat.stale = false;
    seat.kind = seat.engine.holds ? 'holding' : 'free';
    seat.pool = this.#pools(seat.voters)[seat.kind].add(seat);
    if (++this.#idle[seat.kind] > this.#mostIdle)
      this.#trimmer ??= setTimeout(() => this.#trim(), TRIM_MS).unref();
    this.#sweeper ??= setTimeout(() => this.#sweep(), SWEEP_MS).unref();
  }

  /** An idle engine that has gone over to these voters. */
  #moved(voters: readonly Voter[]): Engine | undefined {
    const { free, holding } = this.#pools(voters);
    const crowded = this.#idle.free >= this.#mostIdle / 2;
    const pool = free.size > (crowded ? 0 : LEFT_IN_PLACE) ? free : holding;
    const [seat] = pool;
    if (!seat || (pool === holding && this.#idle.holding < this.#mostIdle)) return undefined;
    if (seat.engine.moveTo(voters)) return this.#vacate(seat);
    // It goes to the back, so that one that never comes to rest does not block the others.
    pool.delete(seat);
    pool.add(seat);
    return undefined;
  }

  #pools(voters: readonly Voter[]): Pools {
    const routes = voters.map((voter) => voter.route?.()).join();
    let pools = this.#byRoutes.get(routes);
    if (!pools) {
      pools = { free: new Set(), holding: new Set() };
      this.#byRoutes.set(routes, pools);
    }
    return pools;
  }

  #trim(): void {
    this.#trimmer = undefined;
    for (const seat of this.#bySlots.values()) {
      if (seat.pool && this.#idle[seat.kind] > this.#mostIdle) this.#close(seat);
    }
  }

  #sweep(): void {
    for (const seat of this.#bySlots.values()) {
      if (seat.pool && seat.stale) this.#close(seat);
      seat.stale = true;
    }
    for (const [routes, { free, holding }] of this.#byRoutes) {
      if (free.size + holding.size === 0) this.#byRoutes.delete(routes);
    }
    if (this.#byRoutes.size > 0) this.#sweeper?.refresh();
    else this.#sweeper = undefined;
  }

  #unlist(seat: Seat): void {
    if (seat.pool?.delete(seat)) this.#idle[seat.kind]--;
    seat.pool = undefined;
  }

  #vacate(seat: Seat): Engine {
    this.#unlist(seat);
    this.#bySlots.delete(seat.slots);
    return seat.engine;
  }

  #close(seat: Seat): void {
    void this.#vacate(seat).close();
  }
}

function commonSlot({ keyPrefix = '' }: Voter, names: readonly string[]): number {
  const [slot = 0, ...others] = names.map((name) => slotOf(keyPrefix + name));
  if (others.every((other) => other === slot)) return slot;
  throw new LockConfigError(
    'CROSSSLOT On a cluster the resources of one lock need the same hash tag, as in {user}:1 and {user}:2.',
    { resources: names },
  );
}

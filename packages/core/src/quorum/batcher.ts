import { storesToken } from '../protocol/commands.js';
import { GENERAL_SECTION, type Sections, sectionOf } from '../protocol/encode.js';
import type { Fault } from '../protocol/fault.js';
import { majority } from '../rules/tally.js';
import type { Tokens } from '../rules/tokens.js';
import { Condition } from '../runtime/condition.js';
import { type Runtime, readClocks } from '../runtime/runtime.js';
import type { OpenBallot } from './ballot.js';
import { Batch, mapSections, type OnMissed } from './batch.js';
import { Outbox } from './outbox.js';
import type { Voter } from './voter.js';

/** Keys in a batch. It bounds the time for which one call blocks a server. */
const MOST_KEYS = 128;
/** Batches that may be open on the voters that decide. Further commands wait here. */
const MOST_OPEN = 16;
/** A voter with this many open batches lags behind the others, and is left out. */
const MOST_BEHIND = 64;
/** How often a lease can pass on. Few enough that tokens do not outrun the microseconds. */
const SPARE_TOKENS = 64;
/** At the end, how long the last releases and rollbacks get to reach the voters that lag. */
const DRAIN_MS = 100;
const LAGGING: Fault = { problem: 'unreachable', cause: 'too far behind the other nodes' };
const resolved = Promise.resolve();

const newSections = (): Sections<OpenBallot> => [[], [], []];
const isEmpty = (sections: Sections<unknown>) =>
  sections[0].length + sections[1].length + sections[2].length === 0;

/** Whether voters with a fault must be tried, because the others may not be able to decide. */
export function needsAll(voters: readonly Voter[], nowMs: number): boolean {
  let dependable = 0;
  for (const voter of voters) if (voter.isDependable(nowMs)) dependable++;
  return dependable < majority(voters.length);
}

/** Gathers the ballots of one partition into batches, and decides when those go out. */
export class Batcher {
  readonly #outboxes: readonly Outbox[];
  readonly #forAll = newSections();
  #forOne: Map<Outbox, Sections<OpenBallot>> | undefined;
  /** When the next flush is due. It is `held` until the partition has started. */
  #flush: 'held' | 'none' | 'microtask' | 'afterIo' = 'held';
  #batches = 0;
  readonly #progress = new Condition();

  constructor(
    private readonly voters: readonly Voter[],
    private readonly timeoutMs: number,
    private readonly runtime: Runtime,
    private readonly tokens: Tokens,
    private readonly onMissed: OnMissed,
  ) {
    const onProgress = () => {
      this.#schedule();
      this.#progress.notify();
    };
    this.#outboxes = voters.map((voter) => new Outbox(voter, timeoutMs, onProgress));
  }

  /** How many batches it has made. */
  get batches(): number {
    return this.#batches;
  }

  /** Queues the ballot for every voter, or for one. */
  add(ballot: OpenBallot, only?: Voter): void {
    const outbox = only && this.#outboxes[only.index];
    let sections = this.#forAll;
    if (outbox) {
      this.#forOne ??= new Map();
      sections = this.#forOne.get(outbox) ?? newSections();
      this.#forOne.set(outbox, sections);
    }
    // A command that must follow others cannot take the fast path, which runs first.
    sections[ballot.delivery?.after ? GENERAL_SECTION : sectionOf(ballot.command)].push(ballot);
    if (this.#flush === 'none') this.#schedule();
  }

  start(): void {
    this.#flush = 'none';
    this.#schedule();
  }

  /** Resolves once the voters have answered all that was queued, or have had time enough. */
  async drain(): Promise<void> {
    if (this.#flush === 'held') return;
    const wait = (isDone: () => boolean, limitMs: number) =>
      this.#progress.wait(this.runtime, () => this.#isIdle && isDone(), limitMs);
    await wait(() => this.#hasRoom(1), this.timeoutMs);
    await wait(
      () => this.#outboxes.every(({ voter, open }) => voter.fault || open === 0),
      DRAIN_MS,
    );
  }

  get #isIdle(): boolean {
    return isEmpty(this.#forAll) && !this.#forOne;
  }

  /** Whether the voters that will decide the next ballot have fewer open batches than this. */
  #hasRoom(batches: number): boolean {
    let usable = 0;
    let usableWithRoom = 0;
    let withRoom = 0;
    for (const { voter, open } of this.#outboxes) {
      const room = open < batches ? 1 : 0;
      withRoom += room;
      if (voter.fault) continue;
      usable++;
      usableWithRoom += room;
    }
    const needed = majority(this.voters.length);
    return (usable >= needed ? usableWithRoom : withRoom) >= needed;
  }

  /**
   * On idle voters a ballot goes out from a promise callback, and waits for no timer. While batches
   * are open, ballots gather until this turn of the event loop ends, or until there is room.
   */
  #schedule(): void {
    if (this.#flush === 'held' || this.#flush === 'microtask' || this.#isIdle) return;
    if (this.#hasRoom(1)) {
      this.#flush = 'microtask';
      void resolved.then(this.#send);
    } else if (this.#flush === 'none' && this.#hasRoom(MOST_OPEN)) {
      this.#flush = 'afterIo';
      this.runtime.afterIo(this.#send);
    }
  }

  readonly #send = (): void => {
    this.#flush = 'none';
    // These go first, so that a repair cannot arrive after the release of its lock.
    for (const [outbox, sections] of this.#forOne ?? []) {
      for (let batch = this.#cut(sections); batch; batch = this.#cut(sections)) {
        void outbox.send(batch, false);
      }
    }
    this.#forOne = undefined;
    while (this.#hasRoom(MOST_OPEN)) {
      const batch = this.#cut(this.#forAll);
      if (!batch) break;
      const needed = needsAll(this.voters, batch.stamp.sent.monotonicMs);
      for (const outbox of this.#outboxes) {
        if (outbox.open < MOST_BEHIND) void outbox.send(batch, needed);
        else batch.failed(outbox.voter, outbox.voter.fault ?? LAGGING, false);
      }
    }
    this.#progress.notify();
  };

  /** Takes the next batch out of `queued`, if there is one. */
  #cut(queued: Sections<OpenBallot>): Batch | undefined {
    if (isEmpty(queued)) return undefined;
    let keys = 0;
    const sections = mapSections(queued, (ballots) => {
      // Under overload the earlier sections go first, but each gets a share.
      const room = Math.max(MOST_KEYS, keys + MOST_KEYS / 4);
      const taken: OpenBallot[] = [];
      let used = 0;
      for (; used < ballots.length && keys < room; used++) {
        const ballot = ballots[used] as OpenBallot;
        if (ballot.withdrawn) continue;
        keys += ballot.command.lock.names.length;
        taken.push(ballot);
      }
      if (used > 0) ballots.splice(0, used);
      return taken;
    });
    return keys > 0 ? this.#stamp(sections) : undefined;
  }

  /** Gives the ballots their start time and their tokens, as late as can be. */
  #stamp(sections: Sections<OpenBallot>): Batch {
    const sent = readClocks(this.runtime);
    let count = 0;
    let spare = 0;
    for (const ballots of sections) {
      for (const { command } of ballots) {
        if (storesToken(command)) count++;
        if ('spareTokens' in command && command.spareTokens) spare = SPARE_TOKENS;
      }
    }
    const lowest = count > 0 ? this.tokens.propose(count + spare, sent.wallMs) : 0;
    const stamp = { sent, lowest, highest: count > 0 ? lowest + count + spare - 1 : 0 };
    const batch = new Batch(sections, stamp, this.onMissed);
    let token = lowest;
    for (const ballot of batch.ballots) {
      ballot.stamp = stamp;
      if (storesToken(ballot.command)) ballot.token = token++;
    }
    this.#batches++;
    return batch;
  }
}

import { MOST_IN_FLIGHT } from '../nodes/calls.js';
import type { Group } from '../nodes/group.js';
import type { Node } from '../nodes/node.js';
import type { Tokens } from '../rules/tokens.js';
import { type Runtime, readClocks } from '../runtime.js';
import { Batch } from './batch.js';
import { Debts } from './debts.js';
import { EVERY_NODE, type Round } from './round.js';

/** Bounds the time that one call blocks a server. Each key weighs 1. */
const MOST_WEIGHT = 128;
/** How often a lease can pass on. Few enough that tokens do not outrun the microseconds. */
const SPARE_TOKENS = 64;
const resolved = Promise.resolve();

/** Rounds not yet sent, in the order that the script runs them. */
type Lanes = readonly [held: Round[], others: Round[], takes: Round[]];

const newLanes = (): Lanes => [[], [], []];
const isEmpty = (lanes: Lanes) => lanes[0].length + lanes[1].length + lanes[2].length === 0;

/** Gathers rounds into batches, and decides when they go out. */
export class Batcher {
  readonly #forAll = newLanes();
  readonly #forOne = new Map<Node, Lanes>();
  readonly debts: Debts;
  #dueSoon = false;
  #dueAfterIo = false;

  constructor(
    private readonly group: Group,
    private readonly runtime: Runtime,
    private readonly tokens: Tokens,
    private readonly newValue: () => string,
  ) {
    this.debts = new Debts(runtime, (round, node) => this.submit(round, node));
  }

  get idle(): boolean {
    return isEmpty(this.#forAll) && this.#forOne.size === 0;
  }

  /** Sends the round to every node, or to one. Its listener is never called before this returns. */
  submit(round: Round, only?: Node): void {
    let lanes = this.#forAll;
    if (only) {
      lanes = this.#forOne.get(only) ?? newLanes();
      this.#forOne.set(only, lanes);
    }
    round.size = this.group.nodes.length;
    lanes[round.lane].push(round);
    if (!this.#dueSoon && !this.#dueAfterIo) this.schedule();
  }

  /**
   * On idle nodes a round goes out from a promise callback, and waits for no timer. While calls
   * are in flight, rounds gather until this turn of the event loop ends, or until there is room.
   */
  schedule(): void {
    if (this.#dueSoon || this.idle) return;
    if (!this.group.started) {
      void this.group.start();
    } else if (this.group.hasRoom(1)) {
      this.#dueSoon = true;
      void resolved.then(this.#flushSoon);
    } else if (!this.#dueAfterIo && this.group.hasRoom(MOST_IN_FLIGHT)) {
      this.#dueAfterIo = true;
      this.runtime.afterIo(this.#flushAfterIo);
    }
  }

  /** Fails all that is not sent yet. The nodes must be retired. */
  close(): void {
    this.#flush();
  }

  readonly #flushSoon = (): void => {
    // Fake timers never run the other flush, which must not stay due for ever.
    this.#dueSoon = this.#dueAfterIo = false;
    this.#flush();
  };

  readonly #flushAfterIo = (): void => {
    this.#dueAfterIo = false;
    this.#flush();
  };

  #flush(): void {
    const { group } = this;
    for (const [node, lanes] of this.#forOne) {
      this.#forOne.delete(node);
      while (!isEmpty(lanes)) {
        const batch = this.#cut(lanes);
        if (batch) node.send(batch, false);
      }
    }
    while (!isEmpty(this.#forAll) && group.hasRoom(MOST_IN_FLIGHT)) {
      const batch = this.#cut(this.#forAll);
      const needed = group.needsAll();
      if (batch) for (const node of group.nodes) node.send(batch, needed);
    }
  }

  #cut(lanes: Lanes): Batch | undefined {
    const rounds: Round[] = [];
    let weight = 0;
    for (const lane of lanes) {
      // Under overload the earlier lanes go first, but each gets a share.
      const room = Math.max(MOST_WEIGHT, weight + MOST_WEIGHT / 4);
      let used = 0;
      for (; used < lane.length && weight < room; used++) {
        const round = lane[used] as Round;
        if (round.obsolete) continue;
        weight += round.claim.resources.length;
        rounds.push(round);
      }
      if (used === lane.length) lane.length = 0;
      else lane.splice(0, used);
    }
    return rounds.length > 0 ? this.#stamp(rounds) : undefined;
  }

  /** Gives the rounds their start time, values and tokens, as late as can be. */
  #stamp(rounds: Round[]): Batch {
    const since = readClocks(this.runtime);
    let count = 0;
    let spare = 0;
    for (const round of rounds) {
      if (round.needsToken) count++;
      if (round.wantsSpareTokens) spare = SPARE_TOKENS;
    }
    const lowestToken = count > 0 ? this.tokens.propose(count + spare, since.wallMs) : 0;
    const highestToken = count > 0 ? lowestToken + count + spare - 1 : 0;
    let token = lowestToken;
    // Plain acquires are all on different keys, so one value serves them.
    let sharedValue: string | undefined;
    for (const round of rounds) {
      round.since = since;
      if (!round.needsToken) continue;
      round.token = token++;
      round.lastToken = highestToken;
      if (!round.isVote) continue;
      const plain = round.lane === 2;
      if (plain) sharedValue ??= this.newValue();
      round.claim.value = plain ? (sharedValue as string) : this.newValue();
      round.claim.reach = EVERY_NODE;
    }
    return new Batch(rounds, { lowestToken, highestToken }, this.debts.owe);
  }
}

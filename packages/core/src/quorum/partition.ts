import type { Command } from '../protocol/commands.js';
import type { Ids } from '../protocol/keys.js';
import { type Marker, onSameServer } from '../protocol/replies.js';
import { majority } from '../rules/tally.js';
import type { Tokens } from '../rules/tokens.js';
import type { Condition } from '../runtime/condition.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Session } from '../servers/session.js';
import { type Ballot, type Delivery, type OnAnswer, OpenBallot } from './ballot.js';
import { Batcher, type BatcherHost, needsAll } from './batcher.js';
import type { CleanupRetries } from './cleanup-retries.js';
import { settleBlankVoters } from './founding.js';
import { gather, type Results, STRAGGLER_MS, values } from './gather.js';
import type { QuorumSettings, Voter, VoterHost, VoterListener } from './voter.js';

/** A set of names, and the voters that decide on them. Every lock command goes through here. */
export class Partition implements VoterHost, BatcherHost {
  readonly voters: readonly Voter[];
  readonly batcher: Batcher;
  #state: 'new' | 'starting' | 'started' = 'new';
  #settling: Promise<void> | undefined;

  constructor(
    makeVoters: (host: VoterHost) => Voter[],
    readonly settings: QuorumSettings,
    readonly runtime: Runtime,
    readonly ids: Ids,
    readonly tokens: Tokens,
    private readonly retries: CleanupRetries,
    progress: Condition,
    readonly listener: VoterListener,
  ) {
    this.voters = makeVoters(this);
    this.batcher = new Batcher(this, progress);
  }

  /** A voter whose server has shown that it does not belong in the node list. */
  get misnamed(): Voter | undefined {
    return this.voters.find(({ server }) => server?.mistake);
  }

  /** Sends a command to the voters. `onAnswer` is never called before this returns. */
  submit(command: Command, onAnswer?: OnAnswer, delivery?: Delivery): Ballot {
    const ballot = new OpenBallot(command, this.voters, this.settings, onAnswer, delivery);
    this.batcher.add(ballot);
    if (this.#state === 'new') void this.#start();
    return ballot;
  }

  retry(voter: Voter, ballot: Ballot, failed: boolean): void {
    const resend = (again: Command) =>
      this.submit(again, undefined, { only: voter, retryOn: voter.bit });
    this.retries.add(voter, ballot, failed, resend);
  }

  /** Asks every voter, and gives the slow ones a moment once the answers are `enough`. */
  askAll<T>(
    work: (session: Session, voter: Voter) => Promise<T>,
    enough = (results: Results<T>) => values(results).length >= majority(this.voters.length),
  ): Promise<Results<T>> {
    const needed = this.#state !== 'started' || needsAll(this.voters, this.runtime.monotonicMs());
    const ask = (voter: Voter) => voter.ask((session) => work(session, voter), needed);
    return gather(this.voters, this.runtime, ask, enough, STRAGGLER_MS);
  }

  /** Resolves when the blank voters have been dealt with, as far as they can be. */
  settle(): Promise<void> {
    this.#settling ??= settleBlankVoters(this.voters, this.runtime).finally(() => {
      this.#settling = undefined;
    });
    return this.#settling;
  }

  /** Greets a voter that may be back from a fault, which puts a loss on record at once. */
  async catchUp(voter: Voter): Promise<boolean> {
    const { fault } = await voter.ask(async () => {}, false);
    // A founding that is under way may have left this voter out.
    if (!fault && voter.blank) await this.#settling;
    if (!fault && voter.blank) this.foundBlank();
    return !fault;
  }

  foundBlank(): void {
    if (this.#state === 'started') void this.settle();
  }

  /** Voters of one cluster may share a server. Their nonces differ even then. */
  twinOf(voter: Voter, marker: Marker): Voter | undefined {
    return this.voters.find((other) => {
      const theirs = other === voter ? undefined : other.recentMarker;
      const sameNonce = marker.nonce !== '' && marker.nonce === theirs?.nonce;
      return sameNonce || (!voter.node.cluster && onSameServer(marker, theirs));
    });
  }

  /** Greets the voters. The slow ones get a moment, so that a wrong node list fails this call. */
  async #start(): Promise<void> {
    const { voters } = this;
    this.#state = 'starting';
    const greeted = values(await this.askAll(async () => true));
    const reachable = greeted.length >= majority(voters.length);
    if (reachable && !this.misnamed && voters.some((voter) => voter.blank)) await this.settle();
    this.#state = 'started';
    this.batcher.start();
  }
}

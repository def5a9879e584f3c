import { isVote } from '../protocol/commands.js';
import { encodeBatch, type Sections } from '../protocol/encode.js';
import type { Fault } from '../protocol/fault.js';
import type { Keyspace } from '../protocol/keys.js';
import { type BatchReply, OK, type Reply } from '../protocol/replies.js';
import type { Answer, OpenBallot, Stamp } from './ballot.js';
import type { Voter } from './voter.js';

/** Called for a clean-up command that a voter has to get again. */
export type OnMissed = (voter: Voter, ballot: OpenBallot, failed: boolean) => void;

/** Commands that go to each voter as one script call. */
export class Batch {
  /** In the order in which the script runs them. */
  readonly ballots: readonly OpenBallot[];
  #encoded: { readonly id: string; readonly info: string; readonly args: string[] } | undefined;

  constructor(
    private readonly sections: Sections<OpenBallot>,
    readonly stamp: Stamp,
    private readonly onMissed: OnMissed,
  ) {
    this.ballots = sections[0].concat(sections[1], sections[2]);
  }

  /** The script looks for lost data only if a command stores a token, as every vote does. */
  get checksForLoss(): boolean {
    return this.stamp.highest > 0;
  }

  get onlyCleansUp(): boolean {
    return this.ballots.every(({ command }) => ['release', 'leave'].includes(command.verb));
  }

  /** Most partitions have one key space on all voters, and then the arguments are built once. */
  argsFor(keyspace: Keyspace, info: string): readonly string[] {
    if (this.#encoded?.id !== keyspace.id || this.#encoded.info !== info) {
      const commands = mapSections(this.sections, (ballots) => ballots.map((it) => it.command));
      const args = encodeBatch(commands, this.stamp, keyspace, info);
      this.#encoded = { id: keyspace.id, info, args };
    }
    return this.#encoded.args;
  }

  /** With `overtook`, an earlier batch may still run after this one, and undo its clean-up. */
  answered(voter: Voter, { history: said, exceptions }: BatchReply, overtook: boolean): void {
    const history = said && voter.heard(said, this.stamp.sent.monotonicMs);
    const plainYes: Answer = { vote: 'trusted', reply: OK, history };
    let granted = false;
    for (const [i, ballot] of this.ballots.entries()) {
      const reply = exceptions[i] ?? OK;
      const vote = ballot.voteOf(reply, history);
      if (overtook || reply.type === 'failed') this.#missed(voter, ballot, reply);
      granted ||= reply.type === 'ok' && isVote(ballot.command);
      ballot.record(
        voter,
        reply === OK && vote === 'trusted' ? plainYes : { vote, reply, history },
      );
    }
    if (granted) voter.server?.accept(true);
  }

  failed(voter: Voter, fault: Fault, sent: boolean): void {
    const reply: Reply = { type: 'failed', fault, sent };
    const answer: Answer = { vote: 'failed', reply, history: undefined };
    for (const ballot of this.ballots) {
      this.#missed(voter, ballot, reply);
      ballot.record(voter, answer);
    }
  }

  /** The batch of those of its ballots that pass the test. */
  filter(test: (ballot: OpenBallot) => boolean): Batch {
    const sections = mapSections(this.sections, (ballots) => ballots.filter(test));
    return new Batch(sections, this.stamp, this.onMissed);
  }

  #missed(voter: Voter, ballot: OpenBallot, reply: Reply): void {
    const failed = reply.type === 'failed';
    if (failed && reply.fault.problem === 'permission') return;
    if ((ballot.delivery?.retryOn ?? 0) & voter.bit) this.onMissed(voter, ballot, failed);
  }
}

export function mapSections<T, U>(sections: Sections<T>, map: (items: T[]) => U[]): Sections<U> {
  return [map(sections[0]), map(sections[1]), map(sections[2])];
}

import type { Call } from '../nodes/calls.js';
import { type Fault, toFault } from '../nodes/fault.js';
import type { Node } from '../nodes/node.js';
import type { Session } from '../nodes/session.js';
import { type Standing, toStanding } from '../rules/suspicion.js';
import { scripts } from '../scripts.js';
import { encode, type Stamp } from './encode.js';
import type { Note, Round } from './round.js';

type Exception = [
  index: number,
  code: Note['code'] | 'error' | 'mark',
  detail?: string,
  waitMs?: number,
  lastRank?: number,
  position?: number,
  keptMs?: number,
];

function failure(fault: Fault): Note {
  return { code: 'failed', detail: fault.cause, fault };
}

/** Rounds that go to a node as one script call. */
export class Batch implements Call {
  #args: readonly string[] = [];
  /** The nodes, as bits, on which an earlier call may run after this one. */
  #overtook = 0;
  #argsFor: readonly [space: string, infoArg: string] | undefined;

  constructor(
    private readonly rounds: readonly Round[],
    private readonly stamp: Stamp,
    /** Asks for a clean-up round to be sent to this node again. */
    private readonly owe: (node: Node, round: Round, failed: boolean) => void,
  ) {}

  /** The script looks for lost data only when a round stores a token, as every vote does. */
  get #checksMarker(): boolean {
    return this.stamp.highestToken > 0;
  }

  run(session: Session, node: Node): Promise<unknown> {
    const { space, infoArg } = session;
    // Most groups have one keyspace, and then the arguments are built once for all nodes.
    if (this.#argsFor?.[0] !== space.id || this.#argsFor[1] !== infoArg) {
      this.#args = encode(this.rounds, this.stamp, space, infoArg);
      this.#argsFor = [space.id, infoArg];
    }
    const overtook = () => {
      this.#overtook |= node.bit;
    };
    const args = this.#args;
    const reply = this.#checksMarker
      ? session.vote(args, overtook)
      : session.run(scripts.batch, args, overtook);
    const { replicas } = node.voter;
    if (!replicas || this.rounds.every((round) => round.verb === 'drop')) return reply;
    return reply.then(async (answer) => {
      await session.awaitReplicas(replicas, node.settings.nodeTimeoutMs / 2);
      return answer;
    });
  }

  answered(node: Node, reply: unknown): void {
    const { rounds } = this;
    const inOrder = (this.#overtook & node.bit) === 0;
    const plain = typeof reply === 'number';
    const parts = reply as [number | unknown[], ...Exception[]];
    const said = plain ? reply : parts[0];
    const first = rounds[0] as Round;
    let standing: Standing | undefined;
    if (!this.#checksMarker) first.sawRank(said as number);
    else if (said !== 0) standing = node.heard(toStanding(said), first.since.monotonicMs);

    const notes: (Note | undefined)[] = [];
    const marks: (number | undefined)[] = [];
    for (let i = 1; !plain && i < parts.length; i++) {
      const exception = parts[i] as Exception;
      const at = exception[0] - 1;
      if (exception[1] === 'mark') marks[at] = Math.max(marks[at] ?? 0, Number(exception[2]));
      else notes[at] = this.#toNote(node, exception, standing);
    }

    for (let i = 0; i < rounds.length; i++) {
      const round = rounds[i] as Round;
      const note = plain ? undefined : notes[i];
      // An earlier call that runs after this one may put the claim back.
      if (round.clears && (!inOrder || note?.fault)) this.#missed(node, round, note?.fault);
      if (note?.keptMs) {
        round.bid?.kept(node, note, note.keptMs);
      } else if (note) {
        round.deny(node, note);
      } else {
        if (round.isVote) node.hasServed = true;
        round.grant(node, standing, plain ? 0 : (marks[i] ?? 0), node.settings);
      }
    }
  }

  failed(node: Node, fault: Fault, sent: boolean): void {
    const { rounds, stamp, owe } = this;
    // An ACL refuses the whole call for one key that it does not allow.
    if (sent && rounds.length > 1 && /^NOPERM.*key/.test(fault.cause)) {
      // A release may have run since, and nothing must put its claim back.
      const wanted = rounds.filter((round) => !round.obsolete);
      for (const half of [wanted.splice(0, wanted.length >> 1), wanted]) {
        if (half.length > 0) node.send(new Batch(half, stamp, owe), false);
      }
      return;
    }
    const note = failure(fault);
    for (const round of rounds) {
      if (!sent) round.over |= node.bit;
      if (!sent && round.isVote) round.claim.reach &= ~node.bit;
      if (round.clears) this.#missed(node, round, fault);
      round.deny(node, note);
    }
  }

  #missed(node: Node, round: Round, fault: Fault | undefined): void {
    if (fault?.problem !== 'permission' && (round.clears?.reach ?? 0) & node.bit) {
      this.owe(node, round, fault !== undefined);
    }
  }

  #toNote(node: Node, exception: Exception, standing: Standing | undefined): Note {
    const [, code, detail = '', waitMs, lastRank, position = 1, keptMs] = exception;
    if (code !== 'error' && code !== 'mark') {
      return {
        code,
        detail,
        waitMs,
        lastRank,
        position: position - 1,
        keptMs,
        standing,
      };
    }
    const fault = toFault({ message: detail });
    node.refusedWith(fault);
    return failure(fault);
  }
}

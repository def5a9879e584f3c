import type { Fault } from '../nodes/fault.js';
import type { Node } from '../nodes/node.js';
import type { Kind } from '../options.js';
import {
  restartedForMs,
  type Standing,
  type SuspicionRules,
  suspectForMs,
} from '../rules/suspicion.js';
import type { Votes } from '../rules/tally.js';
import type { Instant } from '../rules/validity.js';
import type { Bid } from './bid.js';

/** What `lua/verbs.lua` can do. */
type Verb = 'take' | 'bid' | 'cue' | 'resume' | 'store' | 'renew' | 'plant' | 'move' | 'drop';

/** Nodes, as bits. */
export const EVERY_NODE = ~0;

/** A lock as it stands, or may stand, on the nodes. */
export interface Claim {
  readonly resources: readonly string[];
  readonly kind: Kind;
  readonly limit: number;
  /** A semaphore's slot on each resource. */
  readonly slots: readonly number[];
  /** Empty until its first round is sent. */
  value: string;
  /** The nodes, as bits, that it was sent to. Only they are owed its removal. */
  reach: number;
  /** Nothing may write it any more. */
  ended: boolean;
  /** The answers to its latest round. */
  latest: Answers | undefined;
}

export type Answers = Pick<Round, 'answered' | 'notes'>;

export const UNANIMOUS: Answers = { answered: EVERY_NODE, notes: undefined };

export function newClaim(
  { resources, kind, limit, slots }: Pick<Claim, 'resources' | 'kind' | 'limit' | 'slots'>,
  value = '',
  reach = 0,
): Claim {
  return { resources, kind, limit, slots, value, reach, ended: false, latest: undefined };
}

/** A place in the waiting line. Rank 0 means that the caller does not stand in it. */
export interface Place {
  readonly id: string;
  rank: number;
}

/** An answer other than a trusted yes. */
export interface Note {
  readonly code: 'held' | 'ahead' | 'slot' | 'data' | 'gone' | 'suspect' | 'blank' | 'failed';
  /** The holder, the taken slots, or the cause. */
  readonly detail: string;
  /** Until what is in the way expires. */
  readonly waitMs?: number;
  readonly lastRank?: number;
  /** Which of the resources. */
  readonly position?: number;
  /** For how long the node keeps the bid. */
  readonly keptMs?: number;
  readonly standing?: Standing | undefined;
  readonly fault?: Fault;
}

const NOT_SENT: Instant = { monotonicMs: -Infinity, wallMs: -Infinity };

/** One operation on its way to the nodes, and their answers. Every kind and verb uses it. */
export class Round implements Votes {
  size = 0;
  trusted = 0;
  suspect = 0;
  restarted = 0;
  refused = 0;
  failed = 0;
  /** Nodes, as bits. */
  answered = 0;
  granted = 0;
  /** Those on which it has run, or never will. */
  over = 0;
  /** By node index. */
  notes: (Note | undefined)[] | undefined;
  /** Read just before it was sent. */
  since = NOT_SENT;
  /** The token proposed, and the highest that the nodes store with it. */
  token = 0;
  lastToken = 0;
  /** The highest mark among the grants that reached the proposed tokens. */
  highestMark = 0;
  youngestMarksMs = Infinity;
  /** The highest rank in line that any node reported. */
  lastRank = 0;
  /** Reserve more tokens, for passing the lease on. */
  wantsSpareTokens = false;
  placeId = '';
  rank = 0;
  /** Answers for the nodes that keep it. */
  bid: Bid | undefined;
  /** The claim that a move or a resume replaces. */
  from: Claim | undefined;
  /** The claim that this round takes off the nodes. A node that misses it gets it later. */
  clears: Claim | undefined;
  /** Rounds that cut the lease short. A node counts only once they can no longer run there. */
  private after: readonly Round[] | undefined;
  /** It must not take the short path, which runs before those. */
  private follows = false;
  /** The longest lease that a node might have forgotten. */
  suspectTtlMs: number;

  constructor(
    readonly verb: Verb,
    readonly claim: Claim,
    readonly ttlMs: number,
    /** Called after each answer, also those that come after the verdict. */
    private heard?: (round: Round, node: Node) => void,
  ) {
    this.suspectTtlMs = ttlMs;
  }

  /** Whether it gives the lock to someone new, and so falls under the suspect rule. */
  get isVote(): boolean {
    return this.verb === 'take' || this.verb === 'bid' || this.verb === 'resume';
  }

  get needsToken(): boolean {
    return this.isVote || this.verb === 'store' || this.verb === 'plant';
  }

  /** It would write a claim that has ended. */
  get obsolete(): boolean {
    return this.claim.ended && (this.isVote || this.verb === 'plant');
  }

  get sent(): boolean {
    return this.since !== NOT_SENT;
  }

  /** Whether the script's short path can do it. */
  get #plain(): boolean {
    const { claim, verb } = this;
    return (
      claim.kind === 'exclusive' &&
      claim.resources.length === 1 &&
      !this.follows &&
      (verb === 'take' ||
        (this.placeId === '' && (verb === 'renew' || (verb === 'drop' && this.ttlMs === 0))))
    );
  }

  /** Its section of a batch. */
  get lane(): 0 | 1 | 2 {
    return !this.#plain ? 1 : this.verb === 'take' ? 2 : 0;
  }

  follow(shortenings: readonly Round[] | undefined): void {
    this.after = shortenings;
    this.follows = shortenings !== undefined;
  }

  get overEverywhere(): boolean {
    return this.over === (1 << this.size) - 1;
  }

  sawRank(rank = 0): void {
    this.lastRank = Math.max(this.lastRank, rank);
  }

  at(place: Place | undefined): this {
    this.placeId = place?.id ?? '';
    this.rank = place?.rank ?? 0;
    return this;
  }

  grant(node: Node, standing: Standing | undefined, mark: number, rules: SuspicionRules): void {
    if (this.after?.some((round) => !(round.over & node.bit))) {
      this.deny(node, { code: 'failed', detail: 'it may yet cut the lease short' });
      return;
    }
    this.granted |= node.bit;
    if (mark > this.highestMark) this.highestMark = mark;
    if (standing && standing.marksMs < this.youngestMarksMs)
      this.youngestMarksMs = standing.marksMs;
    if (standing?.loss && this.isVote && suspectForMs(standing, this.suspectTtlMs, rules) > 0) {
      this.suspect++;
      if (restartedForMs(standing, this.suspectTtlMs, rules) > 0) this.restarted++;
      this.#answer(node, { code: 'suspect', detail: '', standing });
    } else {
      this.trusted++;
      this.#answer(node, undefined);
    }
  }

  deny(node: Node, note: Note): void {
    if (note.code === 'failed' || note.code === 'blank') this.failed++;
    else this.refused++;
    this.sawRank(note.lastRank);
    this.#answer(node, note);
  }

  #answer(node: Node, note: Note | undefined): void {
    this.answered |= node.bit;
    if (note?.code !== 'failed') this.over |= node.bit;
    if (note) {
      this.notes ??= [];
      this.notes[node.index] = note;
    }
    this.heard?.(this, node);
    if (this.answered !== (1 << this.size) - 1) return;
    this.bid?.end();
    // A held lock should not keep its round, nor all that the round's listener refers to.
    this.heard = this.after = this.bid = undefined;
    if (!this.notes && this.claim.latest === this) this.claim.latest = UNANIMOUS;
  }
}

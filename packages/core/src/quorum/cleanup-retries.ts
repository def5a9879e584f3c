import type { Command } from '../protocol/commands.js';
import type { Runtime } from '../runtime/runtime.js';
import { Timeout } from '../runtime/timeout.js';
import type { Ballot } from './ballot.js';
import type { Voter } from './voter.js';

/** Kept for one node. The keys of any more are left to expire. */
const MOST_KEPT = 10_000;
const AFTER_FAILURE_MS = 200;
const AFTER_OVERTAKING_MS = 5;

type Resend = (command: Command) => void;

/** Releases and rollbacks that a voter missed. It gets them again when it can be reached. */
export class CleanupRetries {
  readonly #missed = new Map<Voter, { ballots: Ballot[]; resend: Resend }>();
  /** By the node's index. */
  readonly #kept: number[] = [];
  readonly #timeout: Timeout;
  #closed = false;

  constructor(private readonly runtime: Runtime) {
    this.#timeout = new Timeout(runtime);
  }

  add(voter: Voter, ballot: Ballot, failed: boolean, resend: Resend): void {
    const kept = this.#kept[voter.index] ?? 0;
    if (kept >= MOST_KEPT || this.#closed) return;
    this.#kept[voter.index] = kept + 1;
    const missed = this.#missed.get(voter) ?? { ballots: [], resend };
    this.#missed.set(voter, missed);
    missed.ballots.push(ballot);
    // A server that is down is not polled: its return is announced.
    if (voter.server?.fault) return;
    this.#timeout.setSooner(failed ? AFTER_FAILURE_MS : AFTER_OVERTAKING_MS, () => this.retry());
  }

  /** Sends each usable voter what it has missed. */
  retry(): void {
    this.#timeout.clear();
    const nowMs = this.runtime.monotonicMs();
    for (const [voter, { ballots, resend }] of this.#missed) {
      if (voter.server?.fault) continue;
      this.#missed.delete(voter);
      this.#kept[voter.index] = (this.#kept[voter.index] as number) - ballots.length;
      for (const { command, stamp } of ballots) {
        // What is left of `minHoldMs` has shrunk meanwhile.
        const ttlMs = Math.max(0, Math.ceil(command.ttlMs - (nowMs - stamp.sent.monotonicMs)));
        // The caller's place may have changed since, so the line is left alone.
        const place = command.verb === 'release' && { place: undefined };
        resend({ ...command, ttlMs, ...place } as Command);
      }
    }
  }

  close(): void {
    this.#closed = true;
    this.#timeout.clear();
  }
}

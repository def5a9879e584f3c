import type { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Handle, LockConfigError, LockError, type NodeAnswer } from '@quorumlock/core';
import { majority } from '@quorumlock/core/rules/tally';
import { ExecutionError, NO_QUORUM, ResourceLockedError } from './errors.js';
import type { Attempts, Client, ExecutionResult, ExecutionStats } from './types.js';

const STRAGGLER_POLL_MS = 10;
const STRAGGLER_POLLS = 100;

const isOutstanding = ({ answer }: NodeAnswer) => answer === 'outstanding';

/** A suspect node's grant is against only where it could not be counted. */
function errorOf({ name, answer, cause }: NodeAnswer, won: boolean): Error | undefined {
  if (answer === 'refused') return new ResourceLockedError(`${name}: ${cause}`);
  if (answer === 'suspect' && !won) return new Error(`${name} is suspect: ${cause}`);
  return answer === 'failed' ? new Error(`${name}: ${cause}`) : undefined;
}

/** Shows the nodes' answers as one `Redlock` does: as `attempts`, errors and `error` events. */
export class Votes {
  constructor(
    private readonly emitter: EventEmitter,
    private readonly clients: readonly Client[],
  ) {}

  /** Resolves once the nodes that were not needed for the verdict have answered too. */
  attempts(read: () => readonly NodeAnswer[]): Attempts {
    const settle = async () => {
      for (let i = 0; i < STRAGGLER_POLLS && read().some(isOutstanding); i++) {
        await sleep(STRAGGLER_POLL_MS);
      }
      return this.#stats(read(), true);
    };
    return [settle()];
  }

  /** Emits an error for each vote against. None is made unless someone listens. */
  announce(source: { nodes: readonly NodeAnswer[] }, won = true): void {
    if (this.emitter.listenerCount('error') === 0) return;
    for (const node of source.nodes) {
      const error = errorOf(node, won);
      try {
        if (error) this.emitter.emit('error', error);
      } catch {
        // A listener that throws must not cost the caller a lock that was granted.
      }
    }
  }

  /** The error of a call that failed, announced. Errors in the arguments stay as they are. */
  failure(cause: unknown): unknown {
    if (!(cause instanceof LockError)) return cause;
    const mistake = cause instanceof LockConfigError;
    const nodes = cause.nodes ?? this.#unasked(cause);
    this.announce({ nodes }, false);
    const attempts = () => [Promise.resolve(this.#stats(nodes, false))];
    return new ExecutionError(mistake ? cause.message : NO_QUORUM, attempts, { cause });
  }

  /** The verdict was known without asking, as when another caller of this process holds it. */
  #unasked({ code, message }: LockError): NodeAnswer[] {
    const answer = code === 'LOCK_TIMEOUT' ? 'refused' : 'failed';
    return this.clients.map(() => ({ name: 'not asked', answer, cause: message }));
  }

  #stats(nodes: readonly NodeAnswer[], won: boolean): ExecutionStats {
    const votesFor = new Set<Client>();
    const votesAgainst = new Map<Client, Error>();
    for (const [index, node] of nodes.entries()) {
      const client = this.clients[index] as Client;
      const error = errorOf(node, won);
      if (error) votesAgainst.set(client, error);
      else if (!isOutstanding(node)) votesFor.add(client);
    }
    const membershipSize = this.clients.length;
    return { membershipSize, quorumSize: majority(membershipSize), votesFor, votesAgainst };
  }
}

/** The result of a release, whose `attempts` is built on first use. */
export class Released implements ExecutionResult {
  readonly #build: () => Attempts;
  #attempts: Attempts | undefined;

  constructor(votes: Votes, handle: Handle) {
    this.#build = () => votes.attempts(() => handle.nodes);
  }

  get attempts(): Attempts {
    this.#attempts ??= this.#build();
    return this.#attempts;
  }
}

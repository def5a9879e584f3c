import type { Context } from '../context.js';
import {
  LockConfigError,
  type LockError,
  LockTimeoutError,
  type NodeAnswer,
  QuorumUnavailableError,
  quote,
} from '../errors.js';
import { isIncurable } from '../nodes/fault.js';
import type { Node } from '../nodes/node.js';
import { LOSSES } from '../rules/suspicion.js';
import { blocksMajority, majority } from '../rules/tally.js';
import { inRestartWait, notesOf, type Refusal, retryAfterMs } from './refusal.js';
import type { Answers, Note } from './round.js';

function causeOf({ code, detail, standing }: Note): string {
  if (code === 'failed') return detail;
  if (code === 'data') return `the key ${detail}, so it is no lock`;
  if (code === 'suspect') return LOSSES[standing?.loss ?? 'missing-marker'];

  const causes = {
    held: 'it is held',
    ahead: 'another caller is ahead in line',
    slot: 'the slot is taken',
    gone: 'it does not have this lock',
    blank: 'it is new or has lost its data, and too few nodes answer to tell which',
  };
  return causes[code];
}

/** Each node's answer in a round, in the order of the node list. */
export function answersOf(nodes: readonly Node[], round: Answers | undefined): NodeAnswer[] {
  return nodes.map(({ name, index, bit, fault }): NodeAnswer => {
    const note = round?.notes?.[index];
    if (round && round.answered & bit && !note) return { name, answer: 'granted' };
    if (!note) {
      return fault
        ? { name, answer: 'failed', cause: fault.cause }
        : { name, answer: 'outstanding', cause: 'no answer yet' };
    }
    const failed = note.code === 'failed' || note.code === 'blank';
    const answer = failed ? 'failed' : note.code === 'suspect' ? 'suspect' : 'refused';
    return { name, answer, cause: causeOf(note) };
  });
}

/** An outage, with what each node that did not help had to say. */
export function unavailable(
  summary: string,
  resources: readonly string[],
  nodes: readonly NodeAnswer[],
  retryAfterMs?: number,
): QuorumUnavailableError {
  const details = nodes
    .filter(({ cause }) => cause !== undefined)
    .map(
      ({ name, answer, cause }) => `${name}${answer === 'suspect' ? ' is suspect' : ''}: ${cause}`,
    );
  const needs =
    nodes.length > 1 ? ` (${majority(nodes.length)} of ${nodes.length} nodes are needed)` : '';
  const message = `${summary}${needs}. ${details.join('; ')}`.trim();
  return new QuorumUnavailableError(message, { resources, nodes, retryAfterMs });
}

/** Whether no amount of waiting would help. */
export function isFinal({ group }: Context, { reason, round }: Refusal): boolean {
  if (reason !== 'outage') return reason === 'data';
  const incurable = group.nodes.filter((node) => {
    const fault = round?.notes?.[node.index]?.fault ?? node.fault;
    return fault && isIncurable(fault);
  });
  return blocksMajority(incurable.length, group.nodes.length);
}

export function isContention({ reason }: Refusal): boolean {
  return reason === 'busy' || reason === 'split' || reason === 'slot';
}

/** The error for a caller that stops trying. */
export function toError(
  context: Context,
  refusal: Refusal,
  resources: readonly string[],
  timeoutMs: number,
  heldHere = false,
): LockError {
  const { reason, round } = refusal;
  const { group, settings, runtime } = context;
  const nodes = answersOf(group.nodes, round);
  const name = quote(resources);
  if (isContention(refusal)) {
    const holder = heldHere
      ? 'this same instance holds it. Locks are not re-entrant: pass the Lock down'
      : 'another caller holds it or is ahead in line';
    const message = `Timed out after ${timeoutMs} ms waiting for ${name}: ${holder}.`;
    return new LockTimeoutError(message, { resources, nodes: round && nodes });
  }
  if (reason === 'data') {
    const [note] = notesOf(round, 'data');
    return notALock(
      [round?.claim.resources[note?.position ?? 0] as string],
      note?.detail,
      resources,
      nodes,
    );
  }
  if (reason === 'late') {
    const summary = `The nodes granted ${name} too slowly to leave any of its lease. Raise ttlMs`;
    return unavailable(summary, resources, nodes);
  }
  const afterMs = round && retryAfterMs(round, settings);
  const passedMs = runtime.monotonicMs() - (round?.since.monotonicMs ?? 0);
  const summary = inRestartWait(round, settings)
    ? `Cannot lock ${name} until the leases that restarted nodes may have forgotten have run out`
    : `Too few usable nodes to lock ${name}`;
  return unavailable(
    summary,
    resources,
    nodes,
    afterMs && Math.max(1, Math.ceil(afterMs - passedMs)),
  );
}

export function notALock(
  culprits: readonly string[],
  why: string | undefined,
  resources: readonly string[],
  nodes: readonly NodeAnswer[],
): LockConfigError {
  const message = `The key for ${quote(culprits)} ${why}, so it is data and no lock. It was left as it is: use another name or a prefix.`;
  return new LockConfigError(message, { resources, nodes });
}

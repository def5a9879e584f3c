import type { Context } from './context.js';
import { LockConfigError, LockLostError, quote } from './errors.js';
import { ownerOf } from './keys.js';
import type { Lease } from './lease.js';
import type { Node } from './nodes/node.js';
import type { Kind } from './options.js';
import { inLockOrder, toResources } from './resources.js';
import { Attempt, type Grant } from './rounds/attempt.js';
import { confirmation, notesOf, type Refusal } from './rounds/refusal.js';
import { answersOf, isFinal, unavailable } from './rounds/report.js';
import { type Claim, EVERY_NODE, newClaim, Round } from './rounds/round.js';
import { Callers } from './waiting/callers.js';
import { Turn } from './waiting/turn.js';
import type { Waiter } from './waiting/waiter.js';

const FORMAT = 'ql1.';
/** Resumers that tie put the ticket back and try again, this often. */
const MOST_TIES = 6;

/** A lock that waits for `resume`. */
interface Ticket {
  /** In the holder's order. */
  readonly resources: readonly string[];
  readonly claim: Claim;
  readonly ttlMs: number;
}

type Fields = [string[], Kind, number, number[], string, number];

function encode({ resources, claim, ttlMs }: Ticket): string {
  const { kind, limit, slots, value } = claim;
  const fields = [resources, kind, limit, slots, value, ttlMs];
  return FORMAT + Buffer.from(JSON.stringify(fields)).toString('base64url');
}

export function readTicket(text: unknown): Ticket {
  try {
    const json = Buffer.from((text as string).trim().slice(FORMAT.length), 'base64url').toString();
    const [names, kind, limit, slots, value, ttlMs] = JSON.parse(json) as Fields;
    const resources = toResources(names);
    const ticket = {
      resources,
      claim: newClaim({ resources: inLockOrder(resources), kind, limit, slots }, value, EVERY_NODE),
      ttlMs,
    };
    const sound =
      encode(ticket) === (text as string).trim() &&
      (limit > 0 ? kind === 'semaphore' : kind === 'exclusive' || kind === 'shared') &&
      [limit, ttlMs, ...slots].every((n) => Number.isSafeInteger(n) && n >= 0) &&
      slots.length === (limit > 0 ? resources.length : 0) &&
      Math.max(limit, ...slots) <= 1000 &&
      ownerOf(value) !== undefined;
    if (sound) return ticket;
  } catch {
    // Whatever is wrong with it, the advice is the same.
  }
  throw new LockConfigError(
    'That is not a ticket. Pass the whole string that lock.handOver() gave.',
  );
}

/** A node that told `vote` it lacks the claim is asked twice: the hand-over may be on its way there. */
function drop({ batcher }: Context, claim: Claim, vote?: Round): void {
  const heard = (round: Round, node: Node) => {
    if (vote?.notes?.[node.index]?.code === 'gone') batcher.debts.owe(node, round, true);
  };
  batcher.submit(Object.assign(new Round('drop', claim, 0, heard), { clears: claim }));
}

/** Moves the lock to a value that only the ticket knows, which nothing of the old holder's can touch. */
export function handOver(
  context: Context,
  resources: readonly string[],
  from: Claim,
  ttlMs: number,
): Promise<string> {
  const claim = newClaim(from, context.newValue(), from.reach);
  return context.during(async () => {
    const round = await new Promise<Round>((resolve) => {
      const move = new Round('move', claim, ttlMs, () => confirmation(move) && resolve(move));
      context.batcher.submit(Object.assign(move, { from }));
    });
    // Some nodes may have missed the move.
    drop(context, from);
    const outcome = confirmation(round);
    if (outcome === 'confirmed') return encode({ resources, claim, ttlMs });
    drop(context, claim);
    const nodes = answersOf(context.group.nodes, round);
    const summary = `Could not hand over ${quote(resources)}`;
    throw outcome === 'gone'
      ? new LockLostError(`${summary}: a majority of the nodes no longer have it.`, {
          resources,
          nodes,
        })
      : unavailable(`${summary}, and it is given up`, resources, nodes);
  });
}

/**
 * Swaps the ticket's value for a fresh one, and serves the waiter what `adopt` makes of the grant.
 * A ticket has the lock already, so it stands in no line.
 */
export function resume(
  context: Context,
  { resources, claim, ttlMs }: Ticket,
  waiter: Waiter,
  adopt: (grant: Grant) => Lease,
): Callers {
  const { runtime } = context;
  const wish = { ...claim, terms: waiter.terms, lastTry: true, ticket: { claim, ttlMs } };
  let lastOutage: Refusal | undefined;
  let ties = 0;
  const turn = new Turn(context, claim, () => callers.first && start());
  const callers: Callers = new Callers(context, {
    holds: false,
    obstacle: () => lastOutage,
    abandon: (attempt) => attempt.abandon(),
    pump: () => turn.unpause(),
  });

  const refused = (refusal: Refusal) => {
    const { reason, round } = refusal;
    // The ticket may be good on the nodes that could not be counted.
    const unsure = reason === 'split' && notesOf(round, 'failed', 'suspect').length > 0;
    if (unsure || reason === 'outage' || reason === 'late') {
      lastOutage = unsure ? { reason: 'outage', round } : refusal;
      if (waiter.overdue || isFinal(context, refusal)) callers.refuse(waiter, lastOutage);
      else turn.waitOut(lastOutage);
    } else if (round?.granted && ties++ < MOST_TIES) {
      turn.pause(2 ** (ties + 2) * (1 - runtime.random() / 2));
    } else {
      // What is left of a used ticket would block those nodes until it expires.
      if (round?.granted && reason === 'gone') drop(context, claim);
      const message = `The ticket for ${quote(resources)} is stale: it was used, expired or force-released.`;
      const nodes = answersOf(context.group.nodes, round);
      callers.reject(waiter, new LockLostError(message, { resources, nodes }));
    }
  };
  const start = () => {
    waiter.attempt = new Attempt(context, wish, (result, { round }) => {
      callers.makeIdle(waiter);
      if ('reason' in result) return refused(result);
      drop(context, claim, round);
      callers.serve(waiter, adopt(result));
    });
  };
  callers.add(waiter);
  start();
  return callers;
}

import { bareNode, toNodes } from '@quorumlock/adapters';
import { Engine } from '@quorumlock/core';
import type { Client } from './types.js';

/** An engine, and its clients in the order of its node list. */
export interface Shared {
  readonly engine: Engine;
  readonly clients: readonly Client[];
}

/** A tree with one level per client, so an entry goes when any of its clients does. */
interface Branch {
  readonly next: WeakMap<Client, Branch>;
  shared?: Shared;
}

const root: Branch = { next: new WeakMap() };
const ranks = new WeakMap<Client, number>();
let lastRank = 0;

/** Programs build a `Redlock` for every lock: all over the same clients, in any order, share. */
export function sharedFor(given: ReadonlySet<Client>): Shared {
  const clients = [...given];
  // Refuses what is no client, by its position in the caller's list.
  if (!clients.every((client) => ranks.has(client))) toNodes(clients);
  for (const client of clients) {
    if (typeof client !== 'object') throw new TypeError('Redlock takes clients, not URLs.');
    if (!ranks.has(client)) ranks.set(client, ++lastRank);
  }
  clients.sort((one, other) => (ranks.get(one) as number) - (ranks.get(other) as number));

  let branch = root;
  for (const client of clients) {
    const next = branch.next.get(client) ?? { next: new WeakMap() };
    branch.next.set(client, next);
    branch = next;
  }
  // A lock's key is its bare name, as in `redlock`.
  branch.shared ??= { clients, engine: new Engine(toNodes(clients).map(bareNode), { prefix: '' }) };
  return branch.shared;
}

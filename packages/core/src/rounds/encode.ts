import type { Keyspace } from '../keys.js';
import { scripts } from '../scripts.js';
import type { Round } from './round.js';

/** What all the rounds of one batch share. */
export interface Stamp {
  /** Both 0 if no round stores a token. */
  readonly lowestToken: number;
  readonly highestToken: number;
}

/** Appends what `lua/operations.lua` reads, and the token buckets. */
function pushOperations(args: string[], rounds: readonly Round[], space: Keyspace): void {
  let latest = '';
  for (const { verb, claim, ttlMs, needsToken, rank, placeId, from } of rounds) {
    const { kind, limit, slots, resources, value } = claim;
    const count = resources.length;
    const header = `${verb} ${kind} ${count} ${ttlMs} ${limit} ${needsToken ? count : 0} ${rank} ${placeId}`;
    args.push(header === latest ? '' : header, value);
    latest = header;
    if (from) args.push(from.value);
    // A caller that only leaves the line has no slots.
    for (let i = 0; limit > 0 && i < count; i++) args.push(String(slots[i] ?? ''));
    if (needsToken) for (const name of resources) args.push(space.bucket(name));
  }
}

/** Appends (value, ttl, count) for each run of like rounds, and for a run of acquires its place. */
function pushRuns(args: string[], rounds: readonly Round[]): void {
  for (let start = 0, end = 0; start < rounds.length; start = end) {
    const { claim, ttlMs, isVote, rank, placeId } = rounds[start] as Round;
    const isLike = (round?: Round) =>
      round?.ttlMs === ttlMs && round.claim.value === claim.value && round.placeId === placeId;
    do end++;
    while (isLike(rounds[end]));
    args.push(claim.value, String(ttlMs), String(end - start));
    if (isVote) args.push(placeId && `${rank} ${placeId} `);
  }
}

/** The arguments of `lua/batch.lua`, for rounds that are in its order already. */
export function encode(
  rounds: readonly Round[],
  stamp: Stamp,
  space: Keyspace,
  infoArg: string,
): string[] {
  const args = [scripts.batch.sha, '', ...space.helpers];
  const lanes: [Round[], Round[], Round[]] = [[], [], []];
  const [held, others, takes] = lanes;
  for (const round of rounds) {
    lanes[round.lane].push(round);
    const { resources } = round.claim;
    for (let i = 0; i < resources.length; i++) args.push(space.key(resources[i] as string));
  }
  args[1] = String(args.length - 2);
  args.push(infoArg, String(stamp.lowestToken), String(stamp.highestToken));
  args.push(String(held.length), String(others.length), String(takes.length));

  pushRuns(args, held);
  pushOperations(args, others, space);
  pushRuns(args, takes);
  for (const { claim } of takes) args.push(space.bucket(claim.resources[0] as string));
  return args;
}

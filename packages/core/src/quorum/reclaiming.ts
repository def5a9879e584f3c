import type { Reply } from '../protocol/replies.js';
import type { Reclaimed } from './recovery.js';
import type { Voter } from './voter.js';

/** A held lock, as its partition sees it. */
export interface Holder {
  /** In the partition's roster. */
  position: number;
  /**
   * Offers the lock to a voter that has lost data. Test suites flush between cases and leave locks
   * unreleased, so a process that is `alone` on a flushed voter offers only those with a callback.
   */
  reclaim(voter: Voter, alone: boolean): Promise<Reply['type']>;
  /** Asks all voters about the lock. Says whether it is now known to be either held or lost. */
  confirm(): Promise<boolean>;
}

/** Offers held locks to a voter that has lost data. */
export async function reclaimOn(
  voter: Voter,
  holders: readonly Holder[],
  alone: boolean,
): Promise<Reclaimed | undefined> {
  const replies = await Promise.all(holders.map((holder) => holder.reclaim(voter, alone)));
  if (replies.includes('failed')) return undefined;
  const refused = holders.filter((_, at) => replies[at] !== 'ok');
  return async () => (await Promise.all(refused.map((holder) => holder.confirm()))).every(Boolean);
}

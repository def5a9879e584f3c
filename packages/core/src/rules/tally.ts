import type { Trust } from './trust.js';

/** How one answer counts: as a yes that is worth so much, as a no, or as no answer at all. */
export type Vote = Trust | 'refused' | 'failed';

/** One entry for each voter. It is `undefined` while that voter's answer is outstanding. */
export type Votes = readonly ({ readonly vote: Vote } | undefined)[];

export type Verdict = 'won' | 'lost' | 'undecided';

/** The fewest voters of which any two sets share one. */
export function majority(size: number): number {
  return Math.floor(size / 2) + 1;
}

/** Whether that many voters leave the others no majority. */
export function blocksMajority(count: number, size: number): boolean {
  return size - count < majority(size);
}

export function countVotes(votes: Votes, vote: Vote): number {
  let count = 0;
  for (const each of votes) if (each?.vote === vote) count++;
  return count;
}

/** Whether half the voters have just restarted. Then none may be left that remembers a lock. */
export function inRestartWait(votes: Votes): boolean {
  return countVotes(votes, 'restarted') * 2 >= votes.length;
}

/**
 * A ballot is won by a majority of trusted voters. It is also won by all voters, trusted or not,
 * because then any voter that remembers an earlier grant has had its say.
 */
export function tally(votes: Votes): Verdict {
  const size = votes.length;
  let trusted = 0;
  let outstanding = 0;
  let against = 0;
  for (const each of votes) {
    if (each === undefined) outstanding++;
    else if (each.vote === 'trusted') trusted++;
    else if (each.vote === 'refused' || each.vote === 'failed') against++;
  }
  if (trusted >= majority(size)) return 'won';
  if (trusted + outstanding >= majority(size)) return 'undecided';
  if (against > 0 || inRestartWait(votes)) return 'lost';
  return outstanding > 0 ? 'undecided' : 'won';
}

export type Confirmation = 'confirmed' | 'gone' | 'outage';

/** How a ballot on a lock that is already held has ended, or `undefined` if that is still open. */
export function confirmation(votes: Votes): Confirmation | undefined {
  const verdict = tally(votes);
  if (verdict !== 'lost') return verdict === 'won' ? 'confirmed' : undefined;
  const size = votes.length;
  const refused = countVotes(votes, 'refused');
  if (blocksMajority(refused, size)) return 'gone';
  const mayYetRefuse = refused + votes.filter((each) => !each).length;
  return refused > 0 && blocksMajority(mayYetRefuse, size) ? undefined : 'outage';
}

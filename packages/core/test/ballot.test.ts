import { describe, expect, test, vi } from 'vitest';
import { failure, isOk, OpenBallot, onOutcome, reachOf, standing } from '../src/quorum/ballot.js';

const RULES = { suspectMs: 60_000, restartWaitMs: undefined };
const VOTE = { verb: 'acquire', riskMs: 10_000 };
const RENEW = { verb: 'renew' };
const FLUSHED = { loss: 'missing-marker', lostMs: 0, backMs: Infinity, rollMs: Infinity };
const YES = { vote: 'trusted', reply: { type: 'ok' } };
const NO = { vote: 'refused', reply: { type: 'gone' } };
const [SENT, UNSENT] = [true, false].map((sent) => failure({ cause: 'down' }, sent));

const voter = (index, changedAt = 0, isPending = false) => ({
  index,
  changedAt,
  recovery: { isPending },
});
const open = (command, delivery, onAnswer) =>
  new OpenBallot(command, [voter(0), voter(1), voter(2)], RULES, onAnswer, delivery);
const unsure = (cause) => ({
  type: 'failed',
  sent: true,
  fault: { problem: 'unreachable', cause: expect.stringMatching(cause) },
});
const votesOf = (answers) => answers.map((answer) => answer?.vote ?? '-').join(' ');

describe('a reply counts', () => {
  test('by the trust in its voter, if it is the yes to a vote', () => {
    expect(open(VOTE).voteOf({ type: 'ok' }, FLUSHED)).toBe('suspect');
    expect(open(VOTE).trustIn(FLUSHED, 60_000)).toBe('trusted');
    expect(open(VOTE).trustIn(undefined)).toBe('trusted');
    expect(open(RENEW).voteOf({ type: 'ok' }, FLUSHED)).toBe('trusted');
  });

  test('as no answer if the voter may not vote, and else as a no', () => {
    const types = ['failed', 'blank', 'recovering', 'held', 'gone'];
    expect(types.map((type) => open(VOTE).voteOf({ type }, FLUSHED)).join(' ')).toBe(
      'failed failed failed refused refused',
    );
  });

  test('as a release if the voter lost the held lock and has granted nothing since', () => {
    const vote = (type, history, delivery) => open(RENEW, delivery).voteOf({ type }, history);
    const [untouched, wasHeld] = [{ untouched: true }, { wasHeld: true }];
    expect(vote('gone', untouched, wasHeld)).toBe('trusted');
    expect(vote('held', untouched, wasHeld)).toBe('refused');
    expect(vote('gone', { untouched: false }, wasHeld)).toBe('refused');
    expect(vote('gone', undefined, wasHeld)).toBe('refused');
    expect(vote('gone', untouched, undefined)).toBe('refused');
  });

  test('as no answer if it is a yes that an earlier shortening may still undo', () => {
    const recorded = (answer, earlier) => {
      const ballot = open(RENEW, { after: [[YES], [earlier]] });
      ballot.record(voter(0), answer);
      return ballot.answers[0];
    };
    for (const earlier of [YES, NO, UNSENT]) expect(recorded(YES, earlier)).toBe(YES);
    expect(recorded(NO, SENT)).toBe(NO);
    for (const earlier of [SENT, undefined]) {
      expect(recorded(YES, earlier)).toMatchObject({
        vote: 'failed',
        reply: unsure(/cut the lease/),
      });
    }
  });
});

describe('after a loss', () => {
  const stamp = { changes: 4 };

  test('no answer stands to a ballot that left before it', () => {
    const voters = [voter(0, 5), voter(1, 5), voter(2, 5), voter(3, 4)];
    const answers = standing({ answers: [YES, NO, undefined, YES], stamp }, voters);
    expect(votesOf(answers)).toBe('failed failed - trusted');
    expect(answers[0].reply).toMatchObject(unsure(/lost data/));
  });

  test('a no does not stand until the locks are back, and a yes does', () => {
    const voters = [voter(0, 4, true), voter(1, 4, true), voter(2, 4)];
    expect(votesOf(standing({ answers: [YES, NO, NO], stamp }, voters))).toBe(
      'trusted failed refused',
    );
  });

  test('answers that all stand are given back as they are', () => {
    const answers = [YES, NO];
    expect(standing({ answers, stamp }, [voter(0), voter(1)])).toBe(answers);
  });
});

test('an outcome is reported once, as soon as it is known', () => {
  const done = vi.fn();
  const ballot = open(RENEW, {}, onOutcome(done));
  ballot.record(voter(0), YES);
  expect(done).not.toHaveBeenCalled();
  ballot.record(voter(1), YES);
  ballot.record(voter(2), YES);
  expect(done.mock.calls).toEqual([['confirmed', ballot]]);
});

test('an outstanding answer is no yes', () => {
  expect([YES, NO, undefined].map(isOk)).toEqual([true, false, false]);
});

test('a command may have reached every voter but those that it was never sent to', () => {
  expect(reachOf([YES, UNSENT, SENT, undefined, NO])).toBe(0b11101);
});

test('a withdrawn ballot says whether it has left', () => {
  const ballot = open(VOTE);
  ballot.record(voter(0), NO);
  expect([ballot.withdrawn, ballot.withdraw(), ballot.withdrawn]).toEqual([false, false, true]);
  expect(ballot.stamp.sent.monotonicMs).toBe(0);
  ballot.stamp = { changes: 0 };
  expect(ballot.withdraw()).toBe(true);
});

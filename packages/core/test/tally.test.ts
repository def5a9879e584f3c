import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { confirmation, majority, tally } from '../src/rules/tally.js';

const seeded = { seed: 2027, numRuns: 2000 };
const ANSWERS = ['trusted', 'suspect', 'restarted', 'refused', 'failed'];

const count = (size, answers) =>
  Array.from({ length: size }, (_, at) => answers[at] && { vote: answers[at] });

/** The rule, said again for a round in which every node has answered. */
function wins(answers) {
  const share = (...kinds) => answers.filter((a) => kinds.includes(a)).length / answers.length;
  if (share('restarted') >= 0.5) return false;
  return share('trusted') > 0.5 || share('trusted', 'suspect', 'restarted') === 1;
}

/** The verdict by trying every way in which the outstanding nodes could answer. */
function naive(size, answers, from = 0) {
  if (answers.length === size) return wins(answers) ? 'won' : 'lost';
  const verdicts = new Set(
    ANSWERS.slice(from).map((answer, i) => naive(size, [...answers, answer], from + i)),
  );
  return verdicts.size === 1 ? [...verdicts][0] : 'undecided';
}

const rounds = fc.array(
  fc.oneof({ weight: 2, arbitrary: fc.constant('trusted') }, fc.constantFrom(...ANSWERS)),
  { minLength: 1, maxLength: 9 },
);

describe('the tally', () => {
  test('any two majorities meet, and no smaller sets must', () => {
    const twoMajorities = fc.integer({ min: 1, max: 15 }).chain((size) => {
      const one = fc.subarray([...Array(size).keys()], { minLength: majority(size) });
      return fc.tuple(fc.constant(size), one, one);
    });
    fc.assert(
      fc.property(twoMajorities, ([size, one, other]) => {
        expect(one.some((node) => other.includes(node))).toBe(true);
        expect(2 * (majority(size) - 1)).toBeLessThanOrEqual(size);
      }),
      seeded,
    );
  });

  test('every order of answers reaches the right verdict as early as it can', () => {
    fc.assert(
      fc.property(rounds, (answers) => {
        for (let heard = 0; heard <= answers.length; heard++) {
          const sofar = answers.slice(0, heard);
          expect(tally(count(answers.length, sofar))).toBe(naive(answers.length, sofar));
        }
      }),
      { ...seeded, numRuns: 500 },
    );
  });

  test('agrees with the naive version on every state of up to seven nodes', () => {
    const visit = (size, answers, from) => {
      expect(tally(count(size, answers)), `${answers} of ${size}`).toBe(naive(size, answers));
      if (answers.length === size) return;
      for (let i = from; i < ANSWERS.length; i++) visit(size, [...answers, ANSWERS[i]], i);
    };
    for (let size = 1; size <= 7; size++) visit(size, [], 0);
  });
});

describe('a ballot on a held lock', () => {
  test.each([
    ['trusted trusted', 3, 'confirmed'],
    ['trusted refused', 3, undefined],
    ['refused refused', 3, 'gone'],
    ['refused', 2, 'gone'],
    // The last voter may yet show that the lock is gone.
    ['refused failed', 3, undefined],
    ['refused failed trusted', 3, 'outage'],
    ['refused failed failed', 5, undefined],
    ['refused failed failed trusted', 5, 'outage'],
    ['failed failed', 3, 'outage'],
    ['refused suspect suspect', 3, 'outage'],
    // Nobody has refused, so the caller is not kept waiting for a silent voter.
    ['failed', 2, 'outage'],
  ])('with the answers %s of %i is %s', (answers, size, outcome) => {
    expect(confirmation(count(size, answers.split(' ')))).toBe(outcome);
  });
});

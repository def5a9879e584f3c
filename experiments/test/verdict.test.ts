import { expect, test } from 'vitest';
import { readOptions } from '../src/options.js';
import { newRecording } from '../src/recording.js';
import { FencedStore } from '../src/store.js';
import { timelinePage } from '../src/timeline/page.js';
import { judge } from '../src/verdict.js';

const turn = (holder, from, to, token, more = {}) => ({
  holder,
  resource: 'a',
  askedAt: from,
  hold: { from, to, token },
  endedAt: to,
  ...more,
});
const recorded = (turns, more = {}) => ({
  ...newRecording(['a']),
  from: 0,
  to: 100,
  turns,
  ...more,
});

test('holds that follow each other pass', () => {
  const verdict = judge(recorded([turn('x', 5, 50, 1), turn('y', 80, 95, 2)]));
  expect(verdict).toMatchObject({ granted: 2, violations: [], longestWithoutGrantMs: 30 });
});

test('the wait for a holder that never released counts from its grant', () => {
  const dead = turn('x', 5, 70, 1, { endedAt: 10 });
  expect(judge(recorded([dead, turn('y', 80, 95, 2)])).longestWithoutGrantMs).toBe(75);
});

test('a flush ends the hold of a killed holder, and of no other', () => {
  const [living, next] = [turn('x', 5, 70, 1), turn('y', 40, 60, 2)];
  const dead = { ...living, endedAt: 10 };
  const flushAt = (from) => ({ states: [{ name: 'n', state: 'flushed', from, to: from + 1 }] });
  expect(judge(recorded([dead, next], flushAt(30))).overlaps).toHaveLength(0);
  expect(judge(recorded([dead, next], flushAt(1))).overlaps).toHaveLength(1);
  expect(judge(recorded([living, next], flushAt(30))).overlaps).toHaveLength(1);
});

test('an overlap, a falling token, an unmet claim and an early end each fail the run', () => {
  const claims = [{ text: 'It recovered.', held: false }];
  const verdict = judge(
    recorded([turn('x', 0, 50, 2), turn('y', 40, 60, 1)], { claims, cutShortBy: 'It crashed.' }),
  );
  expect(verdict.overlaps).toEqual([{ resource: 'a', from: 40, to: 50 }]);
  expect(verdict.violations).toEqual([
    'Overlaps of valid holders: 1.',
    'Tokens that did not rise: 1.',
    'Not true: It recovered.',
    'Cut short: It crashed.',
  ]);
});

test.each([
  ['with tokens', 1, 2, { staleWritesRefused: 1, lostUpdates: 0 }],
  ['without tokens', undefined, undefined, { staleWritesRefused: 0, lostUpdates: 1 }],
])('a stale write between the next holder’s read and write, %s', (_, first, second, expected) => {
  const [stale, next] = [turn('x', 0, 10, first), turn('y', 20, 30, second)];
  const recording = recorded([stale, next]);
  const store = new FencedStore(recording);
  const values = [store.read(stale), store.read(next)];
  store.write(stale, values[0] + 1);
  store.write(next, values[1] + 1);
  expect(judge(recording)).toMatchObject(expected);
});

test('names, labels and errors stay text in the page, which loads nothing', async () => {
  const text = `"'><script src=x>&amp;`;
  const failed = { holder: text, resource: text, askedAt: 60, endedAt: 70, error: text };
  const recording = recorded([turn(text, 0, 50, 1, { resource: text }), failed], {
    resources: [text],
    workers: [text],
    nodes: [text],
    faults: [{ label: text, from: 10, to: Infinity }],
    claims: [{ text, held: false }],
  });
  const [run] = readOptions(['partition']).runs;
  const page = await timelinePage({ run, driver: 'local', recording, verdict: judge(recording) });
  expect(page).toContain('<code>&quot;&#39;&gt;&lt;script src=x&gt;&amp;amp;</code>');
  expect(page).not.toMatch(/<script|<link|<img|url\(|NaN|Infinity/);
});

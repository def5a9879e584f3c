import { describe, expect, test } from 'vitest';
import { RestartDetector } from '../src/quorum/restart-detector.js';

const NOW_MS = 5000;
const FOUNDED = { blank: false, loss: undefined, lostMs: 10, backMs: Infinity };
const BLANK = { ...FOUNDED, blank: true };

const marker = (serverId, nonce, history = BLANK) => ({ serverId, nonce, history, upMs: 300 });
const detector = () => new RestartDetector({ monotonicMs: () => NOW_MS });

function after(now, known, reconnected, assumedId = '') {
  const restarts = detector();
  restarts.see(now, known, reconnected, assumedId);
  return restarts;
}

describe('a blank voter is known to have restarted', () => {
  test.each([
    ['with another id', marker('b', ''), marker('a', 'n'), false, '', true],
    ['with the same id', marker('a', ''), marker('a', 'n'), true, '', false],
    ['with another id than its server had', marker('b', ''), undefined, true, 'a', true],
    ['at first sight', marker('b', ''), undefined, true, '', false],
    ['without INFO, changed after a reconnect', marker('', ''), marker('', 'n'), true, '', true],
    ['without INFO, changed on one connection', marker('', ''), marker('', 'n'), false, '', false],
    ['without INFO, unchanged', marker('', 'n'), marker('', 'n'), true, '', false],
    ['without INFO, unused before', marker('', 'n'), marker('', ''), true, '', false],
    ['once INFO is denied, if unchanged', marker('', 'n'), marker('a', 'n'), true, '', false],
    ['once INFO is allowed, if unchanged', marker('a', 'n'), marker('', 'n'), true, '', false],
  ])('%s: %#', (_, now, known, reconnected, assumedId, restarted) => {
    expect(after(now, known, reconnected, assumedId).sawRestart).toBe(restarted);
  });

  test('until it has a marker again', () => {
    expect(detector().sawRestart).toBe(false);
    const restarts = after(marker('b', ''), marker('a', 'n'), true);
    restarts.see(marker('b', 'm'), marker('b', ''), false, '');
    expect(restarts.sawRestart).toBe(true);
    restarts.sawMarked();
    expect(restarts.sawRestart).toBe(false);
    expect(after(marker('b', 'm', FOUNDED), marker('a', 'n'), true).sawRestart).toBe(false);
  });
});

test.each([
  ['another nonce', marker('a', 'm'), marker('a', 'n'), false, NOW_MS],
  ['a reconnect without INFO', marker('', 'n'), marker('', 'n'), true, NOW_MS],
  ['a reconnect with INFO', marker('a', 'n'), marker('a', 'n'), true, -Infinity],
  ['another look without INFO', marker('', 'n'), marker('', 'n'), false, -Infinity],
  ['the first look', marker('', 'n'), undefined, true, -Infinity],
])('since when the data is intact after %s', (_, now, known, reconnected, sinceMs) => {
  expect(after(now, known, reconnected).intactSinceMs).toBe(sinceMs);
});

describe('a history', () => {
  const restarted = (history = FOUNDED) => after(marker('b', 'm', history), marker('a', 'n'), true);

  test('gains a restart that another client has founded over', () => {
    expect(restarted().correct(FOUNDED, NOW_MS + 50)).toEqual({
      blank: false,
      loss: 'restart',
      lostMs: 350,
      backMs: 350,
    });
  });

  test('keeps its own loss, dated by the later of the two', () => {
    const evicted = (lostMs) => ({ ...FOUNDED, loss: 'eviction', lostMs });
    expect(restarted().correct(evicted(10), NOW_MS)).toEqual({ ...evicted(10), backMs: 300 });
    expect(restarted().correct(evicted(900), NOW_MS)).toEqual({ ...evicted(300), backMs: 300 });
  });

  test('is left alone if it knows of that restart or a later one, or there was none', () => {
    const knowing = { ...FOUNDED, backMs: 300 };
    expect(restarted().correct(knowing, NOW_MS)).toBe(knowing);
    expect(restarted(knowing).correct(FOUNDED, NOW_MS)).toBe(FOUNDED);
    expect(after(marker('a', 'n'), undefined, true).correct(FOUNDED, NOW_MS)).toBe(FOUNDED);
  });
});

import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { parseOptions } from '../harness/options.js';
import { runAll } from '../harness/schedule.js';
import { libraryNames } from '../libraries/index.js';
import { compare } from '../report/comparison.js';
import { fillPage, merge } from '../report/page.js';
import { loop } from '../worker/loop.js';
import { workloads } from '../workloads/index.js';
import { judgeTurns } from '../workloads/turns.js';

const named = (name) => workloads.find((workload) => workload.name === name);
const series = (library, ...runs) => ({ library, settings: {}, runs });
const rates = (library, ...values) =>
  series(library, ...values.map((perSecond) => ({ perSecond })));
const reportOf = (name, ...finals) => ({
  machine: 'A machine.',
  rough: false,
  results: { [name]: { screening: [], finals } },
});
const verdicts = (name, ...finals) =>
  named(name).targets.map((target) => compare(reportOf(name, ...finals), named(name), target));

describe('measuring', () => {
  test.each([
    ['acquire', () => Promise.reject(new Error('down'))],
    ['release', async () => ({ release: () => setImmediate(false) })],
  ])('a failed %s is not work', async (_, acquire) => {
    const { done, errors } = await loop({ acquire }, { callers: 2 }, 10);
    expect(done).toBe(0);
    expect(errors).toBeGreaterThan(0);
  });

  test('holds that overlap are found across processes', () => {
    const process = (...turns) => ({
      turns: turns.map(([askedAt, grantedAt, endedAt]) => ({ askedAt, grantedAt, endedAt })),
      errors: 0,
    });
    const { figures } = judgeTurns([
      process([0, 1, 50]),
      process([0, 10, 20], [20, 30, 40], [40, 90, 100]),
    ]);
    expect(figures).toEqual({
      overlaps: 2,
      worstWaitMs: 50,
      totalMs: 100,
      perSecond: 40,
      errors: 0,
    });
  });

  test('the best screened settings are repeated in turns with quorumlock', async () => {
    const order = [];
    const { burst } = await runAll([named('burst')], {
      libraries: libraryNames,
      repeats: 3,
      async measure(_, { library, settings }, stage) {
        if (stage === 'finals') order.push(library === 'quorumlock');
        if (library === 'redlock5') return { failure: 'did not finish' };
        const tuning = settings.autoPipelining ? 1 / (settings.retryDelayMs ?? 200) : 0;
        return { perSecond: library === 'redlock4' ? 1 + tuning : 0 };
      },
    });
    expect(
      burst.finals.map(({ library, settings, runs }) => [library, settings, runs.length]),
    ).toEqual([
      ['quorumlock', {}, 3],
      ['redlock4', { autoPipelining: true, retryDelayMs: 2 }, 3],
      ['redlock4', { autoPipelining: true, retryDelayMs: 10 }, 3],
    ]);
    expect(order.flatMap((ours, index) => (ours ? index : []))).toEqual([0, 5, 7]);
  });
});

describe('reporting', () => {
  test('a ratio is of medians, against the best peer', () => {
    const peers = [rates('redlock4', 1, 10, 99), rates('redlock5', 19, 20, 21)];
    expect(verdicts('five-nodes', rates('quorumlock', 0, 80, 81), ...peers)).toMatchObject([
      { ratio: 4, met: true },
    ]);
    expect(verdicts('five-nodes', rates('quorumlock', 70, 70, 900), ...peers)).toMatchObject([
      { ratio: 3.5, met: false },
    ]);
  });

  test('each figure has its own best peer', () => {
    const run = (library, worstWaitMs, perSecond) => series(library, { worstWaitMs, perSecond });
    const all = [run('quorumlock', 30, 300), run('redlock4', 900, 600), run('redlock5', 300, 100)];
    expect(verdicts('hot-lock', ...all)).toMatchObject([
      { ratio: 0.1, met: true },
      { ratio: 0.5, met: false },
    ]);
  });

  test('one wrong run misses the target at any speed', () => {
    const ours = series(
      'quorumlock',
      { perSecond: 99 },
      { perSecond: 99, lostUpdates: 1 },
      { perSecond: 99 },
    );
    expect(verdicts('burst', ours, rates('redlock4', 1))).toMatchObject([
      { met: false },
      { met: false },
    ]);
  });

  test('the page takes the later report, and keeps nothing of an earlier fill', () => {
    const [old, recent] = [123_000, 456_000].map((rate) =>
      reportOf('five-nodes', rates('quorumlock', rate)),
    );
    const page = readFileSync('docs/benchmarks.md', 'utf8');
    const filled = fillPage(fillPage(page, old), merge([old, recent]));
    expect(filled).toContain('456\u00a0000 a second');
    expect(filled).toBe(fillPage(page, recent));
  });

  test('rough or mixed reports are not published', () => {
    const report = reportOf('five-nodes');
    expect(() => merge([{ ...report, rough: true }])).toThrow('too rough');
    expect(() => merge([report, { ...report, machine: 'Another.' }])).toThrow('different machines');
  });
});

test('workloads may be typed loosely, and a wrong one is named', () => {
  expect(parseOptions(['Burst,', 'http']).workloads).toEqual([named('http'), named('burst')]);
  expect(() => parseOptions(['bust'])).toThrow('no workload "bust"');
  expect(() => parseOptions(['--repeats', 'many'])).toThrow('--repeats');
});

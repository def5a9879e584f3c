import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeHistory } from '../src/protocol/replies.js';
import { Tokens, tokenStands } from '../src/rules/tokens.js';
import { classify, restartedForMs, suspectForMs } from '../src/rules/trust.js';
import { elapsedMs, leaseForMs, validityMs } from '../src/rules/validity.js';

const seeded = { seed: 2027, numRuns: 2000 };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const ttls = fc.integer({ min: 3, max: 24 * 86_400_000 });

describe('validity', () => {
  test('is never overstated, whatever the delay, the drift, a suspend or a clock step', () => {
    const world = fc.record({
      ttlMs: ttls,
      driftFactor: between(0, 0.5),
      serverHaste: between(0, 1),
      delayMs: between(0, 1000),
      passedShare: between(0, 2),
      fault: fc.constantFrom('suspend', 'step back'),
      faultShare: between(0, 1),
    });
    fc.assert(
      fc.property(world, (w) => {
        const passedMs = w.ttlMs * w.passedShare;
        const missedMs = passedMs * w.faultShare;
        const now = {
          monotonicMs: passedMs - (w.fault === 'suspend' ? missedMs : 0),
          wallMs: Math.floor(passedMs - (w.fault === 'step back' ? missedMs : 0)),
        };
        const claimedMs =
          validityMs(w.ttlMs, w.driftFactor) - elapsedMs({ monotonicMs: 0, wallMs: 0 }, now);
        // The server's clock runs fast, and rounds the start of the lease down.
        const expiresAtMs = w.delayMs + (w.ttlMs - 1) / (1 + w.driftFactor * w.serverHaste);
        expect(claimedMs).toBeLessThanOrEqual(expiresAtMs - passedMs + 1e-6);
      }),
      seeded,
    );
  });

  test('counts the time on whichever clock has gone further', () => {
    const since = { monotonicMs: 10, wallMs: 500 };
    expect(elapsedMs(since, { monotonicMs: 17, wallMs: 503 })).toBe(7);
    expect(elapsedMs(since, { monotonicMs: 17, wallMs: 509 })).toBe(9);
  });

  test('is the lease less its drift allowance and 2 ms', () => {
    expect(validityMs(10_000, 0.01)).toBe(9898);
  });

  test('leaseForMs gives the shortest lease that is valid for that long', () => {
    fc.assert(
      fc.property(ttls, between(0, 0.5), (validMs, driftFactor) => {
        const ttlMs = leaseForMs(validMs, driftFactor);
        expect(validityMs(ttlMs, driftFactor)).toBeGreaterThanOrEqual(validMs - 1e-5);
        expect(validityMs(ttlMs - 1, driftFactor)).toBeLessThan(validMs + 1e-5);
      }),
      seeded,
    );
  });
});

describe('suspicion', () => {
  const rules = { suspectMs: 60_000, restartWaitMs: undefined };
  const history = (why, agoMs, cameBack) =>
    decodeHistory(['5000', why, cameBack ? '5000' : '0', 9e12 - 5000 - agoMs]);

  test('lasts for suspectMs, or for the lease if that is longer', () => {
    const flushed = history('missing-marker', 1000);
    expect(suspectForMs(flushed, 10_000, rules)).toBe(59_000);
    expect(suspectForMs(flushed, 90_000, rules)).toBe(89_000);
    expect(suspectForMs(history('', 1000), 10_000, rules)).toBe(0);
  });

  test('only a restart or failover causes a wait, of one lease and at most suspectMs', () => {
    const restarted = history('restart', 1000, true);
    expect(restartedForMs(restarted, 10_000, rules)).toBe(9000);
    expect(restartedForMs(restarted, 90_000, rules)).toBe(59_000);
    expect(restartedForMs(restarted, 10_000, { ...rules, restartWaitMs: 0 })).toBe(0);
    expect(restartedForMs(history('eviction', 0), 10_000, rules)).toBe(0);
  });

  test('an open roll call causes the same wait, on a founded voter too and whatever restartWaitMs is', () => {
    const calling = { ...history('', 1000), rollMs: 400 };
    expect(restartedForMs(calling, 10_000, { ...rules, restartWaitMs: 0 })).toBe(9600);
    expect(suspectForMs(calling, 90_000, rules)).toBe(59_600);
  });

  test('a voter is restarted, then suspect, then trusted, each up to its last millisecond', () => {
    const restarted = history('restart', 1000, true);
    const later = [undefined, 8999, 9000, 58_999, 59_000];
    expect(later.map((ms) => classify(restarted, 10_000, rules, ms)).join(' ')).toBe(
      'restarted restarted suspect suspect trusted',
    );
  });
});

describe('tokens', () => {
  test('proposals rise, exceed all that was seen and stay safe integers, whatever the clock does', () => {
    const step = fc.record({
      wallMs: fc.oneof(fc.integer({ min: 0, max: 2e12 }), fc.constant(1e15)),
      seen: fc.integer({ min: 0, max: 2e15 }),
      count: fc.integer({ min: 1, max: 200 }),
    });
    fc.assert(
      fc.property(fc.array(step), (steps) => {
        const tokens = new Tokens();
        let highest = 0;
        for (const { wallMs, seen, count } of steps) {
          tokens.observe(seen);
          const first = tokens.propose(count, wallMs);
          expect(first).toBeGreaterThan(Math.max(highest, seen));
          highest = first + count - 1;
          expect(Number.isSafeInteger(highest)).toBe(true);
        }
      }),
      { ...seeded, numRuns: 300 },
    );
  });

  test('a proposal is the time in microseconds, unless that is implausible or too low', () => {
    const tokens = new Tokens();
    expect(tokens.propose(3, 5)).toBe(5000);
    expect(tokens.highest).toBe(5002);
    expect(tokens.propose(1, 5)).toBe(5003);
    expect(tokens.propose(1, 8e12)).toBe(5004);
  });

  test('a token stands only above every mark, on nodes whose marks are older than the round', () => {
    expect(tokenStands(11, 10, 50, 5)).toBe(true);
    expect(tokenStands(10, 10, 50, 5)).toBe(false);
    expect(tokenStands(11, 10, 5, 5)).toBe(false);
  });
});

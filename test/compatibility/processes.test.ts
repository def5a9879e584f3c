import { fork } from 'node:child_process';
import { once } from 'node:events';
import { findFallingTokens, findOverlaps } from '@quorumlock/testkit/history/index';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/async.js';
import { startBlankGroup } from '../support/group.js';
import { watchCommands } from '../support/monitor.js';
import { DIRECTIONS, expectRising, NEW, OLD } from './builds.js';

async function startContender({ name, entry, execArgv }, options) {
  const input = JSON.stringify({ entry, ...options });
  const child = fork(new URL('contender.mjs', import.meta.url), [input], { execArgv });
  onTestFinished(() => void child.kill('SIGKILL'));
  const closed = once(child, 'close');
  const next = () =>
    Promise.race([
      once(child, 'message').then(([message]) => message),
      closed.then(([code]) => Promise.reject(new Error(`A process of ${name} ended with ${code}`))),
    ]);
  const holds = [];
  child.on('message', (message) => {
    if (message.token) holds.push({ ...message, holder: `${name} ${child.pid}` });
  });
  await next();

  return {
    holds,
    lockOnce() {
      child.send('once');
      return next();
    },
    contend: () => child.send('contend'),
    async stop() {
      child.send('stop');
      expect(await closed).toEqual([0, null]);
    },
  };
}

describe.each([1, 3])('on %i node(s)', (count) => {
  test.each(DIRECTIONS)('%s: tokens rise though the second is an hour behind', async (...row) => {
    const [, first, second] = row;
    const { urls } = await startBlankGroup(count);
    const punctual = first.open(urls);
    const late = await startContender(second, { nodes: urls, clockBehindMs: 3_600_000 });

    // Its first token shows that the wrong clock is the one that it uses.
    const tokens = [(await late.lockOnce()).token];
    expect(tokens[0] / 1_000).toBeLessThan(Date.now() - 3_000_000);
    for (let turn = 0; turn < 10; turn++) {
      tokens.push(await punctual.withLock('hot', (lock) => lock.token));
      tokens.push((await late.lockOnce()).token);
    }
    expectRising(tokens);
  });

  test('old and new processes on one hot lock never overlap, and tokens rise', async () => {
    const { urls, servers } = await startBlankGroup(count);
    await OLD.open(urls).withLock('first contact', () => {});
    // A bid is a vote that 0.3.0 leaves on a node for the release to cast. With more old processes
    // than new ones, some old one follows another in the line, which is when they bid.
    const bids = await watchCommands(
      servers[0],
      ([command, ...args]) =>
        /^hset$/i.test(command) && args.includes('lock:~quorumlock:lines:lock:hot'),
    );
    const contenders = await Promise.all(
      [OLD, NEW, OLD, NEW, OLD].map((build) => startContender(build, { nodes: urls })),
    );

    for (const contender of contenders) contender.contend();
    const fewestHolds = () => Math.min(...contenders.map(({ holds }) => holds.length));
    await eventually(fewestHolds).toBeGreaterThanOrEqual(50);
    await eventually(bids).toBeGreaterThanOrEqual(10);
    await Promise.all(contenders.map((contender) => contender.stop()));

    const holds = contenders.flatMap((contender) => contender.holds);
    expect(findOverlaps(holds)).toEqual([]);
    expect(findFallingTokens(holds)).toEqual([]);
  });
});

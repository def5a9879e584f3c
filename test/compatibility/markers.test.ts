import { describe, expect, test } from 'vitest';
import { eventually, failure, times } from '../support/async.js';
import { startBlankGroup } from '../support/group.js';
import { DIRECTIONS } from './builds.js';

const suspects = async (locks) => (await locks.health()).nodes.map((node) => node.suspect);

describe.each([1, 3])('on %i node(s)', (count) => {
  describe.each(DIRECTIONS)('%s', (_, first, second) => {
    async function found() {
      const group = await startBlankGroup(count);
      const founder = first.open(group.urls);
      await founder.withLock('first contact', () => {});
      await eventually(() => suspects(founder)).toEqual(times(count, () => false));
      return { group, founder };
    }

    test('a group that one founded is trusted by the other', async () => {
      const { group } = await found();
      const newcomer = second.open(group.urls);
      expect(await newcomer.tryAcquire('job')).not.toBeNull();
      expect(await suspects(newcomer)).toEqual(times(count, () => false));
    });

    // All nodes come back empty. But for the marker, a newcomer would take that for a first start.
    test('a restart that one recorded is honoured by the other', async () => {
      const { group, founder } = await found();
      await Promise.all(group.servers.map((server) => server.restart()));
      await eventually(async () => {
        await failure(founder.acquire('job', { timeoutMs: 0 }));
        return group.everywhere('HEXISTS', 'lock:~quorumlock:state', 'lost');
      }).toEqual(times(count, () => 1));
      await founder.close();

      const newcomer = second.open(group.urls);
      expect(await suspects(newcomer)).toEqual(times(count, () => true));
      const error = await failure(newcomer.acquire('job', { timeoutMs: 0 }));
      expect(error).toMatchObject({ code: 'QUORUM_UNAVAILABLE' });
      expect(error.retryAfterMs).toBeGreaterThan(30_000);
      // The wait is one lease, so a short one is soon granted.
      await newcomer.acquire('job', { ttlMs: 300 });
    });
  });
});

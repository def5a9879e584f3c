// The batch script takes short paths, and remembers what it has found out during a call.
import { Keyspace } from '@quorumlock/core/keys';
import { encode } from '@quorumlock/core/rounds/encode';
import { newClaim, Round } from '@quorumlock/core/rounds/round';
import { scripts } from '@quorumlock/core/scripts';
import fc from 'fast-check';
import { singleNode } from 'quorumlock';
import { expect, test } from 'vitest';
import { times } from '../support/async.js';
import { startBlankGroup } from '../support/group.js';
import { connect } from '../topology/support.js';

/** Leases are multiples of this, so that two runs can be compared on any machine. */
const STEP_MS = 100_000;
const NAMES = ['a', 'b'];
const STAMP = { lowestToken: 1, highestToken: 1 };

async function startScript() {
  const [server] = (await startBlankGroup(1)).servers;
  const lasting = scripts.batch.source.replace('PLACE_MS = 700', `PLACE_MS = ${STEP_MS}`);
  const sha = await server.call('SCRIPT', 'LOAD', lasting);

  /** A founded node of its own. */
  const node = async (prefix) => {
    const space = new Keyspace({}, prefix);
    const [state, lines] = space.helpers;
    await server.call('HSET', state, 'lost', 1, 'why', '', 'back', 0);

    /** Whether each round was granted. */
    async function run(rounds) {
      const reply = await server.call(
        'EVALSHA',
        sha,
        ...encode(rounds, STAMP, space, 'none').slice(1),
      );
      const exceptions = Array.isArray(reply) ? reply.slice(1) : [];
      expect(exceptions.filter(([, code]) => code === 'error')).toEqual([]);
      return rounds.map(
        (_, at) => !exceptions.some(([i, code]) => i === at + 1 && code !== 'mark'),
      );
    }

    async function stored(name) {
      const key = space.key(name);
      const [ttl, [value], members, line] = await Promise.all([
        server.call('PTTL', key),
        server.call('MGET', key),
        server.call('ZRANGE', key, 0, -1, 'WITHSCORES').catch(() => []),
        server.call('HGET', lines, key),
      ]);
      const steps = (ms) => (ms < 0 ? Math.max(ms, -3) : Math.round(ms / STEP_MS));
      const shares = times(members.length / 2, (i) => [
        members[2 * i],
        steps(members[2 * i + 1] - Date.now()),
      ]);
      return { ttl: steps(ttl), value, shares: shares.sort(), line: line?.replace(/\d+;/g, ';') };
    }
    return { run, stored };
  };
  return { server, node };
}

const OPERATION = fc.record({
  verb: fc.constantFrom('take', 'take', 'take', 'drop', 'drop', 'renew', 'plant', 'move'),
  kind: fc.nat(2),
  resources: fc.constantFrom(['a'], ['a'], ['b'], NAMES),
  slot: fc.nat(2),
  /** Which of the latest claims it is about. */
  back: fc.nat(3),
  steps: fc.integer({ min: 1, max: 3 }),
  keeps: fc.constantFrom(false, false, true),
  rank: fc.constantFrom(0, 0, 1, 2, 2 ** 41),
});

function toRound({ verb, kind, resources, slot, back, steps, keeps, rank }, kinds, claims) {
  let claim = claims.at(-1 - back);
  const from = claim;
  if (!claim) verb = 'take';
  if (verb === 'take' || verb === 'move') {
    kind = kinds[kind % kinds.length];
    const limit = kind === 'semaphore' ? 3 : 0;
    const wish = { resources, kind, limit, slots: limit ? resources.map(() => slot) : [] };
    claim = newClaim(verb === 'move' ? from : wish, `value ${claims.length}`);
    claims.push(claim);
  }
  const round = new Round(verb, claim, verb === 'drop' && !keeps ? 0 : steps * STEP_MS);
  if (verb === 'move') round.from = from;
  return rank && (verb === 'take' || verb === 'drop') ? round.at({ id: `c:${rank}`, rank }) : round;
}

const onGeneralPath = (round) => Object.create(round, { lane: { value: 1 } });

test.each([[['exclusive']], [['shared']], [['semaphore']], [['exclusive', 'shared', 'semaphore']]])(
  'a batch for %j does what its operations do one by one on the general path',
  async (kinds) => {
    const { node } = await startScript();
    const batch = fc.array(OPERATION, { minLength: 2, maxLength: 8 });
    const stories = fc.sample(fc.array(batch, { minLength: 4, maxLength: 4 }), {
      seed: 1,
      numRuns: 100,
      unbiased: true,
    });
    for (const [at, story] of stories.entries()) {
      const [batched, single] = [await node(`batched${at}:`), await node(`single${at}:`)];
      const claims = [];
      for (const operations of story) {
        const rounds = operations
          .map((operation) => toRound(operation, kinds, claims))
          .sort((one, other) => one.lane - other.lane)
          // A lock is released once, and renewed only until then.
          .filter(
            (round, i, all) =>
              round.lane > 0 || i === all.findIndex((r) => r.claim === round.claim),
          );
        const answers = await Promise.all(
          rounds.map((round) => single.run([onGeneralPath(round)])),
        );
        expect(await batched.run(rounds), `story ${at}`).toEqual(answers.flat());
        for (const name of NAMES) {
          const found = await batched.stored(name);
          expect(found, `story ${at}`).toEqual(await single.stored(name));
          // A set lasts exactly as long as its longest share.
          const ends = found.shares.map(([, steps]) => steps);
          if (ends.length > 0) expect(found.ttl).toBe(Math.max(...ends));
        }
      }
    }
  },
);

test.each(['shared', 'semaphore'])(
  'a call that outlasts the %s locks it grants leaves no key without an expiry',
  async (kind) => {
    const { server, node } = await startScript();
    const limit = kind === 'semaphore' ? 2 : 0;
    const take = (resources, slot) => {
      const slots = limit ? resources.map(() => slot) : [];
      return new Round('take', newClaim({ resources, kind, limit, slots }, `value ${slot}`), 1);
    };
    // The first takes so long that the leases of the others are over when they are written.
    const slow = take(times(1000, String), 0);
    await (await node('lock:')).run([slow, take(['job'], 0), take(['job'], 1)]);
    await expect.poll(() => server.call('EXISTS', 'lock:job')).toBe(0);
  },
);

test('a name can pass from readers to a writer within one call', async () => {
  const { run } = await (await startScript()).node('lock:');
  const claim = (kind, value) => newClaim({ resources: NAMES, kind, limit: 0, slots: [] }, value);
  const reader = claim('shared', 'early');
  const rounds = [
    new Round('take', reader, STEP_MS),
    new Round('drop', reader, 0),
    new Round('take', claim('exclusive', 'writer'), STEP_MS),
    new Round('take', claim('shared', 'late'), STEP_MS),
  ];
  expect(await run(rounds)).toEqual([true, true, true, false]);
});

test.each([
  ['goes to the back', ['b'], 9],
  ['falls back to an earlier name', NAMES, 2],
])('the next in line is woken when the first %s', async (_, resources, laterRank) => {
  const { server, node } = await startScript();
  const { run } = await node('lock:');
  const { connection, messages } = await connect(singleNode(server.url));
  await connection.subscribe('lock:~quorumlock:wake:next');
  const claim = (names, value) =>
    newClaim({ resources: names, kind: 'exclusive', limit: 0, slots: [] }, value);
  const take = (names, id, rank) =>
    run([new Round('take', claim(names, id), STEP_MS).at(rank && { id, rank })]);

  await take(['b'], 'holder');
  await take(resources, 'first:1', 2);
  await take(['b'], 'next:1', 3);
  await take(['a'], 'earlier:1', 1);
  await run([new Round('drop', claim(['b'], 'holder'), 0)]);
  expect(await take(resources, 'first:1', laterRank)).toEqual([false]);
  // A refresh wakes nobody, or waiters would spin.
  await take(resources, 'first:1', laterRank);
  await connection.send('PING', []);
  expect(messages).toEqual(['next:1 1']);
});

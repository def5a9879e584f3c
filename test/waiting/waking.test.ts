import { singleNode } from 'quorumlock';
import { expect, test } from 'vitest';
import {
  elapsedMs,
  eventually,
  expectWaiters,
  expectWithin,
  failure,
  sleep,
  times,
} from '../support/async.js';
import {
  asUser,
  holdAsForeigner,
  intercept,
  KINDS,
  startGroup,
  withUser,
} from '../support/group.js';
import { startHistory } from '../support/history.js';
import { startProcess } from '../support/process.js';

/** Three instances contend for one lock. All must be served, safely. */
async function expectAllServed(group, meanwhile = async () => {}) {
  const history = startHistory();
  const waiter = async (locks) => {
    for (let turn = 0; turn < 3; turn++) await history.hold(locks, 'job', { holdMs: 10 });
  };
  const instances = times(3, () => group.open({ ttlMs: 60_000, timeoutMs: 10_000 }));
  await Promise.all([...instances.map(waiter), meanwhile()]);
  history.expectSafe();
}

const subscriptions = async (group) =>
  (await group.everywhere('PUBSUB', 'CHANNELS', '*:wake:*')).flat();

test.each([0, 2])(
  'a release wakes a waiter before its next poll, with %i of its nodes frozen',
  async (count) => {
    const group = await startGroup(5);
    const [holder, waiter] = times(2, () => group.open());
    await expectWithin(100, async (name) => {
      const lock = await holder.acquire(name);
      const next = waiter.acquire(name);
      await expect.poll(() => subscriptions(group)).toHaveLength(5);
      await sleep(100);
      const frozen = group.servers.slice(0, count);
      // Right after one poll, the next is farthest away.
      const before = await group.scriptCalls();
      await expect.poll(group.scriptCalls).not.toEqual(before);
      await Promise.all(frozen.map((server) => server.freeze()));
      const ms = await elapsedMs(() => Promise.all([lock.release(), next]));
      await Promise.all(frozen.map((server) => server.thaw()));
      return ms;
    });
  },
);

test.each([
  ['times out', () => ({ timeoutMs: 500 })],
  ['aborts', () => ({ signal: AbortSignal.timeout(500) })],
])('a waiter that %s leaves the line at once', async (_, options) => {
  const group = await startGroup(5);
  const [holder, quitter, patient] = times(3, () => group.open());
  await expectWithin(100, async (name) => {
    const lock = await holder.acquire(name);
    const quit = failure(quitter.acquire(name, options()));
    await sleep(100);
    const next = patient.acquire(name);
    await quit;
    return elapsedMs(() => Promise.all([lock.release(), next]));
  });
});

test('a waiter that is killed delays the next by at most a second', async () => {
  const group = await startGroup(5);
  const [holder, patient] = times(2, () => group.open());
  await expectWithin(1_000, async (name) => {
    const lock = await holder.acquire(name);
    const doomed = startProcess(
      { nodes: group.urls, input: name },
      async ({ locks, input, say }) => {
        say('waiting');
        await locks.acquire(input);
      },
    );
    await doomed.next();
    await expectWaiters(holder, name, 1);
    const next = patient.acquire(name);
    await expectWaiters(holder, name, 2);
    await doomed.kill();
    return elapsedMs(() => Promise.all([lock.release(), next]));
  });
});

test('waiters are served with two of five nodes frozen', async () => {
  const group = await startGroup(5);
  await Promise.all(group.servers.slice(0, 2).map((server) => server.freeze()));
  await expectAllServed(group);
});

test('a waiter does not wait for a frozen node to settle a vote that the others split', async () => {
  const group = await startGroup(3);
  // The last holder's release reaches this node just after the vote.
  const overtaken = intercept(group.urls[1], async (connection, command, args) => {
    const reply = await connection.send(command, args);
    if (String(reply).includes('foreign')) await group.servers[1].call('DEL', 'lock:job');
    return reply;
  });
  const nodes = group.urls.with(1, overtaken);
  const locks = await group.connect({ nodes, nodeTimeoutMs: 600_000 });
  await holdAsForeigner([group.servers[1]], 'job');
  await group.servers[0].freeze();
  await locks.acquire('job', { timeoutMs: 10_000 });
  await group.expectHeld('job', group.servers.slice(1));
  await group.servers[0].thaw();
});

test('waiters are served while their subscriptions keep being cut', async () => {
  const group = await startGroup(5);
  const lock = await group.open().acquire('job');
  await expectAllServed(group, async () => {
    await expect.poll(() => subscriptions(group)).toHaveLength(15);
    for (let cut = 0; cut < 20; cut++) {
      await group.everywhere('CLIENT', 'KILL', 'TYPE', 'pubsub');
      await lock.release();
      await sleep(20);
    }
  });
});

test('a waiter subscribes again after its subscription was cut', async () => {
  const group = await startGroup();
  const lock = await group.open().acquire('job');
  const waiting = group.open().acquire('job');
  await expect.poll(() => subscriptions(group)).toHaveLength(3);
  await group.everywhere('CLIENT', 'KILL', 'TYPE', 'pubsub');
  await expect.poll(() => subscriptions(group)).toHaveLength(3);
  await Promise.all([lock.release(), waiting]);
});

test.each(['resetchannels +@all', 'allchannels +@all -@pubsub', 'allchannels +@all -pubsub'])(
  'waiters are served when the ACL says "%s"',
  async (rules) => {
    await expectAllServed(await startGroup(5, { ...withUser(`~* ${rules}`), toNode: asUser }));
  },
);

test('waiters are served after a foreign holder that publishes nothing', async () => {
  const group = await startGroup(5);
  await holdAsForeigner(group.servers, 'job');
  await expectAllServed(group, async () => {
    await expectWaiters(group.open(), 'job', 3);
    expect(await group.everywhere('GET', 'lock:job')).toEqual(times(5, () => 'foreign'));
    await group.everywhere('DEL', 'lock:job');
  });
});

test('no helper key outlives its waiters for long, and no subscription its instance', async () => {
  const group = await startGroup();
  const keys = async () => (await group.everywhere('KEYS', '*')).flat().sort();
  const before = await keys();
  const holder = group.open();
  const lock = await holder.acquire('job');
  const cutOff = await group.connectByLinks();
  const served = group.open();
  const waits = [served, cutOff.locks].map((locks) => locks.withLock('job', () => {}));
  waits[1].catch(() => {});
  await expectWaiters(holder, 'job', 2);
  await expect.poll(() => subscriptions(group)).toHaveLength(6);

  for (const link of cutOff.links) link.cut();
  await Promise.all([lock.release(), waits[0]]);
  await expect.poll(keys, { timeout: 15_000 }).toEqual(before);
  await Promise.all([holder.close(), served.close()]);
  await expect.poll(() => group.everywhere('PUBSUB', 'CHANNELS')).toEqual([[], [], []]);
});

test('a waiter that reaches only a minority does not hold up the line', async () => {
  const group = await startGroup();
  const holder = group.open();
  const lock = await holder.acquire('job');
  const { locks, links } = await group.connectByLinks();
  locks.acquire('job').catch(() => {});
  await expectWaiters(holder, 'job', 1);
  links[0].cut();
  links[1].blackhole();
  await Promise.all([group.servers[0].kill(), lock.release()]);
  await group.open().acquire('job', { timeoutMs: 5_000 });
});

test.each(KINDS)('a waiter for %j that gives up spares a key with an empty value', async (kind) => {
  const group = await startGroup();
  const locks = await group.connect();
  await group.everywhere('SET', 'lock:job', '', 'PX', 60_000);
  const error = await failure(locks.acquire('job', { ...kind, timeoutMs: 200 }));
  await locks.close();
  expect(error.code).toBe('LOCK_TIMEOUT');
  expect(await group.holders('job')).toEqual([1, 1, 1]);
});

test('a subscription that is never confirmed is made again on a new connection', async () => {
  const group = await startGroup(1);
  await (await group.connect()).acquire('job');
  const node = singleNode(group.urls[0]);
  let silent = true;
  const connect = (listener) => {
    const connection = node.connect(listener);
    const subscribe = connection.subscribe.bind(connection);
    connection.subscribe = (channel) => {
      const answer = silent ? new Promise(() => {}) : subscribe(channel);
      silent = false;
      return answer;
    };
    return connection;
  };
  const waiter = group.open({ nodes: [{ ...node, connect }] });
  waiter.acquire('job').catch(() => {});
  await eventually(() => subscriptions(group)).toHaveLength(1);
  const roll = 'lock:~quorumlock:roll:0';
  await eventually(() => group.servers[0].call('PUBSUB', 'NUMSUB', roll)).toEqual([roll, 2]);
});

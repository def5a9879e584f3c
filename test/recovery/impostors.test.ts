import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { failure, times } from '../support/async.js';
import { intercept } from '../support/group.js';
import { acquireEveryKind, openProcess, RIVALS, startNodes, tryRivals } from './support.js';

/** The length of the first command in the text, or 0 if that is incomplete. */
function commandLength(text) {
  const header = /^\*(\d+)\r\n/.exec(text);
  if (!header) return 0;
  let length = header[0].length;
  for (let left = Number(header[1]); left > 0; left--) {
    const size = /^\$(\d+)\r\n/.exec(text.slice(length));
    if (!size) return 0;
    length += size[0].length + Number(size[1]) + 2;
  }
  return length <= text.length ? length : 0;
}

/** A port that gives the same reply to every command. */
async function startImpostor(reply) {
  const server = createServer((socket) => {
    let text = '';
    socket.on('error', () => {}).setEncoding('latin1');
    socket.on('data', (data) => {
      text += data;
      for (let length = commandLength(text); length > 0; length = commandLength(text)) {
        text = text.slice(length);
        socket.write(`${reply}\r\n`);
      }
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `redis://127.0.0.1:${server.address().port}`;
}

const UNAVAILABLE = RIVALS.map(() => 'QUORUM_UNAVAILABLE');

describe.each([1, 3])('on %i node(s)', (count) => {
  test.each(['+OK', ':1', ':0', '*0', '*1\r\n:1'])(
    'a port that answers %j to everything grants nothing',
    async (reply) => {
      const urls = await Promise.all(times(count, () => startImpostor(reply)));
      const locks = openProcess(urls, { nodeTimeoutMs: 300 });
      for (const outcome of await tryRivals(locks)) {
        expect(outcome).toMatch(/QUORUM_UNAVAILABLE|LOCK_CONFIG/);
      }
      expect((await locks.health()).available).toBe(false);
      expect((await locks.inspect('job')).state).toBe('unknown');
      expect((await failure(locks.forceRelease('job'))).code).toBe('QUORUM_UNAVAILABLE');
    },
  );

  test('a connection that starts to give such replies grants and confirms nothing', async () => {
    let forged = null;
    const toNode = (url) =>
      intercept(url, async (connection, command, args) =>
        forged ? forged.reply : connection.send(command, args),
      );
    const group = await startNodes(count, { toNode });
    const locks = await group.join();
    for (const reply of ['OK', null, [], ['OK'], 1, 0, [1], [0]]) {
      forged = { reply };
      expect(await tryRivals(locks), JSON.stringify(reply)).toEqual(UNAVAILABLE);
    }
    forged = null;
    const held = await acquireEveryKind(locks);
    for (const reply of ['OK', null, [], ['OK'], 1, [1]]) {
      forged = { reply };
      for (const lock of held) await failure(lock.extend());
    }
    forged = null;
  });
});

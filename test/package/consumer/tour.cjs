const assert = require('node:assert/strict');

/** Waits for a lock, takes it and extends it, which between them use every kind of timer. */
module.exports = async function tour(createLocks, nodes) {
  const [one, other] = [createLocks({ nodes }), createLocks({ nodes })];
  const first = await one.acquire('tour');
  await assert.rejects(other.acquire('tour', { timeoutMs: 20 }), { code: 'LOCK_TIMEOUT' });
  const waiting = other.withLock('tour', async (lock) => (await lock.extend()).token);
  assert.equal(await first.release(), true);
  assert.ok((await waiting) > first.token);
  await Promise.all([one.close(), other.close()]);
};

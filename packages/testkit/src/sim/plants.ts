import type { Edits } from './search.js';
import type { Finding } from './world.js';

/** Mistakes to build into the core, each with the rule that must catch it. */
export const PLANTS: Record<string, { rule: Finding['rule']; edits: Edits }> = {
  'a quorum one too small': {
    rule: 'overlap',
    edits: [['Math.floor(size / 2) + 1', 'Math.max(1, Math.floor(size / 2))']],
  },
  'no drift allowance': {
    rule: 'overstated',
    edits: [['(ttlMs * driftFactor + ROUNDING_MS)', 'ROUNDING_MS']],
  },
  'an unlock that does not compare': {
    rule: 'overlap',
    edits: [
      ['if holders[i] ~= value then', 'if not holders[i] or renewal and holders[i] ~= value then'],
    ],
  },
  'an unlock that does not compare, off the short path': {
    rule: 'overlap',
    edits: [['if holder == op.value then opened', 'if holder then opened']],
  },
  'suspect votes counted': {
    rule: 'overlap',
    edits: [['if (trusted >= majority', 'if (trusted + suspect >= majority']],
  },
  'no wait after a restart': {
    rule: 'overlap',
    edits: [[' && restarted * 2 < size', '']],
  },
  'a token taken as the largest counter': {
    rule: 'token',
    edits: [
      // Each node counts its own grants, and reports the count.
      [
        'if size > 0 then\n  if granted_to',
        `for i = 1, size / 2 do
          local count = tostring(tonumber(redis.call('HGET', STATE, raise[2 * i - 1]) or '0') + 1)
          redis.call('HSET', STATE, raise[2 * i - 1], count)
          reply[#reply + 1] = { granted_to[i], 'mark', count }
        end
        if false then\n  if granted_to`,
      ],
      ['raise and high >= 0 + ARGV[2] and {}', '{}'],
      ['const stands =', 'vote.token = vote.lastToken = vote.highestMark;\nconst stands = true ||'],
    ],
  },
  'a token that was on its way while the marks were lost': {
    rule: 'token',
    edits: [[' && youngestMarksMs > roundMs', '']],
  },
  'a signal that aborts late': {
    rule: 'signal',
    edits: [['TIMER_SLACK_MS = 2', 'TIMER_SLACK_MS = -2']],
  },
  'a reader that does not look for a writer': {
    rule: 'overlap',
    edits: [
      [
        'if holder ~= label then return',
        `if code and holder ~= label and not slot then redis.call('DEL', key) ends[key] = 0 return end
        if holder ~= label then return`,
      ],
    ],
  },
  'a semaphore on a majority of per-node counters': {
    rule: 'overlap',
    edits: [
      [
        'if not slot or not shares.holds(',
        `if slot then
          local holders = 0
          for _, member in ipairs(redis.call('ZRANGE', key, '0', '-1')) do
            if member ~= op.value and not string.find(member, '^[#~]') then holders = holders + 1 end
          end
          if holders < op.limit then return nil end
          return 'held', label, 50
        end
        if not slot or not shares.holds(`,
      ],
    ],
  },
  'a leader that stays in office after a loss': {
    rule: 'overstated',
    edits: [['if (!lease.loss) throw error;', 'if (!lease.loss) throw error; return fn(lease);']],
  },
  'a ticket that is resumed without a check': {
    rule: 'overlap',
    edits: [["if not holds_all(op, op.from) then return { 'gone' } end", '']],
  },
  'a lease passed on with its token': {
    rule: 'token',
    edits: [['token: grant.token + 1', 'token: grant.token']],
  },
  'a bid granted over the holder': {
    rule: 'overlap',
    edits: [
      [
        "redis.call('SET', key, value, 'NX', 'PX', ttl)",
        "redis.call('SET', key, value, 'PX', ttl)",
      ],
    ],
  },
  'a bid granted without its token being stored': {
    rule: 'token',
    edits: [["redis.call('HSET', STATE, bucket,", 'type(bucket,']],
  },
  'a grant taken back because its message seemed unheard': {
    rule: 'overstated',
    edits: [
      [
        "client.tell(id, 'granted ' .. id .. ' ' .. top .. ' ' .. said)",
        `if redis.call('PUBLISH', string.sub(STATE, 1, -6) .. 'wake:' .. string.match(id, '^[^:]*'),
          'granted ' .. id .. ' ' .. top .. ' ' .. said) == 0 then redis.call('DEL', key) end`,
      ],
    ],
  },
  'a bid that counts when it is kept': {
    rule: 'overstated',
    edits: [['const news = this.#told[node.index];', 'const news = note?.standing;']],
  },
  'a waiter that never tries again': {
    rule: 'progress',
    edits: [['() => this.#ring(), ms)', '() => {}, ms)']],
  },
  'a line that never expires': {
    rule: 'leftover',
    edits: [['if keep_ms then', 'if false then']],
  },
};

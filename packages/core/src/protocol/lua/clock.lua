-- The server's clock. ACLs and hosts often deny TIME, so it is read as the time left on a key
-- that expires at a fixed, distant moment. A key that is moved to another server keeps its time
-- left, so this clock moves with the data and can differ from the server's. A time that is read
-- from it must never be given to PEXPIREAT.
local CLOCK, DISTANT = KEYS[3], 9000000000000.0
local clock, now = {}, nil

-- A caller that may not write passes the time to assume if the key is missing.
function clock.now(assumed)
  if now then return now end
  local left = redis.call('PTTL', CLOCK)
  -- The key is missing, or someone else has changed its expiry.
  clock.was_missing = left < DISTANT / 9 or left > DISTANT
  if clock.was_missing and assumed then
    left = DISTANT - assumed
  elseif clock.was_missing then
    local ends = tonumber(redis.pcall('HGET', KEYS[1], 'ends')) or DISTANT
    -- On a full server a script may write only once it has deleted something.
    redis.call('DEL', CLOCK)
    redis.call('SET', CLOCK, '')
    redis.call('PEXPIREAT', CLOCK, use('whole')(math.abs(ends - DISTANT) < 1e11 and ends or DISTANT))
    left = redis.call('PTTL', CLOCK)
  end
  now = DISTANT - left
  return now
end

-- What PTTL says of the clock key, or would say.
function clock.left() return DISTANT - clock.now() end

-- When the key expires, by this server's own clock. The marker keeps that as `ends`, so that the
-- time does not jump if the key is evicted after a move.
function clock.read_end()
  local whole, left = use('whole'), redis.call('PTTL', CLOCK)
  redis.call('PEXPIREAT', CLOCK, whole(DISTANT))
  local shift = left - redis.call('PTTL', CLOCK)
  local ends = whole(math.abs(shift) > 2 and DISTANT + shift or DISTANT)
  redis.call('PEXPIREAT', CLOCK, ends)
  return ends
end

return clock

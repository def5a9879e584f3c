-- The server's clock. ACLs and hosts often deny TIME, so it is read as the time left on a key
-- that expires at a fixed, distant moment. A key that is moved to another server keeps its time
-- left, so this clock moves with the data and can differ from the server's. A time that is read
-- from it must never be given to PEXPIREAT.
local CLOCK, DISTANT = KEYS[3], 9000000000000.0
local clock, now = {}, nil

local function stored_end()
  local ends = tonumber(redis.pcall('HGET', KEYS[1], 'ends')) or DISTANT
  return math.abs(ends - DISTANT) < 1e11 and ends or DISTANT
end

-- The time without the key and without a write, if there are stored times to compare it with and
-- TIME is allowed. A client's clock may be far from the server's.
local function read_time()
  local time = redis.pcall('EXISTS', KEYS[1]) == 1 and redis.pcall('TIME')
  if not time or not time[1] then return nil end
  return time[1] * 1000.0 + math.floor(time[2] / 1000) - (stored_end() - DISTANT)
end

-- A caller that may not write passes the time to assume if the key is missing.
function clock.now(assumed)
  if now then return now end
  local left = redis.call('PTTL', CLOCK)
  -- The key is missing, or someone else has changed its expiry.
  clock.was_missing = left < DISTANT / 9 or left > DISTANT
  if clock.was_missing and assumed then
    left = DISTANT - (read_time() or assumed)
  elseif clock.was_missing then
    allow_writes()
    redis.call('SET', CLOCK, '')
    redis.call('PEXPIREAT', CLOCK, use('whole')(stored_end()))
    left = redis.call('PTTL', CLOCK)
  end
  now = DISTANT - left
  return now
end

-- What PTTL says of the clock key, or would say.
function clock.left() return DISTANT - clock.now() end

-- The marker keeps as `ends` when the key expires by this server's own clock, so that the time does
-- not jump if the key is evicted. This brings that up to date, as the key may have been moved or
-- restored. A difference below `least_ms` may only be the time that these calls take.
function clock.follow_end(least_ms)
  local whole, ends = use('whole'), stored_end()
  local left = redis.call('PTTL', CLOCK)
  redis.call('PEXPIREAT', CLOCK, whole(ends))
  local shift = left - redis.call('PTTL', CLOCK)
  if math.abs(shift) < least_ms then return end
  redis.call('PEXPIREAT', CLOCK, whole(ends + shift))
  redis.call('HSET', KEYS[1], 'ends', whole(ends + shift))
end

return clock

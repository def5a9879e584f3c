-- The server's clock. ACLs and hosts often deny TIME, so it is read as the time left on a key
-- that expires at a fixed, distant moment.
local CLOCK, DISTANT = KEYS[3], '9000000000000'
local clock, now = {}, nil

-- A caller that may not write passes the time to assume if the key is missing.
function clock.now(assumed)
  if now then return now end
  local left = redis.call('PTTL', CLOCK)
  if left < 0 and assumed then
    now = assumed
    return now
  elseif left < 0 then
    redis.call('SET', CLOCK, '')
    redis.call('PEXPIREAT', CLOCK, DISTANT)
    left = redis.call('PTTL', CLOCK)
  end
  now = tonumber(DISTANT) - left
  return now
end

-- What PTTL says of the clock key, or would say.
function clock.left() return tonumber(DISTANT) - clock.now() end

return clock

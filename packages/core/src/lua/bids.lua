-- A bid is a vote that the first in line leaves on the node for a moment, to be cast by the release.
-- It is stored beside its line and starts like a place, so that `places.prune` clears it too.
local client, clock, lines, whole = use('client'), use('clock'), use('lines'), use('whole')
local STATE = KEYS[1]
-- Short, because a bidder that falls silent meanwhile can be granted the lock and block it.
local BID_MS = 10
local bids = {}

local function field_of(key) return KEYS[2] .. ':' .. key end

local function read(key)
  local field = field_of(key)
  if not lines.texts[field] then lines.load({ field }) end
  local place, expiry, ttl, bucket, lowest, top, value =
    string.match(lines.texts[field], '^(%d+ %S+ )x (%d+);(%d+) (%d+) (%d+) (%d+) (.*)$')
  return value and string.gsub(value, '\\;', ';'), place, expiry, ttl, bucket, lowest, top
end

-- Returns for how long the bid is kept, if it is.
function bids.keep(key, op)
  local place = use('places').spell(op)
  if not (lines.is_first(key, place) and client.listens(op.place)) then return nil end
  -- No part of the owner's label may read as a place.
  local terms = { op.ttl, op.bucket, ARGV[2], ARGV[3], (string.gsub(op.value, ';', '\\;')) }
  local expiry = whole(clock.now() + BID_MS)
  lines.change(field_of(key), place .. 'x ' .. expiry .. ';' .. table.concat(terms, ' '))
  return BID_MS
end

-- A value that has been released or rolled back must not be granted afterwards.
function bids.cancel(key, value)
  if read(key) == value then lines.change(field_of(key), '') end
end

-- Grants the bid of the first in line, if that can be a plain yes. Any other answer is left to an
-- ordinary vote. Returns whether it did.
function bids.cast(key, check_node)
  local value, place, expiry, ttl, bucket, lowest, top = read(key)
  if not value then return false end
  lines.change(field_of(key), '')
  if clock.now() > 0 + expiry or not lines.is_first(key, place) then return false end
  local id = string.match(place, ' (%S+)')
  if not client.listens(id) then return false end

  local standing, unfit, high, unchanged = check_node()
  if unfit or not unchanged then return false end
  local mark = high >= 0 + lowest and redis.call('HGET', STATE, bucket) or 0
  if 0 + mark >= 0 + lowest then return false end
  if not redis.call('SET', key, value, 'NX', 'PX', ttl) then return false end
  redis.call('HSET', STATE, bucket, top, 'high', high > 0 + top and whole(high) or top)

  local said = type(standing) == 'number' and whole(standing)
    or table.concat(standing, ' ', 1, 3) .. ' ' .. whole(standing[4])
  -- From here on only the bidder may take the grant back, as it may have heard.
  client.tell(id, 'granted ' .. id .. ' ' .. top .. ' ' .. said)
  lines.drop_first(key)
  return true
end

return bids

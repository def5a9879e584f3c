-- Shared locks and semaphores: a sorted set at the lock's key, which also blocks a foreign SET NX.
-- Each holder is a member scored by its own expiry. A semaphore holder has a second member, '#'
-- and its slot. A label, scored below every expiry, tells the set from application data.
local LABELS = { shared = '~quorumlock:shared', semaphore = '~quorumlock:semaphore' }
local clock, whole = use('clock'), use('whole')
local shares = {}
local slot_maps, vacant = {}, {}

function shares.label(key)
  local first = redis.pcall('ZRANGE', key, '0', '0')[1]
  if first == LABELS.shared or first == LABELS.semaphore then return first end
end

local function expiry_of(key, member)
  local score = redis.pcall('ZSCORE', key, member)
  local expiry = type(score) == 'string' and tonumber(score)
  return expiry and expiry >= clock.now() and expiry
end

-- The holder whose share ends last, and when.
function shares.last(key)
  local last = redis.call('ZRANGE', key, '-1', '-1', 'WITHSCORES')
  return last[1], tonumber(last[2] or '0')
end

-- The key lives exactly as long as its longest share. Returns whether it is gone.
local function fit(key)
  local _, expiry = shares.last(key)
  if expiry < clock.now() then return redis.call('DEL', key) >= 0 end
  redis.call('PEXPIREAT', key, whole(expiry))
  return false
end

local function write(key, op, slot)
  local expiry = whole(op.ttl == '0' and expiry_of(key, op.from) or clock.now() + tonumber(op.ttl))
  local label = LABELS[op.kind]
  if slot then
    redis.call('ZADD', key, '-1', label, expiry, op.value, expiry, '#' .. slot)
  else
    redis.call('ZADD', key, '-1', label, expiry, op.value)
  end
  if vacant[key] == op then redis.call('PEXPIREAT', key, expiry) else fit(key) end
  vacant[key] = nil
end

-- A full server allows this, and after it the writes that a renewal needs.
local function prune(key) redis.call('ZREMRANGEBYSCORE', key, '0', whole(clock.now() - 1)) end

-- One character a slot, '1' where it is taken, and the time until the first of them expires.
local function slot_map(key, limit)
  local known = slot_maps[key]
  if known and #known.map == limit then return known.map, known.wait end
  local members, taken, first = redis.call('ZRANGE', key, '0', '-1', 'WITHSCORES'), {}, nil
  for slot = 1, limit do taken[slot] = '0' end
  for i = 1, #members, 2 do
    local slot = tonumber(string.match(members[i], '^#(%d+)$') or limit)
    if slot < limit then
      taken[slot + 1] = '1'
      first = first or tonumber(members[i + 1])
    end
  end
  slot_maps[key] = { map = table.concat(taken), wait = (first or clock.now()) - clock.now() }
  return slot_maps[key].map, slot_maps[key].wait
end

function shares.holds(key, value) return expiry_of(key, value) end

function shares.blocker(key, op, slot)
  local code, holder, ttl = use('exclusive').occupant(key)
  vacant[key] = not code and op
  if holder ~= LABELS[op.kind] then return code, holder, ttl end
  prune(key)
  if not slot or not expiry_of(key, '#' .. slot) or expiry_of(key, op.value) then return nil end
  local map, wait = slot_map(key, op.limit)
  if string.find(map, '0', 1, true) then return 'slot', map, wait end
  return 'held', holder, wait
end

function shares.prolong(key, op, slot)
  if (expiry_of(key, op.value) or 0) < clock.now() + tonumber(op.ttl) then
    shares.expire(key, op, slot)
  end
end

function shares.put(key, op, slot)
  if vacant[key] == op then write(key, op, slot) else shares.prolong(key, op, slot) end
end

function shares.expire(key, op, slot)
  prune(key)
  write(key, op, slot)
end

function shares.replace(key, op, slot)
  shares.expire(key, op, slot)
  redis.call('ZREM', key, op.from)
  fit(key)
end

function shares.remove(key, op, slot)
  slot_maps[key] = nil
  redis.call('ZREM', key, op.value, '#' .. (slot or ''))
  return fit(key) or slot ~= nil
end

return shares

-- Shared locks and semaphores: a sorted set at the lock's key, which also blocks a foreign SET NX.
-- Each holder is a member scored by its own expiry. A semaphore holder has a second member, '#'
-- and its slot. A label, scored below every expiry, tells the set from application data.
local LABELS = { shared = '~quorumlock:shared', semaphore = '~quorumlock:semaphore' }
local call, try, clock, whole = redis.call, redis.pcall, use('clock'), use('whole')
local shares = {}
-- By key, what this call has found out, as many holders may share one: the label of a set that
-- has no expired member left, when the key expires (0 if there is none), and the taken slots.
local pruned, ends, slot_maps = {}, {}, {}

function shares.label(key)
  local first = try('ZRANGE', key, '0', '0')[1]
  if first == LABELS.shared or first == LABELS.semaphore then return first end
end

-- When the member expires, unless it has.
function shares.holds(key, member)
  local score = try('ZSCORE', key, member)
  local expiry = type(score) == 'string' and tonumber(score)
  return expiry and expiry >= clock.now() and expiry
end

-- The holder whose share ends last, and when.
function shares.last(key)
  local last = call('ZRANGE', key, '-1', '-1', 'WITHSCORES')
  return last[1], tonumber(last[2] or '0')
end

-- The key lives exactly as long as its longest share. Returns whether it is gone.
local function end_at(key, expiry)
  if expiry < clock.now() then
    call('DEL', key)
    pruned[key], ends[key] = nil, nil
    return true
  end
  if expiry ~= ends[key] then call('PEXPIRE', key, whole(math.max(1, expiry - clock.now()))) end
  ends[key] = expiry
  return false
end

local function fit(key) return end_at(key, select(2, shares.last(key))) end

-- A full server allows this, and after it the writes that a renewal needs.
local function prune(key, label)
  if not pruned[key] and ends[key] ~= 0 then
    call('ZREMRANGEBYSCORE', key, '0', whole(clock.now() - 1))
  end
  pruned[key] = label
end

-- `which` is ZADD's flag: GT never lowers an expiry, and CH is there to fill its place.
local function write(key, op, slot, which, expiry)
  local label, score = LABELS[op.kind], whole(expiry)
  prune(key, label)
  local added = slot
    and call('ZADD', key, which, '-1', label, score, op.value, score, '#' .. slot) - 1
    or call('ZADD', key, which, '-1', label, score, op.value)
  -- The label is new, so the key is, whatever was known of it.
  if added == 2 then ends[key] = 0 end
end

-- One character a slot, '1' where it is taken, and the time until the first of them expires.
local function slot_map(key, limit)
  local known = slot_maps[key]
  if known and #known.map == limit then return known.map, known.wait end
  local members, taken, first = call('ZRANGE', key, '0', '-1', 'WITHSCORES'), {}, nil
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

function shares.blocker(key, op, slot)
  local label = LABELS[op.kind]
  if pruned[key] ~= label then
    local code, holder, ttl = use('exclusive').occupant(key)
    if not code then ends[key] = 0 end
    if holder ~= label then return code, holder, ttl end
    prune(key, label)
  end
  if not slot or not shares.holds(key, '#' .. slot) or shares.holds(key, op.value) then return end
  local map, wait = slot_map(key, op.limit)
  if string.find(map, '0', 1, true) then return 'slot', map, wait end
  return 'held', label, wait
end

function shares.prolong(key, op, slot)
  local expiry = clock.now() + op.ttl_ms
  write(key, op, slot, 'GT', expiry)
  if ends[key] then end_at(key, math.max(ends[key], expiry)) else fit(key) end
end

shares.put = shares.prolong

function shares.expire(key, op, slot)
  write(key, op, slot, 'CH', clock.now() + op.ttl_ms)
  fit(key)
end

function shares.replace(key, op, slot)
  local kept = op.ttl == '0' and shares.holds(key, op.from)
  write(key, op, slot, 'CH', kept or clock.now() + op.ttl_ms)
  call('ZREM', key, op.from)
  fit(key)
end

local function remove(key, op, slot)
  slot_maps[key] = nil
  -- An only holder takes the key with it. It sorts after the label and its slot.
  local members, alone = not ends[key] and try('ZRANGE', key, '0', '3'), slot and 3 or 2
  if members and #members == alone and members[alone] == op.value then return end_at(key, 0) end
  local expiry = shares.holds(key, op.value)
  if not expiry then return nil end
  call('ZREM', key, op.value, '#' .. (slot or ''))
  return expiry >= (ends[key] or 0) and fit(key) or slot ~= nil
end

function shares.remove(op, opened)
  for i = 1, #op.keys do opened[i] = remove(op.keys[i], op, op.slots[i]) end
end

return shares

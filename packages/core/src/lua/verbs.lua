-- What can be done to a lock of any kind, on all of its keys or on none. A verb returns nothing
-- for a yes, or a refusal: { code, detail, ms to wait, last rank in line, which key, ms that a bid
-- is kept }.
local verbs = {}

local function each(op, action)
  local keys, slots = op.keys, op.slots
  for i = 1, #keys do action(keys[i], op, slots[i]) end
end

local function holds_all(op, value)
  local holds = op.module.holds
  for _, key in ipairs(op.keys) do
    if not holds(key, value) then return false end
  end
  return true
end

-- The refusal for the first key that is in the way. With `lined`, a waiter ahead is in the way too.
local function obstacle(op, lined)
  local kind = op.module
  local many = op.keys[2] and op.kind == 'exclusive'
  local vacant = many and redis.call('EXISTS', unpack(op.keys)) == 0
  for i = 1, #op.keys do
    local key = op.keys[i]
    local ahead = lined and use('places').ahead(key, op)
    -- A command that was sent again must not be refused after its own earlier grant.
    if ahead and not kind.holds(key, op.value) then
      -- Whoever is ahead may be dead, or leave just before the lease ends.
      local wait, ttl = ahead - use('clock').now(), redis.call('PTTL', key)
      return { 'ahead', '', ttl >= 0 and math.min(wait, ttl) or wait, 0, i }
    end
    local code, detail, wait
    if not vacant then code, detail, wait = kind.blocker(key, op, op.slots[i]) end
    -- A foreign value can be of any length; its start is enough to tell holders apart.
    if code == 'held' then detail = string.sub(detail, 1, 64) end
    if code then return { code, detail, wait, 0, i } end
  end
end

-- Keys come sorted, and a waiter stands in their lines only up to the one that it waits for. So it
-- keeps no holder of that key from a later one, and nesting locks in that order cannot deadlock.
local function line_up(op, refusal)
  local lines, places, last = use('lines'), use('places'), 0
  for i, key in ipairs(op.keys) do
    local moved
    if op.rank > 0 and i <= refusal[5] then
      moved = places.stand(key, op)
    else
      moved = places.leave(key, op.place)
    end
    -- Its old place may have been all that kept the next in line out.
    if moved then lines.wake(key, op.place) end
    last = math.max(last, lines.last_rank(key))
  end
  refusal[4] = last
end

function verbs.take(op)
  local lined = op.lined or op.rank > 0
  local lines = lined and use('lines')
  if lined then lines.load(op.keys) end
  local refusal = obstacle(op, lined)
  if refusal and lined then line_up(op, refusal) end
  if refusal then return refusal end

  each(op, op.module.put)
  if not lined then return nil end
  for _, key in ipairs(op.keys) do
    use('places').leave(key, op.place)
    -- A semaphore may have room for the next in line too.
    if op.kind == 'semaphore' then lines.wake(key, '') end
    if op.kind == 'exclusive' then lines.wake(key, false) end
  end
end

-- A take of one exclusive lock by a waiter, which the node keeps if only the holder is in the way.
function verbs.bid(op)
  local refusal = verbs.take(op)
  if refusal and refusal[1] == 'held' then refusal[6] = use('bids').keep(op.keys[1], op) end
  return refusal
end

-- Asks the first in line for a bid.
function verbs.cue(op)
  local lines = use('lines')
  lines.load(op.keys)
  local id = string.match(lines.texts[op.keys[1]], '^%d+ (%S+) x')
  local high = id and use('client').listens(id) and redis.call('HGET', KEYS[1], 'high')
  if high then use('client').tell(id, 'cue ' .. id .. ' ' .. high) end
end

function verbs.renew(op)
  if not holds_all(op, op.value) then return { 'gone' } end
  each(op, op.module.prolong)
end

-- Puts a lock that a majority has just confirmed on a node that lacks it.
function verbs.plant(op)
  local refusal = obstacle(op, false)
  if refusal then return refusal end
  each(op, op.module.put)
end

-- Gives the lock a new value. Nobody has a deadline for that one, so the expiry may fall. A ttl of
-- 0 keeps the expiry.
function verbs.move(op)
  if holds_all(op, op.value) then return nil end
  if not holds_all(op, op.from) then return { 'gone' } end
  each(op, op.module.replace)
end

-- Releases, or with a ttl leaves the keys to expire then. With a rank, the caller goes on waiting.
function verbs.drop(op)
  local kind, gone = op.module, false
  local opened = {}
  if op.ttl == '0' then kind.remove(op, opened) end
  for i = 1, #op.keys do
    if op.ttl ~= '0' and kind.holds(op.keys[i], op.value) then
      kind.expire(op.keys[i], op, op.slots[i])
      opened[i] = true
    end
    gone = gone or opened[i] == nil
  end
  if op.lined or op.rank > 0 then
    local lines, places = use('lines'), use('places')
    lines.load(op.keys)
    if gone then use('bids').cancel(op.keys[1], op.value) end
    for i, key in ipairs(op.keys) do
      -- The grant that is rolled back took the caller's place away.
      if op.rank > 0 and opened[i] ~= nil then places.stand(key, op) end
      local left = op.rank == 0 and places.leave(key, op.place)
      -- A caller that goes on waiting wakes only those ahead, or two readers would wake each other.
      local yields = op.rank == 0 or places.ahead(key, op)
      if (opened[i] or left) and yields then lines.wake(key, op.place) end
    end
  end
  if gone then return { 'gone' } end
end

-- The lease comes with a second round, so that a try that fails does not prolong the ticket.
function verbs.resume(op)
  op.ttl = '0'
  return verbs.move(op)
end

-- A renewal that also stores the token.
verbs.store = verbs.renew

return verbs

-- What can be done to a lock of any kind, on all of its keys or on none. `commands.ts` describes
-- each verb. It returns nothing for a yes, or a refusal: { type, detail, ms to wait, last rank in
-- line, which key }.
local verbs, LAST_RANK, WHICH_KEY = {}, 4, 5

local function each(op, action)
  local keys, slots = op.keys, op.slots
  for i = 1, #keys do action(keys[i], op, slots[i]) end
end

local function holds_all(op, value)
  local holds = op.storage.holds
  for _, key in ipairs(op.keys) do
    if not holds(key, value) then return false end
  end
  return true
end

-- The refusal for the first key that is in the way. With `lined`, a waiter ahead is in the way too.
local function obstacle(op, lined)
  local storage = op.storage
  local many = op.keys[2] and op.kind == 'exclusive'
  local vacant = many and call_on('EXISTS', nil, op.keys, 1, #op.keys) == 0
  for i = 1, #op.keys do
    local key = op.keys[i]
    local ahead = lined and use('places').ahead(key, op)
    -- A command that was sent again must not be refused after its own earlier grant.
    if ahead and not storage.holds(key, op.value) then
      -- Whoever is ahead may be dead, or leave just before the lease ends.
      local wait, ttl = ahead - use('clock').now(), redis.call('PTTL', key)
      return { 'ahead', '', ttl >= 0 and math.min(wait, ttl) or wait, 0, i }
    end
    local code, detail, wait
    if not vacant then code, detail, wait = storage.blocker(key, op, op.slots[i]) end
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
    if op.rank > 0 and i <= refusal[WHICH_KEY] then
      moved = places.stand(key, op)
    else
      moved = places.leave(key, op.place)
    end
    -- Its old place may have been all that kept the next in line out.
    if moved then lines.wake_later(key, op.place) end
    last = math.max(last, lines.last_rank(key))
  end
  refusal[LAST_RANK] = last
end

function verbs.acquire(op)
  local lined = op.lined or op.rank > 0
  local lines = lined and use('lines')
  if lined then lines.load(op.keys) end
  local refusal = obstacle(op, lined)
  if refusal and lined then line_up(op, refusal) end
  if refusal or op.unfit then return refusal or op.unfit end

  each(op, op.storage.put)
  if not lined then return nil end
  for _, key in ipairs(op.keys) do
    use('places').leave(key, op.place)
    -- A semaphore may have room for the next in line too.
    if op.kind == 'semaphore' then lines.wake_later(key, '') end
    if op.kind == 'exclusive' then lines.cancel_wake(key) end
  end
end

function verbs.renew(op)
  if not holds_all(op, op.value) then return { 'gone' } end
  each(op, op.storage.prolong)
end

-- Puts a lock that a majority has just confirmed on a node that lacks it.
function verbs.repair(op)
  local refusal = obstacle(op, false)
  if refusal then return refusal end
  each(op, op.storage.put)
end

-- Whether a vote for one of the lock's names may have been stored since this voter lost its data.
local function voted_since_loss(op)
  local base = tonumber(redis.call('HGET', KEYS[1], 'base')) or 0
  local marks = call_on('HMGET', KEYS[1], ARGV, op.first_bucket, op.first_bucket + op.buckets - 1)
  for _, mark in ipairs(marks) do
    if (tonumber(mark) or 0) > base then return true end
  end
  return false
end

-- Puts a held lock back after a loss. It raises no mark, so that other holders can do the same.
function verbs.reclaim(op)
  if not holds_all(op, op.value) and voted_since_loss(op) then return { 'gone' } end
  allow_writes()
  return verbs.repair(op)
end

-- Gives the lock a new value. Nobody has a deadline for that one, so the expiry may fall. A ttl of
-- 0 keeps the expiry.
function verbs.transfer(op)
  if holds_all(op, op.value) then return nil end
  if not holds_all(op, op.from) then return { 'gone' } end
  each(op, op.storage.replace)
end

-- Releases, or with a ttl leaves the keys to expire then. With a rank, the caller goes on waiting.
function verbs.release(op)
  local storage, gone = op.storage, false
  local opened = {}
  if op.ttl == '0' then storage.remove(op, opened) end
  for i = 1, #op.keys do
    if op.ttl ~= '0' and storage.holds(op.keys[i], op.value) then
      storage.expire(op.keys[i], op, op.slots[i])
      opened[i] = true
    end
    gone = gone or opened[i] == nil
  end
  if op.lined or op.rank > 0 then
    local lines, places = use('lines'), use('places')
    lines.load(op.keys)
    for i, key in ipairs(op.keys) do
      -- The grant that is rolled back took the caller's place away.
      if op.rank > 0 and opened[i] ~= nil then places.stand(key, op) end
      local left = op.rank == 0 and places.leave(key, op.place)
      -- A caller that goes on waiting wakes only those ahead, or two readers would wake each other.
      local yields = op.rank == 0 or places.ahead(key, op)
      if (opened[i] or left) and yields then lines.wake_later(key, op.place) end
    end
  end
  if gone then return { 'gone' } end
end

function verbs.leave(op)
  if not op.lined then return nil end
  local lines = use('lines')
  lines.load(op.keys)
  for _, key in ipairs(op.keys) do
    if use('places').leave(key, op.place) then lines.wake_later(key, op.place) end
  end
end

-- The new lease comes with `storeToken`, so that a try that fails does not prolong the ticket.
function verbs.resume(op)
  op.ttl = '0'
  return verbs.transfer(op)
end

-- The batch stores the token, as it does for a vote.
verbs.storeToken = verbs.renew

return verbs

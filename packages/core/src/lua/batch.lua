-- Runs one batch: plain releases and renewals, then operations of any kind, then plain acquires. A
-- plain one is for an exclusive lock on one key.
--   KEYS  state, lines, clock, then the keys of each operation in turn
--   ARGV  how to read INFO; the lowest and highest token; the size of each of the three parts;
--         (value, ttl, count) for each run of releases (ttl 0) or renewals; each operation's
--         own, then its buckets; (value, ttl, count, place) for each run of acquires; their buckets
-- The reply starts with the node's standing if there is a token, or else the last rank in the line
-- of a lone release; 0 if unknown. Then comes { index, code, ... } for each answer that is no plain
-- yes. A reply of one number is sent bare, as a list takes the server and the client much longer.
local KEYS, ARGV, call, try = KEYS, ARGV, redis.call, redis.pcall
local STATE, top = KEYS[1], ARGV[3]
local held, ops, takes = 0 + ARGV[4], 0 + ARGV[5], 0 + ARGV[6]
local next_key, next_arg = 4, 7
local lined = call('EXISTS', KEYS[2]) == 1
local reply = { 0 }

-- Releases come first: on a full server a script may write only once it has deleted something.
if held > 0 then
  local holders = call('MGET', unpack(KEYS, 4, 3 + held))
  -- The list of holders is reused for the keys to delete.
  local freed, size, done = holders, 0, 0
  while done < held do
    local value, ttl, last = ARGV[next_arg], ARGV[next_arg + 1], done + ARGV[next_arg + 2]
    local renewal = ttl ~= '0' and { ttl = ttl }
    for i = done + 1, last do
      if holders[i] ~= value then
        reply[#reply + 1] = { i, 'gone' }
        if lined then pcall(use('bids').cancel, KEYS[3 + i], value) end
      elseif renewal then
        use('exclusive').prolong(KEYS[3 + i], renewal)
      else
        size = size + 1
        freed[size] = KEYS[3 + i]
      end
    end
    done, next_arg = last, next_arg + 3
  end
  next_key = next_key + held
  if size > 0 then call('DEL', unpack(freed, 1, size)) end
  local lines = size > 0 and lined and use('lines')
  if lines and pcall(lines.load, freed, 1, size) then
    for i = 1, size do lines.wake(freed[i], '') end
    -- A caller that comes straight back for the lock learns where the line ends.
    if held == 1 and top == '0' then reply[1] = lines.last_rank(KEYS[4]) end
  end
end

-- A vote checks for lost data in the same call. A restart changes master_replid too, so two
-- sections of INFO show that nothing has happened. Returns the node's standing, the refusal if it
-- may not vote, its highest mark, and whether its marker was up to date.
local function check_node()
  local standing, unfit
  local m = call('HMGET', STATE, 'lost', 'why', 'back', 'high', 'repl', 'evicted')
  local left = call('PTTL', KEYS[3])
  local same = left > 0 and ARGV[1] == 'none'
  if left > 0 and m[5] and not same then
    -- From Redis 7, which is the first to name its version, one call takes several sections.
    local both = redis.REDIS_VERSION and try('INFO', 'replication', 'stats')
    local replication, stats = both or try('INFO', 'replication'), both or try('INFO', 'stats')
    same = not replication.err and not stats.err
      and string.find(replication, 'master_replid:' .. m[5] .. '\r', 1, true)
      and string.find(stats, '\nevicted_keys:' .. m[6] .. '\r', 1, true)
  end
  if not m[1] then
    standing, unfit = { '', '', '', 0 }, { 'blank' }
  elseif same then
    -- A node that has lost nothing need only say when it was founded.
    standing = m[2] == '' and left + m[1] or { m[1], m[2], m[3], left }
  else
    local ok, noticed = pcall(use('marker').refresh)
    standing, unfit = ok and noticed or 0, not ok and use('operations').failure(noticed)
  end
  return standing, unfit, 0 + (m[4] or 0), same
end

local high, unfit = 0, nil
if top ~= '0' then reply[1], unfit, high = check_node() end

-- The token bucket of everything granted and its new mark, in turn. Where a mark may reach the
-- proposed tokens, also the operation that each is for.
local raise, size = ops + takes > 0 and { '', '', '', '' }, 0
local granted_to = raise and high >= 0 + ARGV[2] and {}

for index = held + 1, held + ops do
  local operations, op = use('operations'), nil
  op, next_key, next_arg = operations.read(next_key, next_arg)
  local refusal = operations.perform(op, lined, unfit)
  lined = lined or op.rank > 0
  if refusal then reply[#reply + 1] = { index, unpack(refusal) } end
  for i = next_arg, refusal and 0 or next_arg + op.buckets - 1 do
    raise[size + 1], raise[size + 2], size = ARGV[i], top, size + 2
    if granted_to then granted_to[size / 2] = index end
  end
  next_arg = next_arg + op.buckets
end

if takes > 0 then
  local before, first_key, first_bucket, done = held + ops, next_key - 1, #ARGV - takes, 0
  local lines = lined and use('lines')
  if lines then lines.load(KEYS, next_key, first_key + takes) end
  while done < takes do
    local value, ttl, last = ARGV[next_arg], ARGV[next_arg + 1], done + ARGV[next_arg + 2]
    -- The caller's place as a line spells it, up to the mode. Empty if it has none.
    local place = ARGV[next_arg + 3]
    for i = done + 1, last do
      local key = KEYS[first_key + i]
      local line = lines and lines.texts[key] or ''
      local first = line == '' or place ~= '' and lines.is_first(key, place)
      local set = first and not unfit and try('SET', key, value, 'NX', 'PX', ttl)
      local refusal = nil
      if not (set and set.ok) then
        -- The general path finds out why not.
        refusal = use('operations').take(key, value, ttl, place, lined, unfit)
        if place ~= '' then lined, lines = true, use('lines') end
      elseif line ~= '' then
        lines.drop_first(key)
        lines.wake(key, false)
      end
      if refusal then
        reply[#reply + 1] = { before + i, unpack(refusal) }
      else
        raise[size + 1], raise[size + 2], size = ARGV[first_bucket + i], top, size + 2
        if granted_to then granted_to[size / 2] = before + i end
      end
    end
    done, next_arg = last, next_arg + 4
  end
end

if size > 0 then
  if granted_to then size = use('marks')(raise, granted_to, reply) end
  if high < 0 + top then raise[size + 1], raise[size + 2], size = 'high', top, size + 2 end
  if size > 0 then call('HSET', STATE, unpack(raise, 1, size)) end
end

-- A bid is cast only by a call that can see a loss of data for itself.
if lined then pcall(use('lines').finish, ARGV[1] ~= 'none' and check_node) end
return not reply[2] and type(reply[1]) == 'number' and reply[1] or reply

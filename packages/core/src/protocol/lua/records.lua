-- Lease records, for a server that may evict keys. Each lock has a copy in the state hash, which has
-- no expiry. So either the copy is there, or the marker is gone too and the roll is called.
-- A script calls `restore` before it looks at its locks and `save` after, and needs to know no more.
--   field  '@' and the lock's key
--   value  '<expiry> <stamp> ' and then '=<value>', or '*' and '<score> <length> <member>' for each
--          member of a set. The stamp holds the server's counters at the time of writing.
local STATE, call, clock, whole = KEYS[1], redis.call, use('clock'), use('whole')
local records, keys, fields, stored = {}, {}, {}, nil

for i = 4, #KEYS do
  local key = KEYS[i]
  if not keys[key] then keys[key], keys[#keys + 1], fields[#fields + 1] = true, key, '@' .. key end
end

local stamp
local function read_stamp()
  if stamp then return stamp end
  local info, field = use('info'), use('field')
  local evicted = field(info, 'evicted_keys')
  stamp = evicted and string.sub(field(info, 'master_replid') or '', 1, 8) .. '/' .. evicted
    .. '/' .. (field(info, 'total_commands_processed') or '0') or '?'
  return stamp
end

-- If not, a missing key was deleted by hand, and its lock is free. The count of commands falls when
-- CONFIG RESETSTAT sets the count of evictions back.
local function may_have_evicted(since)
  local old, old_commands = string.match(since, '^(.*)/(%d+)$')
  local new, new_commands = string.match(read_stamp(), '^(.*)/(%d+)$')
  return not new or old ~= new or tonumber(new_commands) < tonumber(old_commands)
end

local function is_live(record) return (tonumber(string.match(record, '^%d*')) or 0) >= clock.now() end

-- What an evicted key held: a value, or a list of scores and members. Then its time left.
local function evicted_content(key, record)
  if not record or not is_live(record) or call('EXISTS', key) == 1 then return nil end
  local expiry, since, kind, at = string.match(record, '^(%d+) (%S+) ([=*])()')
  if not expiry or not may_have_evicted(since) then return nil end
  local left = math.max(1, tonumber(expiry) - clock.now())
  if kind == '=' then return string.sub(record, at), left end
  local members = {}
  for score, length, start in function() return string.match(record, '^(-?%d+) (%d+) ()', at) end do
    at = start + tonumber(length)
    members[#members + 1], members[#members + 2] = score, string.sub(record, start, at - 1)
  end
  return members[1] and members, left
end

function records.peek(key) return evicted_content(key, call('HGET', STATE, '@' .. key)) end

-- Puts back the locks of this call that have been evicted.
function records.restore()
  stored = call_on('HMGET', STATE, fields, 1, #fields)
  for i, key in ipairs(keys) do
    local content, left = evicted_content(key, stored[i])
    -- On a full server a script may write only once it has deleted something.
    if content then call('DEL', key) end
    if type(content) == 'string' then
      call('SET', key, content, 'PX', whole(left))
    elseif content then
      call_on('ZADD', key, content, 1, #content)
      call('PEXPIRE', key, whole(left))
    end
  end
end

-- The locks of other libraries and of release 0.3.0 get no record, as their release would leave it.
local named
local function is_ours(value)
  if not named then
    named = {}
    for _, arg in ipairs(ARGV) do named[arg] = true end
  end
  return named[value] and string.sub(value, 1, 4) == 'ql1:'
end

local function record_of_set(key, old)
  if not use('shares').label(key) then return nil end
  local members, parts, wanted = call('ZRANGE', key, '0', '-1', 'WITHSCORES'), {}, old
  for i = 1, #members, 2 do
    parts[#parts + 1] = whole(0 + members[i + 1]) .. ' ' .. #members[i] .. ' ' .. members[i]
    wanted = wanted or is_ours(members[i])
  end
  return wanted and whole(0 + members[#members]) .. ' ' .. read_stamp() .. ' *' .. table.concat(parts)
end

local function record_of(key, value, old)
  if not value then return record_of_set(key, old) end
  if not is_ours(value) then return old and string.match(old, ' =(.*)') == value and old end
  return whole(clock.now() + call('PTTL', key)) .. ' ' .. read_stamp() .. ' =' .. value
end

-- Deletes the records of locks that have expired. It goes on while it finds many, as Redis does.
local function sweep(rounds)
  local size = 4
  for _ = 1, rounds do
    local sample, expired = call('HRANDFIELD', STATE, whole(size), 'WITHVALUES'), {}
    for i = 1, #sample, 2 do
      local is_record = string.sub(sample[i], 1, 1) == '@'
      if is_record and not is_live(sample[i + 1]) then expired[#expired + 1] = sample[i] end
    end
    call_on('HDEL', STATE, expired, 1, #expired)
    if #expired * 4 < size then return end
    size = 64
  end
end

-- Makes the records of this call's locks match their keys.
function records.save()
  local values, writes, deletes = call_on('MGET', nil, keys, 1, #keys), {}, { '@' }
  for i, key in ipairs(keys) do
    local record = record_of(key, values[i], stored[i])
    if record and record ~= stored[i] then
      writes[#writes + 1], writes[#writes + 2] = fields[i], record
    elseif stored[i] and not record then
      deletes[#deletes + 1] = fields[i]
    end
  end
  -- The list is never empty, so that a full server takes the writes.
  call_on('HDEL', STATE, deletes, 1, #deletes)
  call_on('HSET', STATE, writes, 1, #writes)
  sweep(16 + math.floor(#writes / 32))
end

return records

-- The waiting lines, one field of a hash for each lock key that has waiters. They decide only who
-- tries when, so a write or a message that fails here fails no operation. A line stays text,
-- lowest rank first, as most calls look only at one end of it.
local texts, changed, to_wake, keep_ms = {}, {}, {}, nil

-- Keeps the order of first mention, so that equal calls have equal effects.
local function note(set, key, value)
  if set[key] == nil then set[#set + 1] = key end
  set[key] = value
end

-- A change that adds a place says how long the lines must be kept for it.
local function change(key, text, for_ms)
  if text ~= texts[key] then note(changed, key, true) end
  texts[key], keep_ms = text, for_ms or keep_ms
end

return {
  change = change,
  texts = texts,

  -- Reads the lines of many keys in one command.
  load = function(keys, first, last)
    first, last = first or 1, last or #keys
    local stored = redis.call('HMGET', KEYS[2], unpack(keys, first, last))
    for i = first, last do texts[keys[i]] = texts[keys[i]] or stored[i - first + 1] or '' end
  end,

  -- `place` is spelled as in the line, up to the mode.
  is_first = function(key, place) return string.sub(texts[key], 1, #place) == place end,

  drop_first = function(key) change(key, string.match(texts[key], ';(.*)')) end,

  last_rank = function(key)
    return tonumber(string.match(texts[key], '^.*;(%d+) ') or string.match(texts[key], '^%d*')) or 0
  end,

  -- Wakes the front of the line when the call ends, unless that is the place `except`. With
  -- `false`, it calls that off.
  wake = function(key, except)
    if except and texts[key] ~= '' or to_wake[key] then note(to_wake, key, except) end
  end,

  -- With `check_node`, the first in line is granted its bid rather than woken.
  finish = function(check_node)
    for i = 1, #to_wake do
      local key = to_wake[i]
      local ok, served = false, false
      if to_wake[key] and check_node then ok, served = pcall(use('bids').cast, key, check_node) end
      if to_wake[key] and not (ok and served) then use('wake')(texts[key], to_wake[key]) end
    end
    for i = 1, #changed do
      local key = changed[i]
      if texts[key] == '' then
        redis.pcall('HDEL', KEYS[2], key)
      else
        redis.pcall('HSET', KEYS[2], key, texts[key])
      end
    end
    if keep_ms then redis.pcall('PEXPIRE', KEYS[2], use('whole')(keep_ms)) end
  end,
}

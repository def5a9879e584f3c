-- The waiting lines, one field of a hash for each lock key that has waiters. They decide only who
-- tries when, so a write or a message that fails here fails no command. A line stays text, lowest
-- rank first, as most calls look only at one end of it.
local texts, changed, to_wake, keep_ms, damaged = {}, {}, {}, nil, false
local lines = { texts = texts }

-- Sets a value, and keeps the keys in order of first mention, so that equal calls have equal effects.
local function note(set, key, value)
  if set[key] == nil then set[#set + 1] = key end
  set[key] = value
end

-- Reads the lines of many keys in one command.
function lines.load(keys, first, last)
  first, last = first or 1, last or #keys
  local ok, stored = pcall(call_on, 'HMGET', KEYS[2], keys, first, last)
  -- Someone has put another type of key there. It goes when this call ends.
  if not ok then damaged, stored = true, {} end
  for i = first, last do texts[keys[i]] = texts[keys[i]] or stored[i - first + 1] or '' end
end

-- A change that adds a place says for how long the lines must be kept for it.
function lines.change(key, text, for_ms)
  if text ~= texts[key] then note(changed, key, true) end
  texts[key], keep_ms = text, for_ms or keep_ms
end

-- `place` is spelled as in the line, up to the mode.
function lines.is_first(key, place) return string.sub(texts[key], 1, #place) == place end

function lines.last_rank(key)
  return tonumber(string.match(texts[key], '^.*;(%d+) ') or string.match(texts[key], '^%d*')) or 0
end

-- Wakes the front of the line when the call ends, unless that is the place `except`.
function lines.wake_later(key, except)
  if texts[key] ~= '' or to_wake[key] then note(to_wake, key, except) end
end

function lines.wake_all_later(keys, size)
  lines.load(keys, 1, size)
  for i = 1, size do lines.wake_later(keys[i], '') end
end

-- For a lock that was freed and granted again in the same call.
function lines.cancel_wake(key)
  if to_wake[key] then to_wake[key] = false end
end

-- The first in line has been granted an exclusive lock.
function lines.serve_first(key)
  lines.change(key, string.match(texts[key], ';(.*)'))
  lines.cancel_wake(key)
end

-- Sends the wake-ups and stores the changes.
function lines.finish()
  if damaged then redis.pcall('DEL', KEYS[2]) end
  for _, key in ipairs(to_wake) do
    if to_wake[key] then use('wake')(texts[key], to_wake[key]) end
  end
  for _, key in ipairs(changed) do
    if texts[key] == '' then
      redis.pcall('HDEL', KEYS[2], key)
    else
      redis.pcall('HSET', KEYS[2], key, texts[key])
    end
  end
  if keep_ms then redis.pcall('PEXPIRE', KEYS[2], use('whole')(keep_ms)) end
end

return lines

-- Tells the first place in a line that its turn has come, and the readers that follow a first
-- reader. The message carries the highest token, so that the waiter's own is valid at once.
local STATE, told = KEYS[1], {}
local CHANNELS = string.sub(STATE, 1, -#'state' - 1) .. 'wake:'
local now, high = use('clock').now(), redis.call('HGET', STATE, 'high') or '0'

return function(line, except)
  local readers = false
  for id, mode, expiry in string.gmatch(line, '%d+ (%S+) (%a) (%d+);') do
    if tonumber(expiry) >= now then
      if readers and mode == 'x' then return end
      if id ~= except and not told[id] then
        told[id] = true
        redis.pcall('PUBLISH', CHANNELS .. string.match(id, '^[^:]*'), id .. ' ' .. high)
      end
      if mode == 'x' then return end
      readers = true
    end
  end
end

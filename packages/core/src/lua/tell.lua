-- Sends a message to the process that has this place in a line. Returns whether it listens.
local CHANNELS = string.sub(KEYS[1], 1, -#'state' - 1) .. 'wake:'

return function(id, message)
  local listeners = redis.pcall('PUBLISH', CHANNELS .. string.match(id, '^[^:]*'), message)
  return type(listeners) == 'number' and listeners > 0
end

-- Reaches the process that has a place in a line.
local CHANNELS = string.sub(KEYS[1], 1, -#'state' - 1) .. 'wake:'

local function channel(id) return CHANNELS .. string.match(id, '^[^:]*') end

return {
  -- The count that PUBLISH returns is of no use: in a cluster it leaves out listeners on other
  -- servers, who do get the message, and it includes anyone's pattern subscriptions.
  tell = function(id, message) redis.pcall('PUBLISH', channel(id), message) end,

  -- Whether it listens on this very server, which a process that was killed does not.
  listens = function(id) return (redis.pcall('PUBSUB', 'NUMSUB', channel(id))[2] or 0) > 0 end,
}

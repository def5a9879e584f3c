-- Reports the node's standing, then { code, holder, ms left, places in line, value } for each
-- key. Writes nothing.
use('clock').now(tonumber(ARGV[2]))
local reply = { use('marker').standing(use('marker').read()) }

for i = 4, #KEYS do
  local key = KEYS[i]
  local code, holder, ttl = use('exclusive').occupant(key)
  holder = code == 'held' and string.sub(holder, 1, 512) or ''
  local value = use('shares').label(key) and use('shares').last(key) or holder
  reply[#reply + 1] = { code or 'free', holder, ttl or 0, use('places').prune(key), value }
end
return reply

-- Reports the voter's history, then { state, holder, ms left, places in line, value } for each
-- key. Writes nothing.
use('clock').now(tonumber(ARGV[2]))
local _, history = run('marker')()
local reply = { history }

for i = 4, #KEYS do
  local key = KEYS[i]
  local state, holder, ttl = use('exclusive').occupant(key)
  holder = string.sub(holder or '', 1, 512)
  local value = use('shares').label(key) and use('shares').last(key) or holder
  reply[#reply + 1] = { state or 'free', holder, ttl or 0, use('places').prune(key), value }
end
return reply

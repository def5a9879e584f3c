-- Deletes locks whoever holds them, and wakes their lines. Returns 'held' if there was one, else
-- 'free'; or 'data' and a reason, with nothing deleted, if a key is no lock.
local held = {}
for i = 4, #KEYS do
  local code, detail = use('exclusive').occupant(KEYS[i])
  if code == 'data' then return { code, detail } end
  if code then held[#held + 1] = KEYS[i] end
end
if #held == 0 then return { 'free' } end

redis.call('DEL', unpack(held))
local lines = use('lines')
if pcall(lines.load, held) then
  for _, key in ipairs(held) do lines.wake(key, '') end
  pcall(lines.finish)
end
return { 'held' }

-- Who stands where in a line that has been loaded.
local clock, lines, whole = use('clock'), use('lines'), use('whole')
-- Waiters refresh their place several times in this span.
local PLACE_MS = 700
local texts, change = lines.texts, lines.change
local places, visits_left = {}, 32

-- Takes out the places that have expired, and returns how many are left.
function places.prune(key)
  if not texts[key] then lines.load({ key }) end
  local live = 0
  local rest = string.gsub(texts[key], '%d+ %S+ %a (%d+);', function(expiry)
    if tonumber(expiry) < clock.now() then return '' end
    live = live + 1
  end)
  -- A field without a live place is emptied, whatever other text an older release left in it.
  change(key, live > 0 and rest or '')
  return live
end

-- When the place that this command must wait for expires, if there is one. Rank 0 is last.
function places.ahead(key, op)
  for rank, id, mode, expiry in string.gmatch(texts[key], '(%d+) (%S+) (%a) (%d+);') do
    if op.rank > 0 and tonumber(rank) >= op.rank then return nil end
    local conflicts = id ~= op.place and (mode == 'x' or op.kind ~= 'shared')
    if conflicts and tonumber(expiry) >= clock.now() then return tonumber(expiry) end
  end
end

-- Returns whether there was such a place.
function places.leave(key, id)
  local text = texts[key]
  local at = id ~= '' and string.find(text, ' ' .. id .. ' ', 1, true)
  if not at then return false end
  local before = string.match(string.sub(text, 1, at), '^.*;') or ''
  change(key, before .. string.sub(text, string.find(text, ';', at, true) + 1))
  return true
end

-- Other lines can keep the hash alive, so a new line also visits two that may be abandoned.
local function sweep()
  for _ = 1, math.min(2, visits_left) do
    local key = redis.pcall('HRANDFIELD', KEYS[2])
    if type(key) == 'string' then places.prune(key) end
    visits_left = visits_left - 1
  end
end

-- Puts the caller's place in the line, or refreshes it. Returns whether its rank has changed.
function places.stand(key, op)
  local old, start_of_place = texts[key], whole(op.rank) .. ' ' .. op.place .. ' '
  local stood = places.leave(key, op.place)
  if not stood and places.prune(key) == 0 then sweep() end
  local text, at = texts[key], #texts[key] + 1
  if op.rank < lines.last_rank(key) then
    for start, rank in string.gmatch(text, '()(%d+) [^;]*;') do
      at = start
      if tonumber(rank) > op.rank then break end
    end
  end
  local mode = op.kind == 'shared' and 's ' or 'x '
  local place = start_of_place .. mode .. whole(clock.now() + PLACE_MS) .. ';'
  change(key, string.sub(text, 1, at - 1) .. place .. string.sub(text, at), 2 * PLACE_MS)
  return stood and not string.find(old, start_of_place, 1, true)
end

return places

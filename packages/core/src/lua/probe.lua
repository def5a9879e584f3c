-- Reports on the marker. 'look' writes nothing, 'probe' records what it noticed and gives a blank
-- node a nonce, and 'settle' ends a node's blankness. 'foresee' is 'settle' without the writing.
local verb, salt, client_now = ARGV[2], ARGV[3], tonumber(ARGV[4])
local charter, saw_restart = ARGV[5], ARGV[6] == '1'
local writes = verb == 'probe' or verb == 'settle'
local now = use('clock').now(not writes and client_now or nil)
local marker, whole = use('marker'), use('whole')
local m = marker.read(ARGV[7], tonumber(ARGV[8]))

local function in_charter(text)
  return string.find(' ' .. charter .. ' ', ' ' .. text, 1, true) ~= nil
end

if verb ~= 'look' and not m.nonce then marker.renew_nonce(m, salt) end

-- Only a blank node is settled. Once a client has recorded a loss, no slower founder undoes that.
local settles = (verb == 'settle' or verb == 'foresee') and not m.lost
if settles then m.lost, m.why, m.back, m.charter, m.changed = whole(now), '', '0', charter, true end

-- If the nonce is the one that the founder saw, nothing has been lost here since. A client that saw
-- the node restart knows better than the founder, though.
if settles and (saw_restart or not in_charter(m.nonce .. ' ')) then
  m.why = 'missing-marker'
  -- A server that was in the charter has only been flushed. Any other may have just started.
  if saw_restart or (m.server and not in_charter(m.id .. '.')) then
    m.back = m.server and m.started or whole(now)
  end
end

if writes then marker.save(m) end

return {
  marker.standing(m),
  m.nonce or '',
  m.charter or '',
  m.server and m.server.id or '',
  m.server and m.server.up_ms or 0,
  m.inside and 1 or 0,
  (m.changed and verb == 'look') and 1 or 0,
}

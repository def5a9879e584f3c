-- Reports on the marker. The verb 'read' writes nothing. 'record' stores what it noticed, and gives a
-- blank voter a nonce. 'settle' also ends a voter's blankness, and 'dryRun' only shows what that
-- would do.
local verb, salt, client_now = ARGV[2], ARGV[3], tonumber(ARGV[4])
local charter, saw_restart = ARGV[5], ARGV[6] == '1'
local writes = verb == 'record' or verb == 'settle'
local now = use('clock').now(not writes and client_now or nil)
local loss, whole = use('loss'), use('whole')
local m = run('marker')({ id = ARGV[7], ms = tonumber(ARGV[8]) })

local function in_charter(text)
  return string.find(' ' .. charter .. ' ', ' ' .. text, 1, true) ~= nil
end

local function settle()
  m.lost, m.why, m.back, m.charter, m.changed = whole(now), '', '0', charter, true
  -- If the nonce is the one that the founder saw, nothing has been lost here since. A client that
  -- saw the server restart knows better than the founder, though.
  if in_charter(m.nonce .. ' ') and not saw_restart then return end
  m.why = 'missing-marker'
  -- A server that is in the charter has only been flushed. Any other may have just started.
  if saw_restart or (m.server and not in_charter(m.id .. '.')) then
    m.back = m.server and m.started or whole(now)
  end
end

if verb ~= 'read' and not m.nonce then loss.renew_nonce(m, salt) end
-- Only a blank voter is settled. Once a client has recorded a loss, no slower founder undoes that.
if (verb == 'settle' or verb == 'dryRun') and not m.lost then settle() end
if writes and m.changed then loss.record(m) end

return {
  loss.history(m),
  m.nonce or '',
  m.charter or '',
  m.server and m.server.id or '',
  m.server and m.server.up_ms or 0,
  (m.changed and not writes) and 1 or 0,
}

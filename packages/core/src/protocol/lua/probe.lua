-- Reports on the marker. The verb 'read' writes nothing. 'record' stores what it noticed, gives a
-- blank voter a nonce, and calls the roll after a loss. 'answer' also answers a roll call. 'settle'
-- also ends a voter's blankness, and 'dryRun' only shows what that would do.
local verb, salt, client_now = ARGV[2], ARGV[3], tonumber(ARGV[4])
-- The charter to settle with, or the roll call to answer.
local subject, saw_restart = ARGV[5], ARGV[6] == '1'
local channel, highest_token, client = ARGV[9], tonumber(ARGV[10]), ARGV[11]
local writes = verb ~= 'read' and verb ~= 'dryRun'
if writes then allow_writes() end
local now = use('clock').now(not writes and client_now or nil)
local loss, whole = use('loss'), use('whole')
local m = run('marker')({ id = ARGV[7], ms = tonumber(ARGV[8]) })

local function in_charter(text)
  return string.find(' ' .. subject .. ' ', ' ' .. text, 1, true) ~= nil
end

local function settle()
  m.lost, m.why, m.back, m.charter, m.changed = whole(now), '', '0', subject, true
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
-- The voter may have lost the marks of tokens that this client knows of. After a loss, a high mark
-- for one name says nothing about the others.
local covered = verb == 'answer' and m.floor or math.max(m.high, m.floor)
if writes and highest_token > covered then m.floor, m.changed = highest_token, true end
if writes and m.changed then loss.record(m) end
if writes and m.roll ~= m.nonce then use('roll').call(m, channel) end
if verb == 'answer' then use('roll').answer(m, channel, subject, client) end

return {
  loss.history(m),
  m.nonce or '',
  m.charter or '',
  m.server and m.server.id or '',
  m.server and m.server.up_ms or 0,
  m.server and m.server.run_ms or -1,
  (m.changed and not writes) and 1 or 0,
  tonumber(m.present) or 0,
  m.records and 1 or 0,
}

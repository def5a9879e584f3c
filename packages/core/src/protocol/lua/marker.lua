-- The marker: what this voter knows about when it last lost data. It is kept in the state hash.
--   lost     when data was last lost or the voter was founded; a voter without it is blank
--   why      the kind of loss; empty if it was founded
--   back     when it came back from a restart or failover; 0 if there was none
--   repl     master_replid, and evicted  evicted_keys, as they were last seen
--   id       the server's run, and its replication history if it was ever promoted
--   started  when this server began to serve, at the latest
--   nonce    changes with every loss; founding compares it
--   charter  the nonces of the voters that were founded together
local marker = {}

-- Whether there is nothing for `loss.detect` to find. A restart or failover changes master_replid,
-- so two sections of INFO are enough to tell.
local function is_current(m)
  if ARGV[1] == 'none' then return true end
  if ARGV[1] ~= '' or not m.repl then return false end
  -- From Redis 7, which is the first to name its version, one call takes several sections.
  local both = redis.REDIS_VERSION and redis.pcall('INFO', 'replication', 'stats')
  local replication = both or redis.pcall('INFO', 'replication')
  local stats = both or redis.pcall('INFO', 'stats')
  return not replication.err and not stats.err
    and string.find(replication, 'master_replid:' .. m.repl .. '\r', 1, true)
    and string.find(stats, '\nevicted_keys:' .. m.evicted .. '\r', 1, true)
end

-- The marker, with any loss that it does not have on record yet. Writes nothing. A probe passes
-- what the client knows of the server, and gets all the fields.
function marker.read(known)
  local v = redis.call('HMGET', KEYS[1], 'lost', 'why', 'back', 'repl', 'evicted', 'high')
  local m = { lost = v[1], why = v[2], back = v[3], repl = v[4], evicted = v[5], high = v[6] or 0 }
  if known or not is_current(m) then use('loss').detect(m, known) end
  return m
end

-- What a reply starts with. The client works out the ages.
function marker.history(m)
  local left = use('clock').left()
  return m.why == '' and left + m.lost or { m.lost or '', m.why or '', m.back or '', left }
end

return marker

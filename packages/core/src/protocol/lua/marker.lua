-- The marker: what this voter knows about when it last lost data. It is kept in the state hash.
--   lost     when data was last lost or the voter was founded; a voter without it is blank
--   why      the kind of loss; empty if it was founded
--   back     when it came back from a restart or failover; 0 if there was none
--   repl     master_replid, and evicted  evicted_keys, as they were last seen
--   id       the server's run, and its replication history if it was ever promoted
--   started  when this server began to serve, at the latest
--   nonce    changes with every loss; founding compares it
--   charter  the nonces of the voters that were founded together
--
-- Gives the marker, with any loss that it does not have on record yet, and the history that a reply
-- starts with. Writes nothing, unless the clock key is missing. A probe passes what the client
-- knows of the server, and gets all the fields.
return function(known)
  local v = redis.call('HMGET', KEYS[1], 'lost', 'why', 'back', 'repl', 'evicted', 'high')
  local m = { lost = v[1], why = v[2], back = v[3], repl = v[4], evicted = v[5], high = v[6] or 0 }
  local left = redis.call('PTTL', KEYS[3])
  local current = ARGV[1] == 'none'
  -- A restart or failover changes master_replid, so two sections of INFO show whether there is
  -- anything to detect. From Redis 7, the first to name its version, one call takes both.
  if ARGV[1] == '' and m.repl and not known then
    local both = redis.REDIS_VERSION and redis.pcall('INFO', 'replication', 'stats')
    local replication = both or redis.pcall('INFO', 'replication')
    local stats = both or redis.pcall('INFO', 'stats')
    current = not replication.err and not stats.err
      and string.find(replication, 'master_replid:' .. m.repl .. '\r', 1, true)
      and string.find(stats, '\nevicted_keys:' .. m.evicted .. '\r', 1, true)
  end
  if known or not current then use('loss').detect(m, known) end
  -- A voter that has lost nothing need only say when it was founded.
  return m, m.why == '' and left > 0 and left + m.lost or use('loss').history(m)
end

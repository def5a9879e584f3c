-- The marker: what this voter knows about when it last lost data. It is kept in the state hash.
--   lost     when data was last lost or the voter was founded; a voter without it is blank
--   why      the kind of loss; empty if it was founded
--   back     when it came back from a restart or failover; 0 if there was none
--   repl     master_replid, and evicted  evicted_keys, as they were last seen
--   id       the server's run, and its replication history if it may have been promoted
--   started  when this server began to serve, at the latest
--   nonce    changes with every loss; founding compares it
--   charter  the nonces of the voters that were founded together
--   high     the highest token mark
--   base     `high` at the last loss, so a mark above it shows a grant since then
--   floor    a token that every later one must exceed, whatever its own mark is
--   records  1 if each lock has a record; see `records.lua`
--   ends     see `clock.lua`
--   roll, called, present, answered  see `roll.lua`

local function number(text)
  local value = tonumber(text or '0')
  return value and value >= 0 and value < 9007199254740992.0 and value
end

-- A marker that someone has written rubbish into counts as lost.
local function read()
  local v = redis.pcall('HMGET', KEYS[1], 'lost', 'why', 'back', 'repl', 'evicted', 'nonce',
    'roll', 'called', 'records', 'high', 'base', 'floor')
  if v.err and not string.find(v.err, 'WRONGTYPE') then error(v.err, 0) end
  local m = {
    lost = v[1], why = v[2], back = v[3], repl = v[4], evicted = v[5], nonce = v[6],
    roll = v[7], called = v[8] ~= '' and v[8], records = v[9] == '1' and '1',
    high = number(v[10]), base = number(v[11]), floor = number(v[12]),
  }
  local times = number(m.lost) and number(m.back) and number(m.called)
  -- The same rubbish as the nonce of two voters would make them look like one.
  local named = not m.nonce or string.find(m.nonce, '.', 1, true)
  if not v.err and times and named and m.high and m.base and m.floor then return m end
  return { damaged = true, high = 0, base = 0, floor = 0 }
end

-- Whether INFO is as the marker last saw it. A restart or failover changes master_replid.
local function is_current(m)
  if ARGV[1] ~= '' then return ARGV[1] == 'none' end
  local info = m.repl and m.evicted and use('info')
  return info and string.find(info, 'master_replid:' .. m.repl .. '\r', 1, true)
    and (m.records or string.find(info, '\nevicted_keys:' .. m.evicted .. '\r', 1, true))
end

-- Gives the marker, with any loss that it does not have on record yet, and the history that a reply
-- starts with. Writes nothing, unless the clock key is missing. A probe passes what the client
-- knows of the server, and gets all the fields.
return function(known)
  local m = read()
  if known or not is_current(m) then use('loss').detect(m, known) end
  if m.why == '' and m.roll == m.nonce and not m.called then
    -- A voter that has lost nothing need only say when it was founded.
    local short = redis.call('PTTL', KEYS[3]) + m.lost
    if short > 8e12 and short <= 9e12 then return m, short end
  end
  use('loss').bring_back(m)
  return m, use('loss').history(m)
end

-- The marker: what this node knows about when it last lost data.
--   nonce    changes with every loss; founding compares it
--   id       the server's run, and its replication history if it was ever promoted
--   repl     master_replid, and evicted  evicted_keys, as last seen
--   started  when this server began to serve, at the latest
--   lost     when data was last lost or the node was founded; a node without it is blank
--   why      the kind of loss; empty if founded
--   back     when it came back from a restart or failover; 0 if it has not
--   charter  the nonces of the nodes that were founded together
local STATE = KEYS[1]
local FIELDS = { 'nonce', 'id', 'repl', 'evicted', 'started', 'lost', 'why', 'back', 'charter' }
local clock, whole = use('clock'), use('whole')
local marker = {}

-- INFO as text, and whether it was read here. ARGV[1] is 'none', or what the client read outside.
local function info()
  if ARGV[1] == 'none' then return '', false end
  local text = ''
  for _, section in ipairs({ 'server', 'replication', 'stats' }) do
    local part = redis.pcall('INFO', section)
    if type(part) ~= 'string' then return ARGV[1], false end
    text = text .. part
  end
  return text, true
end

local function read_server()
  local text, inside = info()
  -- A plain search is many times as fast as one for a pattern.
  local function field(name)
    local _, colon = string.find(text, '\n' .. name .. ':', 1, true)
    return colon and string.match(text, '^%w+', colon + 1)
  end
  local run, repl = field('run_id'), field('master_replid')
  if not run and not repl then return nil, false end
  if field('role') == 'slave' then error('READONLY this server is a replica', 0) end
  -- A promoted replica has a long uptime, which says nothing about when it took over.
  local promoted = string.find(field('master_replid2') or '', '[^0]') ~= nil
  -- The uptime is rounded, and can be almost a second too long.
  local seconds = promoted and 0 or math.max(0, tonumber(field('uptime_in_seconds') or '0') - 1)
  return {
    id = string.sub(run or repl, 1, 20) .. (promoted and '+' .. string.sub(repl, 1, 20) or ''),
    repl = repl or '',
    evicted = field('evicted_keys') or '0',
    promoted = promoted,
    up_ms = seconds * 1000.0,
  }, inside
end

-- The salt tells apart the voters that share one server of a cluster.
function marker.renew_nonce(m, salt)
  m.nonce = (m.id or '') .. '.' .. salt .. '.' .. whole(clock.now())
  m.changed = true
end

-- An earlier loss may be the later one by this server's clock, but none lies in the future.
local function latest(stored, moment)
  return whole(math.min(clock.now(), math.max(tonumber(stored or '0'), moment)))
end

-- The stored marker, brought up to date with what the server says of itself. Writes nothing.
-- The client may pass an id, and for how long it has known the server by it.
function marker.read(known_id, known_ms)
  local m, values = {}, redis.call('HMGET', STATE, unpack(FIELDS))
  for i, name in ipairs(FIELDS) do m[name] = values[i] or nil end
  local server, inside = read_server()
  m.server, m.inside = server, inside
  if not server then return m end
  if server.id == known_id then server.up_ms = math.max(server.up_ms, known_ms) end

  local now, moved = clock.now(), server.id ~= m.id
  local evicted = server.evicted ~= (moved and '0' or m.evicted)
  m.changed = moved or evicted or server.repl ~= m.repl
  m.id, m.repl, m.evicted = server.id, server.repl, server.evicted
  if moved then m.started = whole(now - server.up_ms) end
  if (moved or evicted) and m.nonce then
    marker.renew_nonce(m, string.match(m.nonce, '%.(.*)%.'))
  end
  if moved and m.lost then
    m.lost, m.back = latest(m.lost, now - server.up_ms), latest(m.back, now - server.up_ms)
    m.why = server.promoted and 'failover' or 'restart'
  end
  if evicted and m.lost then m.lost, m.why = whole(now), 'eviction' end
  return m
end

function marker.save(m)
  if not m.changed then return end
  local pairs_to_set = {}
  for _, name in ipairs(FIELDS) do
    if m[name] then
      table.insert(pairs_to_set, name)
      table.insert(pairs_to_set, m[name])
    end
  end
  redis.call('HSET', STATE, unpack(pairs_to_set))
end

-- What a reply starts with. The client works out the ages.
function marker.standing(m) return { m.lost or '', m.why or '', m.back or '', clock.left() } end

function marker.refresh()
  local m = marker.read()
  marker.save(m)
  return marker.standing(m)
end

return marker

-- Detects a restart, a failover or an eviction, by comparing the marker with INFO. ARGV[1] says how
-- to get INFO: empty to call it here, 'none' if it is denied, or else it is what the client read.
local STATE, clock, whole = KEYS[1], use('clock'), use('whole')
local FIELDS = { 'nonce', 'id', 'started', 'charter', 'lost', 'why', 'back', 'repl', 'evicted' }
local loss = {}

local function read_info()
  if ARGV[1] ~= '' then return ARGV[1] end
  local text = ''
  for _, section in ipairs({ 'server', 'replication', 'stats' }) do
    local part = redis.pcall('INFO', section)
    if type(part) ~= 'string' then return '' end
    text = text .. part
  end
  return text
end

-- What the server says of itself, or nil if it says too little to be recognised.
local function read_server()
  local text = read_info()
  -- A plain search is many times as fast as one for a pattern.
  local function field(name)
    local _, colon = string.find(text, '\n' .. name .. ':', 1, true)
    return colon and string.match(text, '^%w+', colon + 1)
  end
  local run, repl = field('run_id'), field('master_replid')
  if not run and not repl then return nil end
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
  }
end

-- The salt tells apart the voters that share one server of a cluster.
function loss.renew_nonce(m, salt)
  m.nonce, m.changed = (m.id or '') .. '.' .. salt .. '.' .. whole(clock.now()), true
end

-- An earlier loss may be the later one by this server's clock, but none lies in the future.
local function latest(stored, moment)
  return whole(math.min(clock.now(), math.max(tonumber(stored or '0'), moment)))
end

-- Brings the marker `m` up to date, and sets `m.changed` if it was not. Writes nothing. `known` is
-- a server id, and for how long the client has known the server by it.
function loss.detect(m, known)
  m.nonce, m.id, m.started, m.charter = unpack(redis.call('HMGET', STATE, unpack(FIELDS, 1, 4)))
  local server = read_server()
  m.server = server
  if not server then return end
  if known and known.id == server.id then server.up_ms = math.max(server.up_ms, known.ms) end

  local now, replaced = clock.now(), server.id ~= m.id
  local evicted = server.evicted ~= (replaced and '0' or m.evicted)
  m.changed = replaced or evicted or server.repl ~= m.repl
  m.id, m.repl, m.evicted = server.id, server.repl, server.evicted
  if replaced then m.started = whole(now - server.up_ms) end
  if (replaced or evicted) and m.nonce then
    loss.renew_nonce(m, string.match(m.nonce, '%.(.*)%.'))
  end
  if replaced and m.lost then
    m.lost, m.back = latest(m.lost, now - server.up_ms), latest(m.back, now - server.up_ms)
    m.why = server.promoted and 'failover' or 'restart'
  end
  if evicted and m.lost then m.lost, m.why = whole(now), 'eviction' end
end

-- The client works out the ages from this.
function loss.history(m) return { m.lost or '', m.why or '', m.back or '', clock.left() } end

function loss.record(m)
  local writes = {}
  for _, name in ipairs(FIELDS) do
    if m[name] then
      table.insert(writes, name)
      table.insert(writes, m[name])
    end
  end
  redis.call('HSET', STATE, unpack(writes))
end

return loss

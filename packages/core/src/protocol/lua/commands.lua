-- The general path of a batch: any verb, on any kind of lock.
local KEYS, ARGV, verbs, commands = KEYS, ARGV, use('verbs'), {}

-- Reads the command whose keys and arguments start there. Its arguments are a header, which is empty
-- if it is the same as the last one; the value; the value that it replaces, if any; and each key's
-- slot. Returns the command, where the next one's keys start, and where its own token buckets do.
local op
function commands.read(key, arg)
  if ARGV[arg] ~= '' then
    local verb, kind, count, ttl, limit, buckets, rank, place =
      string.match(ARGV[arg], '^(%a+) (%a+) (%d+) (%d+) (%d+) (%d+) (%d+) (%S*)$')
    op = {
      storage = use(kind == 'exclusive' and 'exclusive' or 'shares'),
      verb = verb, kind = kind, ttl = ttl, ttl_ms = tonumber(ttl), limit = tonumber(limit),
      count = tonumber(count), buckets = tonumber(buckets), rank = tonumber(rank), place = place,
      keys = {}, slots = {},
    }
  end
  op.value, arg = ARGV[arg + 1], arg + 2
  if op.verb == 'transfer' or op.verb == 'resume' then op.from, arg = ARGV[arg], arg + 1 end
  for i = 1, op.count do
    op.keys[i] = KEYS[key + i - 1]
    if op.limit > 0 then op.slots[i], arg = ARGV[arg], arg + 1 end
  end
  op.first_bucket = arg
  return op, key + op.count, arg
end

function commands.failure(problem)
  return { 'error', type(problem) == 'table' and problem.err or tostring(problem) }
end

-- Returns the refusal, if any. `unfit` is the one for every vote of a voter that may not vote.
function commands.run(op, lined, unfit)
  if unfit and (op.verb == 'resume' or op.verb == 'storeToken') then return unfit end
  -- A recovering voter still says who is in the way of a lock.
  if unfit and op.verb == 'acquire' and unfit[1] ~= 'recovering' then return unfit end
  op.lined, op.unfit = lined, unfit
  -- One bad key fails only its own command.
  local ok, result = pcall(verbs[op.verb], op)
  return not ok and commands.failure(result) or result
end

-- Runs a plain acquire that the fast path could not grant.
function commands.retry_plain(key, value, ttl, place, lined, unfit)
  local rank, id = string.match(place, '^(%d*) ?(%S*)')
  return commands.run({
    storage = use('exclusive'), verb = 'acquire', kind = 'exclusive', ttl = ttl, value = value,
    keys = { key }, slots = {}, rank = tonumber(rank) or 0, place = id,
  }, lined, unfit)
end

return commands

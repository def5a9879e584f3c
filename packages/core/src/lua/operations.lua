-- The general path of a batch: any verb, on any kind of lock.
local KEYS, ARGV, verbs, operations = KEYS, ARGV, use('verbs'), {}

-- Reads the operation whose keys and arguments start there: a header, which is empty if it is the
-- last one's; the value; the value that it replaces; and each key's slot. Returns it, where the
-- next one's keys start, and where its own token buckets do. The table is used again for the next.
local op
function operations.read(next_key, next_arg)
  if ARGV[next_arg] ~= '' then
    local verb, kind, count, ttl, limit, buckets, rank, place =
      string.match(ARGV[next_arg], '^(%a+) (%a+) (%d+) (%d+) (%d+) (%d+) (%d+) (%S*)$')
    op = {
      module = use(kind == 'exclusive' and 'exclusive' or 'shares'),
      verb = verb, kind = kind, ttl = ttl, ttl_ms = tonumber(ttl), limit = tonumber(limit),
      count = tonumber(count), buckets = tonumber(buckets), rank = tonumber(rank), place = place,
      keys = {}, slots = {},
    }
  end
  op.value, next_arg = ARGV[next_arg + 1], next_arg + 2
  if op.verb == 'move' or op.verb == 'resume' then
    op.from, next_arg = ARGV[next_arg], next_arg + 1
  end
  for i = 1, op.count do
    op.keys[i] = KEYS[next_key + i - 1]
    if op.limit > 0 then op.slots[i], next_arg = ARGV[next_arg], next_arg + 1 end
  end
  op.bucket = op.buckets > 0 and ARGV[next_arg]
  return op, next_key + op.count, next_arg
end

function operations.failure(problem)
  return { 'error', type(problem) == 'table' and problem.err or tostring(problem) }
end

-- Returns the refusal, if any. `unfit` is the one for every vote of a node that may not vote.
function operations.perform(op, lined, unfit)
  if unfit and (op.verb == 'take' or op.verb == 'bid' or op.verb == 'resume') then return unfit end
  op.lined = lined
  -- One bad key fails only its own operation.
  local ok, result = pcall(verbs[op.verb], op)
  return not ok and operations.failure(result) or result
end

-- A plain acquire that the short path could not grant.
function operations.take(key, value, ttl, place, lined, unfit)
  local rank, id = string.match(place, '^(%d*) ?(%S*)')
  return operations.perform({
    module = use('exclusive'), verb = 'take', kind = 'exclusive', ttl = ttl, value = value,
    keys = { key }, slots = {}, rank = tonumber(rank) or 0, place = id,
  }, lined, unfit)
end

return operations

-- The general path of a batch: any verb, on any kind of lock.
local operations = {}

-- The operation whose keys and arguments start there, and where the next one's do.
function operations.read(next_key, next_arg)
  local verb, kind, count, ttl, limit, slots, rank, place, buckets =
    string.match(ARGV[next_arg], '^(%a+) (%a+) (%d+) (%d+) (%d+) (%S*) (%d+) (%S*) (%S*)$')
  local op = {
    verb = verb, kind = kind, ttl = ttl, limit = tonumber(limit), slots = {},
    rank = tonumber(rank), place = place, buckets = buckets, value = ARGV[next_arg + 1],
    keys = { unpack(KEYS, next_key, next_key + tonumber(count) - 1) },
    from = (verb == 'move' or verb == 'resume') and ARGV[next_arg + 2],
  }
  for slot in string.gmatch(slots, '%d+') do op.slots[#op.slots + 1] = slot end
  return op, next_key + #op.keys, next_arg + (op.from and 3 or 2)
end

function operations.failure(problem)
  return { 'error', type(problem) == 'table' and problem.err or tostring(problem) }
end

-- Returns the refusal, if any. `unfit` is the one for every vote of a node that may not vote.
function operations.perform(op, lined, unfit)
  if unfit and (op.verb == 'take' or op.verb == 'resume') then return unfit end
  op.lined = lined
  -- One bad key fails only its own operation.
  local ok, result = pcall(use('verbs')[op.verb], op)
  return not ok and operations.failure(result) or result
end

-- A plain acquire that the short path could not grant.
function operations.take(key, value, ttl, place, lined, unfit)
  local rank, id = string.match(place, '^(%d*) ?(%S*)')
  return operations.perform({
    verb = 'take', kind = 'exclusive', ttl = ttl, slots = {}, rank = tonumber(rank) or 0, place = id,
    value = value, keys = { key },
  }, lined, unfit)
end

return operations

-- The token marks: for each bucket of names, the highest token that was proposed with a grant.
-- `high` is the highest of them all, so the marks need reading only if that reaches this batch's.
return function(high)
  local STATE, lowest, top = KEYS[1], 0 + ARGV[2], ARGV[3]
  -- Each bucket to raise, then its new mark. Four items spare a lone lock the growing of the list.
  local writes, size = { '', '', '', '' }, 0
  local granted_to = 0 + high >= lowest and {}

  -- Reports each mark that reaches the proposed tokens, and keeps those that are above them all.
  local function compare(reply)
    local buckets = {}
    for i = 1, #granted_to do buckets[i] = writes[2 * i - 1] end
    size = 0
    for i, stored in ipairs(call_on('HMGET', STATE, buckets, 1, #buckets)) do
      local mark = 0 + (stored or 0)
      if mark >= lowest then reply[#reply + 1] = { granted_to[i], 'mark', stored } end
      if mark < 0 + top then writes[size + 1], size = buckets[i], size + 2 end
    end
  end

  return {
    -- Notes that the command at `index` was granted a name in this bucket.
    add = function(index, bucket)
      writes[size + 1], writes[size + 2], size = bucket, top, size + 2
      if granted_to then granted_to[#granted_to + 1] = index end
    end,

    store = function(reply)
      if size == 0 then return end
      if granted_to then compare(reply) end
      if 0 + high < 0 + top then writes[size + 1], writes[size + 2], size = 'high', top, size + 2 end
      call_on('HSET', STATE, writes, 1, size)
    end,
  }
end

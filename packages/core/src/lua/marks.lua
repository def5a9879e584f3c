-- Marks are only ever raised. Reports each one that reaches the proposed tokens, and takes those
-- that are high enough already out of `raise`. Returns how much of that list is left.
return function(raise, granted_to, reply)
  local lowest, highest, buckets, size = tonumber(ARGV[2]), tonumber(ARGV[3]), {}, 0
  for i = 1, #granted_to do buckets[i] = raise[2 * i - 1] end
  for i, stored in ipairs(redis.call('HMGET', KEYS[1], unpack(buckets))) do
    local mark = stored and tonumber(stored) or 0
    if mark >= lowest then reply[#reply + 1] = { granted_to[i], 'mark', stored } end
    if mark < highest then raise[size + 1], size = buckets[i], size + 2 end
  end
  return size
end

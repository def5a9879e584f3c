-- Grants an exclusive lock if its key is free. Returns whether it did, and any error of the server's.
local try = redis.pcall
return function(key, value, ttl)
  local reply = try('SET', key, value, 'NX', 'PX', ttl)
  return reply and reply.ok, reply and reply.err
end

-- Reports the server's time in ms (0 if denied), the commands that locks use and this user may not
-- run (servers before Redis 7 cannot say), and why no vote would be stored, if so. Writes nothing.
local key, denied = KEYS[1], {}
local USED = {
  { 'DEL', key }, { 'EXISTS', key }, { 'MGET', key }, { 'SET', key, '' }, { 'PTTL', key },
  { 'PEXPIRE', key, '1' }, { 'PEXPIREAT', key, '1' },
  { 'HDEL', key, '' }, { 'HGET', key, '' }, { 'HMGET', key, '' }, { 'HSET', key, '', '' },
  { 'HRANDFIELD', key },
  { 'ZADD', key, '1', '' }, { 'ZRANGE', key, '0', '0' }, { 'ZREM', key, '' },
  { 'ZREMRANGEBYSCORE', key, '0', '0' }, { 'ZSCORE', key, '' },
  { 'PUBLISH', ARGV[2], '' }, { 'SUBSCRIBE', ARGV[2] },
}
for _, command in ipairs(USED) do
  local known, allowed = pcall(function() return redis.acl_check_cmd(unpack(command)) end)
  if known and not allowed then denied[#denied + 1], denied[command[1]] = command[1], true end
end

-- A server that would run this SET finds that its options exclude each other.
local refusal = redis.pcall('SET', key, '', 'NX', 'XX')
refusal = not string.find(refusal.err, 'syntax') and refusal.err
  or (denied.EXISTS or denied.HSET) and 'NOPERM this user may not run EXISTS or HSET' or ''

local time = redis.pcall('TIME')
local now = time[1] and tonumber(time[1]) * 1000.0 + math.floor(tonumber(time[2]) / 1000)
return { now or use('clock').now(0), denied, refusal }

-- The two sections of INFO that change with every restart, failover and eviction. ARGV[1] says how
-- to get them: it is empty if a script may call INFO, 'none' if not, or else what the client read.
if ARGV[1] ~= '' then return ARGV[1] end
-- From Redis 7, the first to name its version, one call takes both.
local both = redis.REDIS_VERSION and redis.pcall('INFO', 'replication', 'stats')
if type(both) == 'string' then return both end
local replication, stats = redis.pcall('INFO', 'replication'), redis.pcall('INFO', 'stats')
return (replication.err or stats.err) and 'none' or replication .. stats

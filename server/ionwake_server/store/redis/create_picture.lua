-- One picture of a table that is being made. Like its log, the album expires unless create.lua ends the job.
local album = KEYS[3]

redis.call('HSET', album, ARGV[1], ARGV[2])
redis.call('EXPIRE', album, 600)

-- What a process that has reached `seq` and `version` is missing, at one instant.
-- The entries start with the one that it already has, so that it can tell if the log was replaced.
local log, record = KEYS[1], KEYS[2]
local seq, known_version, command, count, replicas = tonumber(ARGV[1]), ARGV[2], ARGV[3], ARGV[4], ARGV[5]

local version, first_seq = unpack(redis.call('HMGET', record, 'version', command))
if not version then
  return false
end
local length = redis.call('XLEN', log)
local access = version ~= known_version and redis.call('HGET', record, 'access')
local entries = page(log, seq, math.min(length, math.max(seq, 1) + count - 1), seq)

-- WAIT covers only this connection's writes. With this one it also covers all that was just read,
-- so nobody is shown an entry that a failover could still take back.
if replicas ~= '0' and (length > seq or first_seq or access) then
  redis.pcall('HSET', record, 'version', version)
end
return {length, version, access, first_seq, entries}

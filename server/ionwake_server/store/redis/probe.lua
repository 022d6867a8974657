#!lua
-- Writes nothing, so costs no sync. But the line above declares that it might, so Redis refuses it whenever
-- it would refuse a write: on a replica, out of memory, with a failing disk, or short of replicas.
-- Returns 1 if this user may also wake the other processes.
local log, record, publish = ARGV[1], ARGV[2], ARGV[3]

if not (redis.acl_check_cmd('XADD', log, '*', 'entry', '') and redis.acl_check_cmd('HSET', record, 'access', '')) then
  return redis.error_reply('NOPERM this user may not write to ' .. log)
end
return redis.acl_check_cmd(publish, log, '') and 1 or 0

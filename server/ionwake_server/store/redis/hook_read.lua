-- A table's hook, the length of its log, and the time.
local log, record, hook = KEYS[1], KEYS[2], KEYS[3]

local stored = redis.call('HGET', hook, 'record')
if not stored or redis.call('HEXISTS', record, 'version') == 0 then
  return false
end
return {stored, redis.call('XLEN', log), redis.call('TIME')}

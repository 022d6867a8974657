-- Replace a table's hook if it is as the caller last saw it. An empty string stands for none.
local log, record, hook = KEYS[1], KEYS[2], KEYS[3]
local old, new, cursor, publish = ARGV[1], ARGV[2], ARGV[3], ARGV[4]

local stored = redis.call('HGET', hook, 'record') or ''
if redis.call('HEXISTS', record, 'version') == 0 or (stored ~= old and stored ~= new) then
  return 0
end

-- A repeat writes again, so that its answer too waits for a replica.
if new == '' then
  redis.call('DEL', hook)
else
  redis.call('HSET', hook, 'record', new, 'cursor', cursor)
end
if publish ~= '' then
  redis.pcall(publish, log, redis.call('XLEN', log) .. ' ' .. redis.call('HINCRBY', record, 'version', 1))
end
return 1

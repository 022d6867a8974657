-- Write one page of a new table's log. The table exists only once the last page brings its access record,
-- and until then the log expires by itself, so a server that dies midway leaves nothing behind.
local log, record = KEYS[1], KEYS[2]
local seq, access = tonumber(ARGV[1]), ARGV[2]

if redis.call('XLEN', log) ~= seq or redis.call('EXISTS', record) == 1 then
  return 0
end
for index = 3, #ARGV - 1 do
  seq = seq + 1
  redis.call('XADD', log, seq .. '-0', 'entry', ARGV[index])
end
if access == '' then
  redis.call('EXPIRE', log, 600)
else
  redis.call('HSET', record, 'access', access, 'version', 1)
  redis.call('PERSIST', log)
end
return 1

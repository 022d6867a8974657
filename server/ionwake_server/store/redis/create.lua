-- Write one page of a new table's log. The table exists only once the last page brings its access record,
-- and until then the log expires by itself, so a server that dies midway leaves nothing behind.
local log, record, album = KEYS[1], KEYS[2], KEYS[3]
local seq, access, pictures, uploads = tonumber(ARGV[1]), ARGV[2], tonumber(ARGV[3]), ARGV[4]

if redis.call('XLEN', log) ~= seq or redis.call('HLEN', album) ~= pictures or redis.call('EXISTS', record) == 1 then
  return 0
end
for index = 5, #ARGV - 1 do
  seq = seq + 1
  redis.call('XADD', log, seq .. '-0', 'entry', ARGV[index])
end
if access == '' then
  redis.call('EXPIRE', log, 600)
  redis.call('EXPIRE', album, 600)
else
  redis.call('HSET', record, 'access', access, 'version', 1)
  redis.call('PERSIST', log)
  if pictures > 0 then
    redis.call('HSET', album, 'uploads', uploads, 'version', 1)
    redis.call('PERSIST', album)
  end
end
return 1

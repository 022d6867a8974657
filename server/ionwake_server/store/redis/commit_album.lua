-- Add a picture, drop others, or both. Returns 1, or 0 if the caller must catch up and think again.
local log, record, album = KEYS[1], KEYS[2], KEYS[3]
local version, seq, uploads, id, data = ARGV[1], tonumber(ARGV[2]), ARGV[3], ARGV[4], ARGV[5]
local first_dropped, last_dropped = 6, #ARGV - 1

-- An upload that ends after its table was deleted must leave nothing behind.
if redis.call('EXISTS', record) == 0 or (redis.call('HGET', album, 'version') or '0') ~= version then
  return 0
end
if last_dropped >= first_dropped and redis.call('XLEN', log) ~= seq then
  return 0
end

-- A full Redis refuses only a script's first write, so that must be the one that needs room.
if id ~= '' then
  redis.call('HSET', album, id, data)
end
for index = first_dropped, last_dropped do
  redis.call('HDEL', album, ARGV[index])
end
redis.call('HSET', album, 'uploads', uploads, 'version', version + 1)
return 1

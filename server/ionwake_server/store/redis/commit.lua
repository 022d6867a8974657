-- Add one entry, change who has access, or both. Returns 1, or 0 if the caller must catch up and think again.
-- Lua does not roll back, so every check comes before the first write.
local log, record = KEYS[1], KEYS[2]
local seq, version, command, entry, access, publish = tonumber(ARGV[1]), ARGV[2], ARGV[3], ARGV[4], ARGV[5], ARGV[6]

-- XADD alone would accept a gap. The version keeps a key that was just revoked from writing.
if redis.call('XLEN', log) ~= seq or redis.call('HGET', record, 'version') ~= version then
  return 0
end
if command ~= '' and redis.call('HEXISTS', record, command) == 1 then
  return 0
end

if entry ~= '' then
  seq = seq + 1
  redis.call('XADD', log, seq .. '-0', 'entry', entry)
  if command ~= '' then
    redis.call('HSET', record, command, seq)
  end
end
if access ~= '' then
  version = version + 1
  redis.call('HSET', record, 'access', access, 'version', version)
end
-- The write stands whether or not this user may publish. Other processes also look by the clock.
redis.pcall(publish, log, seq .. ' ' .. version)
return 1

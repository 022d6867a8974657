-- Count a batch of votes. Returns 1 or 0 for each, or nothing if the caller must catch up and try again.
local log, box, seal = KEYS[1], KEYS[2], KEYS[3]
local poll, seq, in_all, for_an_address, seconds = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4]), ARGV[5]

-- The entry that the caller has not seen may have closed the poll.
if redis.call('XLEN', log) ~= seq or redis.call('EXISTS', seal) == 1 then
  return false
end
if redis.call('HGET', box, 'poll') ~= poll then
  redis.call('UNLINK', box)
  redis.call('HSET', box, 'poll', poll)
end
redis.call('EXPIRE', box, seconds)

local voters, tally = unpack(redis.call('HMGET', box, 'voters', 'tally'))
voters, tally = tonumber(voters or 0), cjson.decode(tally or '{}')
local counted = {}
-- The last argument of every script is the number of replicas.
for index = 6, #ARGV - 1, 3 do
  local voter, address, choice = 'voter:' .. ARGV[index], 'address:' .. ARGV[index + 1], ARGV[index + 2]
  local last, from_address = unpack(redis.call('HMGET', box, voter, address))
  local counts = last or (voters < in_all and tonumber(from_address or 0) < for_an_address)
  if last then
    tally[last] = tally[last] - 1
  elseif counts then
    voters = voters + 1
    redis.call('HINCRBY', box, address, 1)
  end
  if counts then
    tally[choice] = (tally[choice] or 0) + 1
    redis.call('HSET', box, voter, choice)
  end
  counted[#counted + 1] = counts and 1 or 0
end
redis.call('HSET', box, 'voters', voters, 'tally', cjson.encode(tally))
return counted

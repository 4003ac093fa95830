-- Claims the records that are due, and returns their IDs.
local gameTime, limit, lease = ARGV[1], ARGV[2], tonumber(ARGV[3])
local time = now()

for _, id in ipairs(call('ZRANGEBYSCORE', DUE, CLAIMED, CLAIMED + time, 'LIMIT', 0, 1000)) do
  local due = redis.pcall('HGET', RECORD .. id, 'd')
  if type(due) == 'string' and tonumber(due) then
    call('ZADD', DUE, due, id)
  else -- deleted or damaged by something else
    call('ZREM', DUE, id)
  end
end

local ids = call('ZRANGEBYSCORE', DUE, '-inf', gameTime, 'LIMIT', 0, limit)
local score, claims = string.format('%.0f', CLAIMED + time + lease), {}
for i, id in ipairs(ids) do
  claims[2 * i - 1], claims[2 * i] = score, id
end
if #ids > 0 then
  call('ZADD', DUE, unpack(claims))
end
return ids

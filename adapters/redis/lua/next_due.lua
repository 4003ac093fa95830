-- Returns the earliest due time that is not under a lease, and the earliest of all.
local function earlier(a, b)
  return a and b and math.min(a, b) or a or b
end

local _, free = first(DUE)
if free and free >= CLAIMED then
  free = nil
end
local oldest, time = free, now()
local claims = call('ZRANGEBYSCORE', DUE, CLAIMED, '+inf', 'WITHSCORES', 'LIMIT', 0, 1000)
for i = 1, #claims, 2 do
  local due = redis.pcall('HGET', RECORD .. claims[i], 'd')
  due = type(due) == 'string' and tonumber(due) or nil
  oldest = earlier(oldest, due)
  if tonumber(claims[i + 1]) <= CLAIMED + time then
    free = earlier(free, due)
  end
end
return {free and string.format('%.0f', free) or '', oldest and string.format('%.0f', oldest) or ''}

-- Ends a queue's lease with an outcome. It returns nil if the lease has passed on.
local to, token, seq, done, memo = ARGV[1], ARGV[2], ARGV[3], ARGV[4] == '1', ARGV[5]
local wait, unlessUrgent, park, moveTo = tonumber(ARGV[6]), ARGV[7] == '1', ARGV[8] == '1', ARGV[9]
local replacement, firstAlsoDone = ARGV[10], 11
local queue, box = P .. 'queue:' .. to, P .. 'box:' .. to

local function move()
  local newQueue, newBox = P .. 'queue:' .. moveTo, P .. 'box:' .. moveTo
  local urgent = tonumber(call('HGET', box, 'urgent') or 0)
  local wasEmpty = call('ZCARD', newQueue) == 0
  call('ZUNIONSTORE', newQueue, 2, newQueue, queue)
  call('UNLINK', queue, box)
  if not isUrgent(moveTo, urgent) then
    call('HSET', newBox, 'urgent', urgent)
  end
  if memo ~= '' then
    call('HSETNX', newBox, 'memo', memo)
  end
  reopen(moveTo)
  if wasEmpty then file(moveTo) else refile(moveTo, true) end
end

if call('HGET', box, 'lease') ~= token then
  return false
end
call('ZREM', HELD, to)
local reopened = call('HDEL', box, 'reopened') == 1
call('HDEL', box, 'lease', 'memo')
if memo ~= '' then
  call('HSET', box, 'memo', memo)
end
if done then
  call('ZREMRANGEBYSCORE', queue, seq, seq)
elseif replacement ~= '' and call('ZREMRANGEBYSCORE', queue, seq, seq) == 1 then
  call('ZADD', queue, seq, replacement)
end
for i = firstAlsoDone, #ARGV do
  call('ZREMRANGEBYSCORE', queue, ARGV[i], ARGV[i])
end

local letter, head = first(queue)
if not letter then
  call('HDEL', box, 'urgent')
elseif moveTo ~= '' then
  move()
elseif park and not reopened then
  call('HSET', box, 'parked', 1)
elseif wait > 0 and not (unlessUrgent and isUrgent(to, head)) then
  -- The extra millisecond makes up for the part of one that now leaves out.
  call('ZADD', unlessUrgent and LINED or HELD, now() + wait + 1, to)
else
  file(to)
end
return 1

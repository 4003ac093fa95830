-- Ends a queue's lease with an outcome. It returns nil if the lease has been lost.
local to, token, seq, done, state = ARGV[1], ARGV[2], ARGV[3], ARGV[4] == '1', ARGV[5]
local wait, unlessUrgent, park, moveTo = tonumber(ARGV[6]), ARGV[7] == '1', ARGV[8] == '1', ARGV[9]
local replacement, firstAlsoDone = ARGV[10], 11
local queue, meta = QUEUE .. to, META .. to

local function move()
  local newQueue, newMeta = QUEUE .. moveTo, META .. moveTo
  local urgent = tonumber(call('HGET', meta, 'urgent') or 0)
  local wasEmpty = call('ZCARD', newQueue) == 0
  call('ZUNIONSTORE', newQueue, 2, newQueue, queue)
  call('UNLINK', queue, meta)
  if not isUrgent(moveTo, urgent) then
    call('HSET', newMeta, 'urgent', urgent)
  end
  if state ~= '' then
    call('HSETNX', newMeta, 'memo', state)
  end
  reopen(moveTo)
  if wasEmpty then markReady(moveTo) else updateReady(moveTo, true) end
end

if call('HGET', meta, 'lease') ~= token then
  return false
end
call('ZREM', LOCKED, to)
local reopened = call('HDEL', meta, 'reopened') == 1
call('HDEL', meta, 'lease', 'memo')
if state ~= '' then
  call('HSET', meta, 'memo', state)
end
if done then
  call('ZREMRANGEBYSCORE', queue, seq, seq)
elseif replacement ~= '' then
  local removed = call('ZREMRANGEBYSCORE', queue, seq, seq)
  if removed == 1 then -- a later edit may have superseded it
    call('ZADD', queue, seq, replacement)
  end
end
for i = firstAlsoDone, #ARGV do
  call('ZREMRANGEBYSCORE', queue, ARGV[i], ARGV[i])
end

local message, head = first(queue)
if not message then
  call('HDEL', meta, 'urgent')
elseif moveTo ~= '' then
  move()
elseif park and not reopened then
  call('HSET', meta, 'parked', 1)
elseif wait > 0 and not (unlessUrgent and isUrgent(to, head)) then
  -- The extra millisecond makes up for the part of one that now leaves out.
  call('ZADD', unlessUrgent and THROTTLED or LOCKED, now() + wait + 1, to)
else
  markReady(to)
end
return 1

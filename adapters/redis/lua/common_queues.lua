local function isUrgent(to, head)
  return tonumber(call('HGET', META .. to, 'urgent') or 0) >= head
end

-- markReady puts a queue that is in none of the four sets among the ready ones.
local function markReady(to)
  local message, head = first(QUEUE .. to)
  if message then
    call('ZADD', isUrgent(to, head) and URGENT or ROUTINE, head, to)
  end
end

-- updateReady is for a queue whose messages have changed. It leaves one that is locked alone.
local function updateReady(to, urgent)
  local removed = call('ZREM', ROUTINE, to) == 1 or call('ZREM', URGENT, to) == 1
    or urgent and call('ZREM', THROTTLED, to) == 1
  if removed then
    markReady(to)
  end
end

local function reopen(to)
  local meta = META .. to
  local wasParked = call('HDEL', meta, 'parked') == 1
  if wasParked then
    markReady(to)
  elseif call('HEXISTS', meta, 'lease') == 1 then
    call('HSET', meta, 'reopened', 1)
  end
end


-- Leases a ready queue, or returns how long until a wait ends. It writes
-- nothing when idle. Like the other outbox scripts it begins with a removal,
-- which a Redis that is out of memory still allows.
local urgentFirst, lease, token = ARGV[1] == '1', tonumber(ARGV[2]), ARGV[3]
local time = now()

for _, set in ipairs({LOCKED, THROTTLED}) do
  for _, to in ipairs(call('ZRANGEBYSCORE', set, '-inf', time, 'LIMIT', 0, 200)) do
    call('ZREM', set, to)
    call('HDEL', META .. to, 'lease', 'reopened')
    markReady(to)
  end
end

local set, to, head = URGENT, first(URGENT)
if not (to and urgentFirst) then
  local other, otherHead = first(ROUTINE)
  if other and not (to and head < otherHead) then
    set, to = ROUTINE, other
  end
end
if not to then
  local _, locked = first(LOCKED)
  local _, throttled = first(THROTTLED)
  local soonest = math.min(locked or math.huge, throttled or math.huge)
  return {string.format('%.0f', (locked or throttled) and math.max(1, soonest - time) or 0)}
end

call('ZREM', set, to)
local message, seq = first(QUEUE .. to)
if not message then -- deleted by something else
  return {'1'}
end
local meta = META .. to
call('HSET', meta, 'lease', token)
call('ZADD', LOCKED, time + lease, to)
return {
  to, message, string.format('%.0f', seq), set == URGENT and '1' or '0', call('HGET', meta, 'memo') or '',
  call('ZCARD', QUEUE .. to) > 1 and '1' or '0',
}

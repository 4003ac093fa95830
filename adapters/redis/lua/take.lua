-- Leases a ready queue, or returns how long until a wait ends. It writes
-- nothing when idle. Like the other outbox scripts it begins with a removal,
-- which a Redis that is out of memory still allows.
local urgentFirst, lease, token = ARGV[1] == '1', tonumber(ARGV[2]), ARGV[3]
local time = now()

for _, set in ipairs({HELD, LINED}) do
  for _, to in ipairs(call('ZRANGEBYSCORE', set, '-inf', time, 'LIMIT', 0, 200)) do
    call('ZREM', set, to)
    call('HDEL', P .. 'box:' .. to, 'lease', 'reopened')
    file(to)
  end
end

local lane, to, head = URGENT, first(URGENT)
if not (to and urgentFirst) then
  local other, otherHead = first(ROUTINE)
  if other and not (to and head < otherHead) then
    lane, to = ROUTINE, other
  end
end
if not to then
  local _, held = first(HELD)
  local _, lined = first(LINED)
  local soonest = math.min(held or math.huge, lined or math.huge)
  return {string.format('%.0f', (held or lined) and math.max(1, soonest - time) or 0)}
end

call('ZREM', lane, to)
local letter, seq = first(P .. 'queue:' .. to)
if not letter then -- deleted by another hand
  return {'1'}
end
local box = P .. 'box:' .. to
call('HSET', box, 'lease', token)
call('ZADD', HELD, time + lease, to)
return {
  to, letter, string.format('%.0f', seq), lane == URGENT and '1' or '0', call('HGET', box, 'memo') or '',
  call('ZCARD', P .. 'queue:' .. to) > 1 and '1' or '0',
}

-- Extends a queue's lease, and returns whether it was reopened, or nil if the lease has been lost.
local to, token, lease = ARGV[1], ARGV[2], tonumber(ARGV[3])
local meta = META .. to
if call('HGET', meta, 'lease') ~= token then
  return false
end
call('ZREM', LOCKED, to)
call('ZADD', LOCKED, now() + lease, to)
return call('HEXISTS', meta, 'reopened')

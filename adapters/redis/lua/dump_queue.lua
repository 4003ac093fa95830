-- Returns the memo, urgent and parked fields of the queue ARGV[1], and then each message and its sequence number.
local meta = call('HMGET', META .. ARGV[1], 'memo', 'urgent', 'parked')
local reply = {meta[1] or '', meta[2] or '', meta[3] or ''}
for _, item in ipairs(call('ZRANGE', QUEUE .. ARGV[1], 0, -1, 'WITHSCORES')) do
  reply[#reply + 1] = item
end
return reply

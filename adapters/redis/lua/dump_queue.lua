-- Returns the memo, urgent and parked fields of the queue ARGV[1], and then each letter and its sequence number.
local box = call('HMGET', P .. 'box:' .. ARGV[1], 'memo', 'urgent', 'parked')
local reply = {box[1] or '', box[2] or '', box[3] or ''}
for _, item in ipairs(call('ZRANGE', P .. 'queue:' .. ARGV[1], 0, -1, 'WITHSCORES')) do
  reply[#reply + 1] = item
end
return reply

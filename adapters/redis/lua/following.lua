-- Returns the messages after a sequence number, each followed by its own number.
-- It reads them one at a time, since any of them may hold a large file.
local queue, after = QUEUE .. ARGV[1], ARGV[2]
local limit, size = tonumber(ARGV[3]), tonumber(ARGV[4])
local found = {}
for _ = 1, limit do
  local message = call('ZRANGEBYSCORE', queue, '(' .. after, '+inf', 'WITHSCORES', 'LIMIT', 0, 1)
  if not message[1] or #message[1] > size then
    break
  end
  size, after = size - #message[1], string.format('%.0f', tonumber(message[2]))
  found[#found + 1] = message[1]
  found[#found + 1] = after
end
return found

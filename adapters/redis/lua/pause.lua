-- Pauses the limit ARGV[1] for ARGV[2] milliseconds, unless it is already paused for longer.
local key = PREFIX .. 'rest:' .. ARGV[1]
if call('PTTL', key) < tonumber(ARGV[2]) then
  call('SET', key, 1, 'PX', ARGV[2])
end
return 1

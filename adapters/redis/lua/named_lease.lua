-- Takes or keeps a named lease for ARGV[3] milliseconds. It returns 0, or how long another holder has left.
local key, token, lease = PREFIX .. 'lease:' .. ARGV[1], ARGV[2], ARGV[3]
local holder = call('GET', key)
if holder == token then
  call('PEXPIRE', key, lease) -- 0 ends it
elseif holder then
  return math.max(1, call('PTTL', key) + 1)
elseif lease ~= '0' then
  call('SET', key, token, 'PX', lease)
end
return 0

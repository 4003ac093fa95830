-- Takes or keeps a named lease for ARGV[3] milliseconds, and returns whether it is the caller's.
local key, token, lease = PREFIX .. 'lease:' .. ARGV[1], ARGV[2], ARGV[3]
if call('GET', key) == token then
  return call('PEXPIRE', key, lease) -- 0 ends it
end
return lease ~= '0' and call('SET', key, token, 'NX', 'PX', lease) and 1 or 0

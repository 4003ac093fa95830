-- Deletes the queue ARGV[1].
for _, set in ipairs({URGENT, ROUTINE, LOCKED, THROTTLED}) do
  call('ZREM', set, ARGV[1])
end
return call('UNLINK', QUEUE .. ARGV[1], META .. ARGV[1])

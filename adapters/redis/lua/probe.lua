-- Writes ARGV[1], and returns it as it reads back. Like every script, it uses a key that it does not declare.
local key = PREFIX .. 'probe'
call('SET', key, ARGV[1], 'EX', 60)
local value = call('GET', key)
call('UNLINK', key)
return value

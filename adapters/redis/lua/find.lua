-- Returns the ID, version and state of each record that is linked to ARGV[1].
local found = {}
for _, id in ipairs(call('SMEMBERS', LINK .. ARGV[1])) do
  local fields = call('HMGET', RECORD .. id, 'v', 's')
  if fields[1] then
    found[#found + 1] = id
    found[#found + 1] = fields[1]
    found[#found + 1] = fields[2] or ''
  end
end
return found

-- Writes a whole record, and returns an empty line or why it was refused.
return idempotent(function()
  local id, version, overwrite, due = arg(), tonumber(arg()), arg() == '1', arg()
  local sets, setsEnd = list()
  local links, linksEnd = list()
  local owns, ownsEnd = list()
  local record = RECORD .. id

  local was = tonumber(call('HGET', record, 'v') or 0)
  if was > 0 and not overwrite then
    return 'exists'
  end
  for i = owns, ownsEnd do
    if linkedToAnother(ARGV[i], id) then
      return 'owned'
    end
  end
  for i = links, linksEnd do
    call('SCARD', LINK .. ARGV[i])
  end
  call('ZCARD', DUE)

  call('HSET', record, 'v', 0) -- a first write that a full Redis refuses, as it would not a removal
  erase(id)
  callInChunks('HSET', record, ARGV, sets, setsEnd)
  call('HSET', record, 'v', math.max(version, was + 1))
  if due ~= '' then
    call('ZADD', DUE, due, id)
  end
  for i = links, linksEnd do
    link(id, ARGV[i], false)
  end
  for i = owns, ownsEnd do
    link(id, ARGV[i], true)
  end
  return '', true
end)

-- Adds letters and a memo to a queue.
return once(function()
  local to, memo, replaceMemo, parked, urgent = arg(), arg(), arg() == '1', arg() == '1', tonumber(arg())
  local letters, lettersEnd = list() -- two items each: the sequence number, the letter
  local queue, box = P .. 'queue:' .. to, P .. 'box:' .. to

  local wasEmpty = call('ZCARD', queue) == 0
  local wasUrgent = tonumber(call('HGET', box, 'urgent') or 0)
  if memo ~= '' then
    call(replaceMemo and 'HSET' or 'HSETNX', box, 'memo', memo)
  end
  if letters > lettersEnd then
    return '', true
  end
  spread('ZADD', queue, ARGV, letters, lettersEnd)
  if urgent > wasUrgent then
    call('HSET', box, 'urgent', urgent)
  end
  if not wasEmpty then
    refile(to, urgent > 0)
  elseif parked then
    call('HSET', box, 'parked', 1)
  else
    file(to)
  end
  return '', true
end)

-- Adds messages and a state to a queue.
return idempotent(function()
  local to, state, replaceState, parked, urgent = arg(), arg(), arg() == '1', arg() == '1', tonumber(arg())
  local messages, messagesEnd = list() -- two items each: the sequence number, the message
  local queue, meta = QUEUE .. to, META .. to

  local wasEmpty = call('ZCARD', queue) == 0
  local wasUrgent = tonumber(call('HGET', meta, 'urgent') or 0)
  if state ~= '' then
    call(replaceState and 'HSET' or 'HSETNX', meta, 'memo', state)
  end
  if messages > messagesEnd then
    return '', true
  end
  callInChunks('ZADD', queue, ARGV, messages, messagesEnd)
  if urgent > wasUrgent then
    call('HSET', meta, 'urgent', urgent)
  end
  if not wasEmpty then
    updateReady(to, urgent > 0)
  elseif parked then
    call('HSET', meta, 'parked', 1)
  else
    markReady(to)
  end
  return '', true
end)

-- Applies a batch of commits, and returns a line for each: empty, or why it was refused.
--
-- Redis does not roll back, so each key's type is checked by a read before a
-- commit's first write. Nor does it run out of memory half way: it refuses a
-- script at its first write or not at all.
local INPUTS = PREFIX .. 'inputs'
local seq, maxParked, nameAt
local queueLength = {} -- how many messages each queue has, once it has been looked at

-- A burst of steps adds one member each to the same two sorted sets. Those
-- additions are batched into one command, until something needs to see them.
local deferred = {}

local function deferZadd(key, score, member)
  local items = deferred[key] or {}
  items[#items + 1] = score
  items[#items + 1] = member
  deferred[key] = items
end

local function flushZadds()
  for key, items in pairs(deferred) do
    callInChunks('ZADD', key, items, 1, #items)
    deferred[key] = nil
  end
end

-- Most steps have none of the extras, and each argument costs Redis time.
local NO_EXTRAS = {
  input = '', own = '', unlinks = 1, unlinksEnd = 0, links = 1, linksEnd = 0, reopens = 1, reopensEnd = 0,
}

local function readExtras()
  local extras = {delete = arg() == '1', own = arg(), input = arg(), at = arg(), expiry = arg()}
  extras.unlinks, extras.unlinksEnd = list()
  extras.links, extras.linksEnd = list()
  extras.reopens, extras.reopensEnd = list()
  return extras
end

local function read()
  local id, version = arg(), arg()
  local sets, setsEnd = list()
  local deletes, deletesEnd = list()
  local messages, messagesEnd = list() -- three items each: to, the name that it edits, the message
  return {
    id = id, version = version, sets = sets, setsEnd = setsEnd, deletes = deletes, deletesEnd = deletesEnd,
    messages = messages, messagesEnd = messagesEnd,
  }, arg() == '1' and readExtras() or NO_EXTRAS
end

-- The first byte of a packed message holds its flags.
local function isEditMessage(message) return message:byte(1) % 2 == 1 end
local function isUrgentMessage(message) return message:byte(1) >= 2 end

local function checkQueue(to, usesMeta)
  queueLength[to] = queueLength[to] or call('ZCARD', QUEUE .. to)
  if usesMeta or queueLength[to] > 0 then
    call('HLEN', META .. to)
  end
end

local function checkCommit(c, extras)
  if extras.input ~= '' then
    local expiry = call('ZSCORE', INPUTS, extras.input)
    if expiry and tonumber(expiry) > tonumber(extras.at) then
      return 'repeat'
    end
  end
  if c.id ~= '' then
    if (call('HGET', RECORD .. c.id, 'v') or '0') ~= c.version then
      return 'conflict'
    elseif extras.own ~= '' and linkedToAnother(extras.own, c.id) then
      return 'owned'
    end
  end
  for i = extras.links, extras.linksEnd do
    call('SCARD', LINK .. ARGV[i])
  end
  for i = extras.reopens, extras.reopensEnd do
    checkQueue(ARGV[i], true)
  end
  for i = c.messages, c.messagesEnd, 3 do
    checkQueue(ARGV[i], i > c.messages or isUrgentMessage(ARGV[i + 2]))
  end
  return ''
end

-- supersede removes the latest message of a name, if it is an edit. The name
-- comes with its length, as in a packed message.
local function supersede(to, name)
  local queue = QUEUE .. to
  for rank = queueLength[to] - 1, 0, -1 do
    local message = call('ZRANGE', queue, rank, rank)[1]
    if message:sub(nameAt, nameAt + #name - 1) == name then
      if isEditMessage(message) then
        queueLength[to] = queueLength[to] - call('ZREMRANGEBYRANK', queue, rank, rank)
      end
      return
    end
  end
end

local function enqueue(to, edits, message)
  local queue, urgent, wasEmpty = QUEUE .. to, isUrgentMessage(message), queueLength[to] == 0
  if edits ~= '' then
    supersede(to, edits)
  end
  seq = seq + 1
  queueLength[to] = queueLength[to] + call('ZADD', queue, seq, message)
  if urgent then
    call('HSET', META .. to, 'urgent', seq)
  end
  if wasEmpty then
    deferZadd(urgent and URGENT or ROUTINE, seq, to)
  elseif urgent or edits ~= '' then
    flushZadds()
    updateReady(to, urgent)
  end
  if queueLength[to] > maxParked and call('HEXISTS', META .. to, 'parked') == 1 then
    queueLength[to] = queueLength[to] - call('ZREMRANGEBYRANK', queue, 0, -maxParked - 1)
  end
end

local function save(c, extras)
  local record = RECORD .. c.id
  callInChunks('HSET', record, ARGV, c.sets, c.setsEnd)
  callInChunks('HDEL', record, ARGV, c.deletes, c.deletesEnd)
  local due = ARGV[c.sets + 1] -- the first field's value
  if due == '' then
    flushZadds()
    call('ZREM', DUE, c.id)
  else
    deferZadd(DUE, due, c.id) -- which also ends any claim, since a claim is only a score
  end
  for i = extras.unlinks, extras.unlinksEnd do
    unlink(c.id, ARGV[i])
  end
  for i = extras.links, extras.linksEnd do
    link(c.id, ARGV[i], false)
  end
  if extras.own ~= '' then
    link(c.id, extras.own, true)
  end
end

local function apply(c, extras)
  if extras.input ~= '' then
    call('ZADD', INPUTS, extras.expiry, extras.input)
    call('ZREMRANGEBYSCORE', INPUTS, '-inf', extras.at)
  end
  if c.id ~= '' and extras.delete then
    flushZadds()
    erase(c.id)
  elseif c.id ~= '' then
    save(c, extras)
  end
  for i = extras.reopens, extras.reopensEnd do
    reopen(ARGV[i])
  end
  for i = c.messages, c.messagesEnd, 3 do
    enqueue(ARGV[i], ARGV[i + 1], ARGV[i + 2])
  end
end

return idempotent(function()
  local messages = tonumber(arg())
  maxParked, nameAt = tonumber(arg()), tonumber(arg())
  for _, key in ipairs({DUE, URGENT, ROUTINE, THROTTLED}) do
    call('ZCARD', key)
  end
  if messages > 0 then
    seq = call('INCRBY', PREFIX .. 'seq', messages) - messages
  end
  local results, wrote = {}, false
  while cursor < #ARGV do
    local c, extras = read()
    local _, result = pcall(checkCommit, c, extras)
    if result == '' then
      apply(c, extras)
      wrote = true
    end
    results[#results + 1] = type(result) == 'table' and result.err or result
  end
  flushZadds()
  return table.concat(results, '\n'), wrote
end)

-- ARGV is read from left to right. A list is its length, then its items.
local cursor = 0

local function arg()
  cursor = cursor + 1
  return ARGV[cursor]
end

-- list returns the positions of the next list's first and last items.
local function list()
  local from = cursor + 2
  cursor = cursor + 1 + ARGV[cursor + 1]
  return from, cursor
end

-- callInChunks calls a command with a run of items, in pieces that fit Lua's stack.
local function callInChunks(command, key, items, from, to)
  for i = from, to, 1000 do
    call(command, key, unpack(items, i, math.min(i + 999, to)))
  end
end

-- idempotent runs write, which returns its result and whether it wrote. A client
-- resends a script whose reply was lost, and must then get the same result.
local function idempotent(write)
  local done = PREFIX .. 'done:' .. arg()
  local result = call('GET', done)
  if result then
    return result
  end
  local result, wrote = write()
  if wrote then
    call('SET', done, result, 'EX', 120)
  end
  return result
end

-- linkedToAnother reports whether a record other than id has the key.
local function linkedToAnother(key, id)
  local link = LINK .. key
  return call('SCARD', link) > call('SISMEMBER', link, id)
end

local function link(id, key, owned)
  call(owned and 'HSET' or 'HSETNX', RECORD .. id, 'l' .. key, owned and 1 or 0)
  call('SADD', LINK .. key, id)
end

local function unlink(id, key)
  call('HDEL', RECORD .. id, 'l' .. key)
  redis.pcall('SREM', LINK .. key, id) -- a key of the wrong type has nothing to remove
end

local function erase(id)
  for _, field in ipairs(call('HKEYS', RECORD .. id)) do
    if field:sub(1, 1) == 'l' then
      unlink(id, field:sub(2))
    end
  end
  call('UNLINK', RECORD .. id)
  call('ZREM', DUE, id)
end


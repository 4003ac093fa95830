-- Every script begins with this. KEYS[1] is the namespace's prefix, whose hash
-- tag puts all these keys in one slot.
--
--   record:ID  hash        v version, s state, d due time, pNAME a part, lKEY a link (1 if owned)
--   link:KEY   set         IDs
--   due        sorted set  IDs by due time or, if claimed, by CLAIMED + the end of the lease
--   inputs     sorted set  inputs by when they are forgotten
--   seq        number      the latest message's sequence number
--   queue:TO   sorted set  messages by sequence number
--   box:TO     hash        the queue's metadata: memo (its state), urgent (its latest such message),
--                          lease, reopened, parked
--   done:TOKEN string      what a recent write returned, in case its reply was lost
--
-- A queue that has messages and is not parked is in exactly one of these sorted sets:
--
--   urgent, routine  ready, by its first message's sequence number
--   held             locked by a lease or a wait, by when that ends
--   lined            throttled until a time or until an urgent message comes, by that time
local PREFIX, ARGV, call = KEYS[1], ARGV, redis.call
local RECORD, LINK, QUEUE, META = PREFIX .. 'record:', PREFIX .. 'link:', PREFIX .. 'queue:', PREFIX .. 'box:'
local DUE, CLAIMED = PREFIX .. 'due', 1e15
local URGENT, ROUTINE = PREFIX .. 'urgent', PREFIX .. 'routine'
local LOCKED, THROTTLED = PREFIX .. 'held', PREFIX .. 'lined'

-- now is real time in milliseconds, by the one clock that all replicas share.
local function now()
  local time = call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- first returns a sorted set's first member and its score.
local function first(key)
  local found = call('ZRANGE', key, 0, 0, 'WITHSCORES')
  return found[1], found[2] and tonumber(found[2])
end


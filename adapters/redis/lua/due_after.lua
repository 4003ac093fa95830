-- Returns the IDs of the records that fall due after a time, and are not claimed.
return call('ZRANGEBYSCORE', DUE, '(' .. ARGV[1], string.format('(%.0f', CLAIMED))

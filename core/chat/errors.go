package chat

import "errors"

// ErrUnavailable marks an error of [Handler.Handle] that is an outage: the store is down, slow, full or
// read-only. The same input can succeed later, so an adapter keeps it and tries again. Damage to
// stored data is not an outage.
var ErrUnavailable = errors.New("the store is unavailable")

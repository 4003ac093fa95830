package chat

import "errors"

// ErrUnavailable marks an error of [Handler.Handle] that is the store's failure and not the input's: the store
// is down, slow, full or read-only. The same input can succeed later, so an adapter keeps it and tries again.
var ErrUnavailable = errors.New("the store is unavailable")

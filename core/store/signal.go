package store

// Signal wakes one listener. Notifications that come before it listens count as one.
type Signal chan struct{}

// NewSignal returns a signal with no notification waiting.
func NewSignal() Signal { return make(Signal, 1) }

// Notify never blocks.
func (s Signal) Notify() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// NotifyIfEnqueued notifies if any of the commits may have made a queue ready.
func (s Signal) NotifyIfEnqueued(commits []Commit) {
	for i := range commits {
		if len(commits[i].Messages)+len(commits[i].Reopen) > 0 {
			s.Notify()
			return
		}
	}
}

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

// Signals tell this process's clock and courier of its own commits, so that they need not poll for those.
// A store embeds them.
type Signals struct{ enqueued, scheduled Signal }

// NewSignals returns signals with no notification waiting.
func NewSignals() Signals { return Signals{NewSignal(), NewSignal()} }

// Enqueued implements [Outbox].
func (s Signals) Enqueued() <-chan struct{} { return s.enqueued }

// Scheduled implements [DueQueue].
func (s Signals) Scheduled() <-chan struct{} { return s.scheduled }

// NotifyOf signals whatever some commits may have done.
func (s Signals) NotifyOf(commits []Commit) {
	for i := range commits {
		if len(commits[i].Messages)+len(commits[i].Reopen) > 0 {
			s.enqueued.Notify()
		}
		if !commits[i].Due.IsZero() {
			s.scheduled.Notify()
		}
	}
}

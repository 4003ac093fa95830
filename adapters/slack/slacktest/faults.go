package slacktest

import (
	"cmp"
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
)

// Names for the calls that are not methods, in [Server.Calls] and [Server.Inject].
const (
	ResponseURL = "response_url"
	UploadBytes = "upload"
)

// Fault is how one call fails.
type Fault struct {
	retryAfter time.Duration
	status     int
	cut        bool
	body       object
}

var (
	// BadGateway answers with an HTML 502, and does nothing.
	BadGateway = Fault{status: http.StatusBadGateway}
	// Cut does what was asked, and then drops the connection without an answer.
	Cut = Fault{cut: true}
)

// TooFast answers 429, and the app must then wait that many seconds.
func TooFast(seconds int) Fault { return Fault{retryAfter: time.Duration(seconds) * time.Second} }

// Refuse answers with an error code, and does nothing.
func Refuse(code string) Fault { return Fault{body: apiError(code)} }

// Inject gives the next calls of a method a fault each. The zero Fault lets a call through.
func (s *Server) Inject(method string, faults ...Fault) {
	s.locked(func() { s.faults[method] = append(s.faults[method], faults...) })
}

// serveCall serves one call with latency and faults. act runs under the lock, unless the call is turned away first.
func (s *Server) serveCall(w http.ResponseWriter, method, scope string, act func() (status int, body object)) {
	time.Sleep(s.opts.Latency / 2)
	s.mu.Lock()
	s.calls[method]++
	fault := s.faultFor(method, scope)
	status, body := cmp.Or(fault.status, http.StatusOK), fault.body
	if fault.retryAfter == 0 && fault.status == 0 && fault.body == nil {
		status, body = act()
	}
	s.mu.Unlock()
	time.Sleep(s.opts.Latency / 2)

	switch {
	case fault.cut:
		panic(http.ErrAbortHandler)
	case fault.status != 0:
		chattest.WriteBadGateway(w)
		return
	case fault.retryAfter > 0:
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(fault.retryAfter.Seconds()))))
		status, body = http.StatusTooManyRequests, apiError("ratelimited")
	}
	chattest.WriteJSON(w, status, body)
}

// leeway allows for the network's unevenness, and for a call that was sent before a 429 came back.
const leeway = 500 * time.Millisecond

// usage is the recent use of a method, within a scope such as a channel.
type usage struct {
	pausedAt, pausedUntil time.Time
	nextPost              time.Time
	calls                 []time.Time
}

func (s *Server) faultFor(method, scope string) Fault {
	now, m := s.opts.Now(), s.usages[method+scope]
	if m == nil {
		m = &usage{}
		s.usages[method+scope] = m
	}
	if now.Before(m.pausedUntil) {
		if now.Sub(m.pausedAt) > leeway+s.opts.Latency {
			s.addViolation("%s was called during its Retry-After", method)
		}
		return Fault{retryAfter: m.pausedUntil.Sub(now)}
	}
	var fault Fault
	if queue := s.faults[method]; len(queue) > 0 {
		fault, s.faults[method] = queue[0], queue[1:]
	}
	if fault.retryAfter == 0 && !s.opts.NoLimits {
		if wait := m.count(method, now); wait > 0 {
			s.addViolation("%s was called too fast", method)
			fault = Fault{retryAfter: wait}
		}
	}
	if fault.retryAfter > 0 {
		m.pausedAt, m.pausedUntil = now, now.Add(fault.retryAfter)
	}
	return fault
}

// count counts a call, or says how long it is too early by.
func (m *usage) count(method string, now time.Time) time.Duration {
	if method == "chat.postMessage" {
		if early := m.nextPost.Sub(now); early > leeway {
			return early
		}
		if now.After(m.nextPost) {
			m.nextPost = now
		}
		m.nextPost = m.nextPost.Add(time.Second)
		return 0
	}
	window := chattest.Window{Calls: methods[method].perMinute, Per: time.Minute}
	if wait := window.Wait(m.calls, now); wait > 0 {
		return wait
	}
	m.calls = append(m.calls, now)
	return 0
}

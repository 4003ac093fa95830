package discordtest

import (
	"fmt"
	"math"
	"net/http"
	"slices"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
)

// Fault is how one call fails.
type Fault struct {
	retryAfter                      time.Duration
	global                          bool
	badGateway, cutBefore, cutAfter bool
	refusal                         *apiError
}

var (
	// BadGateway answers with an HTML 502, and does nothing.
	BadGateway = Fault{badGateway: true}
	// Cut does what was asked, and then drops the connection without an answer.
	Cut = Fault{cutAfter: true}
	// CutBefore drops the connection, and does nothing.
	CutBefore = Fault{cutBefore: true}
)

// TooFast answers 429. The bot must then wait that long to use the route for that channel or interaction.
func TooFast(wait time.Duration) Fault { return Fault{retryAfter: wait} }

// TooFastGlobally answers 429. The bot must then wait that long to make any call with its token.
func TooFastGlobally(wait time.Duration) Fault { return Fault{retryAfter: wait, global: true} }

// Refuse answers with an HTTP status and one of Discord's error codes, and does nothing.
func Refuse(status, code int) Fault { return Fault{refusal: refusal(status, code, "Refused")} }

// Inject gives the next calls of a route a fault each. The zero Fault lets a call through.
func (s *Server) Inject(route Route, faults ...Fault) {
	s.locked(func() { s.faults[route] = append(s.faults[route], faults...) })
}

// write reports whether the fault took the place of the call's answer.
func (f Fault) write(w http.ResponseWriter) bool {
	switch {
	case f.cutBefore || f.cutAfter:
		panic(http.ErrAbortHandler)
	case f.badGateway:
		chattest.WriteBadGateway(w)
	case f.retryAfter > 0:
		w.Header().Set("Retry-After", fmt.Sprint(math.Ceil(f.retryAfter.Seconds())))
		if f.global {
			w.Header().Set("X-RateLimit-Global", "true")
		}
		chattest.WriteJSON(w, http.StatusTooManyRequests, object{
			"message": "You are being rate limited.", "retry_after": f.retryAfter.Seconds(), "global": f.global,
		})
	default:
		return false
	}
	return true
}

// leeway allows for the network's unevenness, and for a call that was sent before a 429 came back.
const leeway = 500 * time.Millisecond

// The rate limits are a tenth shorter than Discord's, for the same reason.
var (
	channelLimit = chattest.Window{Calls: 5, Per: 4500 * time.Millisecond}
	globalLimit  = chattest.Window{Calls: 50, Per: 900 * time.Millisecond}
)

// bucket is the recent use of a route in one channel or interaction, or of the whole API.
type bucket struct {
	limit                 chattest.Window
	global                bool
	pausedAt, pausedUntil time.Time
	calls                 []time.Time
}

// bucketsOf returns the call's own bucket, and then the global one if that applies.
func (s *Server) bucketsOf(c *call) []*bucket {
	find := func(key string, limit chattest.Window) *bucket {
		if s.buckets[key] == nil {
			s.buckets[key] = &bucket{limit: limit, global: key == ""}
		}
		return s.buckets[key]
	}
	var limit chattest.Window
	if c.route == Post || c.route == Edit {
		limit = channelLimit
	}
	buckets := []*bucket{find(string(c.route)+c.PathValue("channel")+c.PathValue("token"), limit)}
	if c.needsToken() {
		buckets = append(buckets, find("", globalLimit))
	}
	return buckets
}

func (s *Server) faultFor(c *call) Fault {
	now, buckets := s.opts.Now(), s.bucketsOf(c)
	for _, b := range buckets {
		if now.Before(b.pausedUntil) {
			if now.Sub(b.pausedAt) > leeway+s.opts.Latency {
				s.addViolation("%s was sent during retry_after", c.route)
			}
			return Fault{retryAfter: b.pausedUntil.Sub(now), global: b.global}
		}
	}
	var fault Fault
	if queue := s.faults[c.route]; len(queue) > 0 {
		fault, s.faults[c.route] = queue[0], queue[1:]
	}
	if i := s.interactions[c.PathValue("token")]; i != nil && fault != (Fault{}) {
		i.disturbed = true
		i.refused = i.refused || fault.refusal != nil
	}
	if fault == (Fault{}) && !s.opts.NoLimits {
		fault = s.count(c, buckets, now)
	}
	if fault.retryAfter > 0 {
		paused := buckets[0]
		if fault.global {
			paused = buckets[len(buckets)-1]
		}
		paused.pausedAt, paused.pausedUntil = now, now.Add(fault.retryAfter)
	}
	return fault
}

// count counts a call against its limits, or returns the 429 for one that is too early.
func (s *Server) count(c *call, buckets []*bucket, now time.Time) Fault {
	for _, b := range buckets {
		if wait := b.limit.Wait(b.calls, now); wait > 0 {
			s.addViolation("%s was called too fast", c.route)
			return Fault{retryAfter: wait, global: b.global}
		}
	}
	for _, b := range buckets {
		b.calls = slices.DeleteFunc(b.calls, func(at time.Time) bool { return now.Sub(at) >= b.limit.Per })
		b.calls = append(b.calls, now)
	}
	if own := buckets[0]; own.limit.Calls > 0 {
		c.header.Set("X-RateLimit-Bucket", c.Method+"-messages")
		c.header.Set("X-RateLimit-Limit", fmt.Sprint(own.limit.Calls))
		c.header.Set("X-RateLimit-Remaining", fmt.Sprint(own.limit.Calls-len(own.calls)))
		c.header.Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", own.limit.Per.Seconds()))
	}
	return Fault{}
}

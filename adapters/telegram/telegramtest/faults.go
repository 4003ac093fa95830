package telegramtest

import (
	"fmt"
	"math"
	"net/http"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
)

// Limits bound the messages that are posted or edited. Topics share their group's.
type Limits struct{ Chat, Group, Overall chattest.Window }

// RealLimits are Telegram's published limits.
var RealLimits = Limits{
	Chat:    chattest.Window{Calls: 1, Per: time.Second},
	Group:   chattest.Window{Calls: 20, Per: time.Minute},
	Overall: chattest.Window{Calls: 30, Per: time.Second},
}

// countSend counts a message against the limits, or refuses it.
func (s *Server) countSend(r *room) *apiError {
	now, limits := s.opts.Now(), s.opts.Limits
	wait := max(limits.Chat.Wait(r.sends, now), limits.Overall.Wait(s.allSends, now))
	if r.user == nil {
		wait = max(wait, limits.Group.Wait(r.sends, now))
	}
	if wait > 0 {
		return s.tooManyRequests(r, wait).asViolation()
	}
	r.sends, s.allSends = append(r.sends, now), append(s.allSends, now)
	return nil
}

func (s *Server) tooManyRequests(r *room, wait time.Duration) *apiError {
	seconds := int(math.Ceil(wait.Seconds()))
	if r != nil {
		r.retryAt = s.opts.Now().Add(time.Duration(seconds) * time.Second)
	}
	apiErr := newAPIError(http.StatusTooManyRequests, fmt.Sprint("retry after ", seconds))
	apiErr.parameters = object{"retry_after": seconds}
	return apiErr
}

// Fault is a failure that is not the bot's doing.
type Fault uint8

// The faults.
const (
	// TooFast answers 429, and asks the bot to wait a second.
	TooFast Fault = iota + 1
	// BadGateway answers 502 with an HTML page.
	BadGateway
	// Cut carries out the call, then drops the connection without answering.
	Cut
	// Repeat delivers an update again after it was confirmed. Its method is [Updates].
	Repeat
)

// Updates stands for the delivery of updates, by poll or by webhook, in [Server.Inject].
const Updates = "updates"

// Inject queues faults for the next calls of a method, one for each call.
func (s *Server) Inject(method string, faults ...Fault) {
	defer s.lock()()
	s.faults[method] = append(s.faults[method], faults...)
}

// nextFault takes the fault for this call, or returns 0.
func (s *Server) nextFault(method string) Fault {
	queued := s.faults[method]
	if len(queued) == 0 {
		return 0
	}
	s.faults[method] = queued[1:]
	return queued[0]
}

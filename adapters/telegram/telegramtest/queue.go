package telegramtest

import (
	"cmp"
	"container/list"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// How long an unconfirmed update is kept.
const (
	tapTTL     = 150 * time.Second
	messageTTL = 24 * time.Hour
)

// A poll that repeats the last one's offset within hastyPoll, in real time, is given only one update.
const repeatPollWindow = 500 * time.Millisecond

type update struct {
	id   int64
	kind string
	// queueKey names the queue in which it keeps its order on the way to a webhook.
	queueKey string
	body     json.RawMessage
	expires  time.Time
	tap      *Tap
	element  *list.Element
	// repeat is set if it will be delivered once more after it is confirmed.
	repeat bool
}

func (s *Server) enqueue(kind string, chat int64, content object) {
	s.push(&update{kind: kind, queueKey: strconv.FormatInt(chat, 10)}, content)
}

func (s *Server) push(u *update, content object) {
	if len(s.allowed) > 0 && !slices.Contains(s.allowed, u.kind) {
		return
	}
	u.id, u.expires = s.nextUpdate, s.opts.Now().Add(messageTTL)
	if u.tap != nil {
		u.expires = s.opts.Now().Add(tapTTL)
	}
	s.nextUpdate++
	u.body, _ = json.Marshal(object{"update_id": u.id, u.kind: content}) // plain maps always encode
	u.repeat = s.nextFault(Updates) == Repeat
	u.element = s.queue.PushBack(u)
	s.arrived.Broadcast()
	if s.webhook != nil {
		s.forward(u)
	}
}

// deliver returns the update for the bot, unless it has expired.
func (s *Server) deliver(u *update) json.RawMessage {
	if s.opts.Now().After(u.expires) {
		s.drop(u)
		return nil
	}
	if u.tap != nil {
		u.tap.delivered = true
	}
	return u.body
}

func (s *Server) drop(u *update) {
	s.queue.Remove(u.element)
	if s.queue.Len() == 0 {
		s.drained.Broadcast()
	}
}

// Pending counts the updates that the bot has not confirmed.
func (s *Server) Pending() int {
	defer s.lock()()
	return s.queue.Len()
}

// Settle waits until the bot has confirmed every update.
func (s *Server) Settle(ctx context.Context) error {
	defer s.lock()()
	return s.drained.Await(ctx, &s.mu, func() bool { return s.queue.Len() == 0 })
}

// Renumber sets the next update's id, as Telegram does after a quiet week. Nothing may be pending.
func (s *Server) Renumber(next int64) {
	defer s.lock()()
	s.nextUpdate = next
}

// allow keeps the kinds of update that a call asks for, if it names any.
func (s *Server) allow(c *call) {
	var kinds []string
	if json.Unmarshal([]byte(c.params["allowed_updates"]), &kinds) == nil && kinds != nil {
		s.allowed = kinds
	}
}

func (s *Server) getUpdates(c *call) (any, *apiError) {
	offset, limit := c.number("offset"), cmp.Or(c.number("limit"), 100)
	if offset < 0 || limit < 1 || limit > 100 {
		return nil, badRequest("offset or limit is out of range").asViolation()
	}
	if s.webhook != nil {
		return nil, newAPIError(http.StatusConflict, "can't use getUpdates method while webhook is active; "+
			"use deleteWebhook to delete the webhook first")
	}
	if offset == s.lastOffset && time.Since(s.lastPoll) < repeatPollWindow {
		limit = 1
	}
	s.lastOffset, s.lastPoll = offset, time.Now()
	s.allow(c)
	s.polls++
	s.arrived.Broadcast()
	if offset <= s.nextUpdate+10 {
		s.confirm(offset)
	}

	ctx, cancel := context.WithTimeout(c.ctx, time.Duration(min(c.number("timeout"), 50))*time.Second)
	defer cancel()
	defer context.AfterFunc(s.closing, cancel)()
	poll, batch := s.polls, []json.RawMessage{}
	_ = s.arrived.Await(ctx, &s.mu, func() bool { // a poll that times out is merely empty
		for e := s.queue.Front(); e != nil && len(batch) < int(limit) && poll == s.polls && c.ctx.Err() == nil; {
			u := e.Value.(*update)
			e = e.Next()
			if body := s.deliver(u); body != nil {
				batch = append(batch, body)
			}
		}
		return len(batch) > 0 || poll != s.polls
	})
	if poll != s.polls {
		return nil, newAPIError(http.StatusConflict, "terminated by other getUpdates request; "+
			"make sure that only one bot instance is running")
	}
	return batch, nil
}

func (s *Server) confirm(offset int64) {
	for e := s.queue.Front(); e != nil && e.Value.(*update).id < offset; {
		u := e.Value.(*update)
		e = e.Next()
		if u.repeat {
			u.repeat = false
		} else {
			s.drop(u)
		}
	}
}

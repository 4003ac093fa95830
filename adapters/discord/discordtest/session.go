package discordtest

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

func (s *Server) identifiesLeft() int {
	return max(0, identifiesADay-s.opts.SessionsStarted-s.identifies)
}

func (s *Server) accepts(token string) bool {
	return !s.revoked && strings.TrimPrefix(token, "Bot ") == Token
}

func (s *Server) identify(k *socket, data []byte) {
	var d struct {
		Token      string
		Intents    *int
		Shard      []int
		Compress   bool
		Properties object
	}
	switch err := json.Unmarshal(data, &d); {
	case err != nil || d.Properties == nil || d.Compress:
		s.expel(k, closeBadPayload, "identify is malformed, has no properties or asks for compression")
	case !s.accepts(d.Token):
		s.closeSocket(k, closeBadToken)
	case d.Shard != nil && !slices.Equal(d.Shard, []int{0, 1}):
		s.expel(k, closeBadShard, "the shard is not the only one")
	case d.Intents == nil || *d.Intents&^knownIntents != 0:
		s.expel(k, closeBadIntents, "the intents are missing or unknown")
	case *d.Intents&privilegedIntents != 0:
		s.expel(k, closePrivilegedIntents, "an intent is privileged")
	case s.identifiesLeft() == 0:
		s.revoked = true
		s.expel(k, closeBadToken, "the day's identifies were spent, which resets the token")
	case !s.opts.NoLimits && s.opts.Now().Sub(s.lastIdentify) < 5*time.Second:
		k.send(object{"op": opInvalidSession, "d": false})
	default:
		s.startSession(k, *d.Intents)
	}
}

func (s *Server) startSession(k *socket, intents int) {
	started := &session{id: "session-" + s.newID(), intents: intents}
	s.sessions, s.lastIdentify = append(s.sessions, started), s.opts.Now()
	s.identifies++
	s.attachSocket(k, started)
	guilds := []object{}
	for _, g := range s.guilds {
		if !g.removed {
			guilds = append(guilds, object{"id": g.ID, "unavailable": true})
		}
	}
	started.dispatch("READY", encode(object{
		"v": 10, "user": botJSON(), "guilds": guilds, "session_id": started.id,
		"resume_gateway_url": s.socketURL(resumePath), "application": object{"id": AppID, "flags": 0},
	}))
	for _, g := range s.guilds {
		if !g.removed && !g.unavailable && intents&intentGuilds != 0 {
			started.dispatch("GUILD_CREATE", encode(g.json()))
		}
	}
}

func (s *Server) resume(k *socket, data []byte) {
	var d struct {
		Token   string
		Session string `json:"session_id"`
		Seq     *int
	}
	err := json.Unmarshal(data, &d)
	found := slices.IndexFunc(s.sessions, func(other *session) bool { return other.id == d.Session })
	switch {
	case err != nil || d.Seq == nil:
		s.expel(k, closeBadPayload, "resume is malformed")
	case !s.accepts(d.Token):
		s.closeSocket(k, closeBadToken)
	case !k.atResumeAddress:
		s.addViolation("a resume came to the wrong address")
		k.send(object{"op": opInvalidSession, "d": false})
	case found < 0:
		k.send(object{"op": opInvalidSession, "d": false})
	case *d.Seq < 0 || *d.Seq > len(s.sessions[found].events):
		s.endSession(s.sessions[found])
		s.expel(k, closeBadSequence, "a resume's sequence number was never sent")
	default:
		s.resumes++
		s.attachSocket(k, s.sessions[found])
		for _, event := range k.session.events[*d.Seq:] {
			k.send(event)
		}
		k.session.dispatch("RESUMED", encode(object{}))
	}
}

func (s *Server) attachSocket(k *socket, to *session) {
	if to.socket != nil {
		s.closeSocket(to.socket, websocket.CloseGoingAway)
	}
	k.session, to.socket = to, k
	s.mostSessions = max(s.mostSessions, len(s.identifiedSockets()))
	s.connected.Broadcast()
}

func (s *Server) identifiedSockets() []*socket {
	return slices.DeleteFunc(slices.Clone(s.sockets), func(k *socket) bool { return k.ended || k.session == nil })
}

// dispatch gives an event to every session with that intent, connected or not.
func (s *Server) dispatch(intent int, name string, payload any) {
	data, _ := json.Marshal(payload)
	if s.cutAtNextEvent {
		s.cutAtNextEvent = false
		for _, k := range s.sockets {
			k.cut()
		}
	}
	times := 1
	if s.repeats > 0 {
		s.repeats--
		times++
	}
	for _, each := range slices.Repeat(s.sessions, times) {
		if each.intents&intent == intent {
			each.dispatch(name, data)
		}
	}
}

func (e *session) dispatch(name string, data json.RawMessage) {
	event := object{"op": opDispatch, "t": name, "s": len(e.events) + 1, "d": data}
	e.events = append(e.events, event)
	if e.socket != nil {
		e.socket.send(event)
	}
}

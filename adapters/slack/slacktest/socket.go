package slacktest

import (
	"encoding/json"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
)

const maxSockets = 10

type socket struct {
	conn    *websocket.Conn
	writing sync.Mutex
	gone    chan struct{}
}

// envelope is a delivery that awaits its acknowledgement, on any socket.
type envelope struct {
	delivery
	acked chan struct{}
	late  bool
}

func (k *socket) send(frame object) {
	k.writing.Lock()
	defer k.writing.Unlock()
	_ = k.conn.WriteJSON(frame) // its reader notices a broken socket
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	s.serving.Add(1)
	defer s.serving.Done()
	upgrader := websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	k := &socket{conn: conn, gone: make(chan struct{})}
	s.serving.Go(func() { s.keepAlive(k) })
	defer s.locked(func() {
		s.sockets = slices.DeleteFunc(s.sockets, func(other *socket) bool { return other == k })
		close(k.gone)
	})
	s.locked(func() {
		if len(s.sockets) == maxSockets {
			k.send(object{"type": "disconnect", "reason": "too_many_websockets"})
			return
		}
		s.sockets = append(s.sockets, k)
		k.send(object{"type": "hello", "num_connections": len(s.sockets)})
		s.connected.Broadcast()
	})
	for {
		_, frame, err := conn.ReadMessage()
		if err != nil {
			return
		}
		s.locked(func() { s.acknowledge(frame) })
	}
}

func (s *Server) keepAlive(k *socket) {
	defer func() { _ = k.conn.Close() }()
	for {
		_ = k.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(waitLimit))
		select {
		case <-time.After(s.opts.PingEvery):
		case <-k.gone:
			return
		case <-s.closing.Done():
			return
		}
	}
}

func (s *Server) acknowledge(frame []byte) {
	var ack struct {
		ID      string `json:"envelope_id"`
		Payload json.RawMessage
	}
	err := json.Unmarshal(frame, &ack)
	e := s.envelopes[ack.ID]
	delete(s.envelopes, ack.ID)
	switch {
	case err != nil || e == nil:
		s.addViolation("an acknowledgement of no envelope: %s", frame)
	case e.late:
		s.addViolation("a late acknowledgement of %s", e.kind)
	default:
		s.showAnswer(e.delivery, ack.Payload)
		close(e.acked)
	}
}

func (s *Server) overSocket(k *socket, d delivery) error {
	e := &envelope{delivery: d, acked: make(chan struct{})}
	frame := object{"type": d.kind, "payload": d.payload, "accepts_response_payload": d.kind == slashCommand}
	if d.kind == eventsAPI {
		frame["retry_attempt"] = d.retry
	}
	s.locked(func() {
		id := s.newID("envelope-")
		s.envelopes[id], frame["envelope_id"] = e, id
	})
	k.send(frame)
	select {
	case <-e.acked:
		return nil
	case <-s.closing.Done():
		return ErrLost
	case <-time.After(ackWithin):
	}
	select {
	case <-k.gone:
		return ErrLost
	default:
		s.locked(func() { e.late = true })
		return errNoAck
	}
}

// WaitForSockets reports whether n sockets came to be open at once.
func (s *Server) WaitForSockets(n int) bool {
	return s.await(&s.connected, func() bool { return len(s.sockets) >= n })
}

// Disconnect asks the app to replace every socket, as Slack does every few hours.
func (s *Server) Disconnect() {
	for _, k := range s.takeSockets() {
		k.send(object{"type": "disconnect", "reason": "refresh_requested"})
	}
}

// CutSockets drops every socket without warning.
func (s *Server) CutSockets() {
	for _, k := range s.takeSockets() {
		_ = k.conn.Close()
	}
}

// SilenceSockets makes every socket discard its traffic without closing, and delivers nothing more to it.
func (s *Server) SilenceSockets() {
	for _, k := range s.takeSockets() {
		chattest.Silence(k.conn.NetConn())
	}
}

func (s *Server) takeSockets() (open []*socket) {
	s.locked(func() { open, s.sockets = s.sockets, nil })
	return open
}

package discordtest

import "github.com/daymarch/daymarch/adapters/chatkit/chattest"

// GatewayCounts is what the gateway has seen.
type GatewayCounts struct {
	// Identifies and Resumes count those that succeeded.
	Identifies, Resumes int
	// Connected is how many sessions are connected, and MostConnected how many ever were at once.
	Connected, MostConnected int
}

func (s *Server) gatewayCounts() GatewayCounts {
	return GatewayCounts{s.identifies, s.resumes, len(s.identifiedSockets()), s.mostSessions}
}

// Gateway returns what the gateway has seen so far.
func (s *Server) Gateway() (counts GatewayCounts) {
	s.locked(func() { counts = s.gatewayCounts() })
	return counts
}

// WaitForSession reports whether a session came to be connected.
func (s *Server) WaitForSession() bool {
	return s.await(&s.connected, waitLimit, func() bool { return s.gatewayCounts().Connected > 0 })
}

func (s *Server) eachSocket(act func(*socket)) {
	s.locked(func() {
		for _, k := range s.sockets {
			if k.working() {
				act(k)
			}
		}
	})
}

func (k *socket) cut() {
	k.end()
	_ = k.conn.Close()
}

// CutSockets drops every socket without warning. Its session can be resumed.
func (s *Server) CutSockets() { s.eachSocket((*socket).cut) }

// CutAtNextEvent drops every socket just before the next event, which only a resume will bring.
func (s *Server) CutAtNextEvent() { s.locked(func() { s.cutAtNextEvent = true }) }

// SilenceSockets makes every socket discard its traffic without closing.
func (s *Server) SilenceSockets() {
	s.eachSocket(func(k *socket) {
		k.end()
		chattest.Silence(k.conn.NetConn())
	})
}

// CloseSockets closes every socket with a code. 4004, 4007, and 4009 and above end its session too.
func (s *Server) CloseSockets(code int) { s.eachSocket(func(k *socket) { s.closeSocket(k, code) }) }

// Reconnect sends op 7, which asks the bot to resume on a new socket.
func (s *Server) Reconnect() {
	s.eachSocket(func(k *socket) {
		k.send(object{"op": opReconnect, "d": nil})
		k.end()
	})
}

// InvalidateSessions sends op 9. Unless they are resumable, all sessions end, the disconnected too.
func (s *Server) InvalidateSessions(resumable bool) {
	s.locked(func() {
		for _, k := range s.identifiedSockets() {
			k.send(object{"op": opInvalidSession, "d": resumable})
			k.session.socket, k.session = nil, nil
		}
		if !resumable {
			s.sessions = nil
		}
	})
}

// AskForHeartbeat sends op 1. A socket that then sends no heartbeat is closed as one that misses its interval is.
func (s *Server) AskForHeartbeat() {
	s.eachSocket(func(k *socket) {
		k.send(object{"op": opHeartbeat, "d": nil})
		k.awaitHeartbeat(0)
	})
}

// WithholdAcks stops acknowledging the heartbeats of the sockets that are open.
func (s *Server) WithholdAcks() { s.eachSocket(func(k *socket) { k.withholdAcks = true }) }

// Repeat has each of the next n events delivered twice.
func (s *Server) Repeat(n int) { s.locked(func() { s.repeats = n }) }

// Event dispatches any event to every session.
func (s *Server) Event(name string, payload map[string]any) {
	s.locked(func() { s.dispatch(0, name, payload) })
}

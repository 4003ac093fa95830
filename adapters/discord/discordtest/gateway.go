package discordtest

import (
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
)

const (
	gatewayPath    = "/gateway"
	resumePath     = "/resume"
	identifiesADay = 1000
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opPresence       = 3
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// The gateway's close codes.
const (
	closeBadOpcode         = 4001
	closeBadPayload        = 4002
	closeNotIdentified     = 4003
	closeBadToken          = 4004
	closeIdentifiedTwice   = 4005
	closeBadSequence       = 4007
	closeTooFast           = 4008
	closeTimedOut          = 4009
	closeBadShard          = 4010
	closeBadVersion        = 4012
	closeBadIntents        = 4013
	closePrivilegedIntents = 4014
)

const (
	intentGuilds         = 1 << 0
	intentDirectMessages = 1 << 12
	privilegedIntents    = 1<<1 | 1<<8 | 1<<15
	knownIntents         = 1<<17 - 1 | 1<<20 | 1<<21 | 1<<24 | 1<<25
)

// gateway is the part of the server's state that concerns sockets.
type gateway struct {
	sockets             []*socket
	sessions            []*session // those that are connected, or can be resumed
	connected           chattest.Signal
	identifies, resumes int
	lastIdentify        time.Time
	mostSessions        int
	repeats             int
	cutAtNextEvent      bool
}

// session keeps every event, for a resume to replay. An event's sequence number is its place, from 1.
type session struct {
	id      string
	intents int
	events  []object
	socket  *socket
}

type socket struct {
	conn            *websocket.Conn
	atResumeAddress bool
	// out holds frames and, last, a close code. It keeps a bot that does not read from blocking the fake.
	out      chan any
	session  *session
	received []time.Time
	// ended is set once the fake has given the socket up.
	ended, withholdAcks bool
}

func (k *socket) working() bool { return !k.ended }

func (k *socket) send(frame any) {
	select {
	case k.out <- frame:
	default:
		_ = k.conn.Close()
	}
}

// end detaches a socket. Its session can then be resumed.
func (k *socket) end() {
	k.ended = true
	if k.session != nil && k.session.socket == k {
		k.session.socket = nil
	}
}

func (s *Server) endSession(ended *session) {
	s.sessions = slices.DeleteFunc(s.sessions, func(other *session) bool { return other == ended })
}

func (s *Server) closeSocket(k *socket, code int) {
	k.send(code)
	k.end()
	if code == closeBadToken || code == closeBadSequence || code >= closeTimedOut {
		s.endSession(k.session)
	}
}

// expel closes a socket for something that is the bot's own fault.
func (s *Server) expel(k *socket, code int, why string) {
	s.addViolation("the gateway closed with %d: %s", code, why)
	s.closeSocket(k, code)
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	s.serving.Add(1)
	defer s.serving.Done()
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	k := &socket{conn: conn, atResumeAddress: strings.HasPrefix(r.URL.Path, resumePath), out: make(chan any, 1<<14)}
	gone := make(chan struct{})
	defer close(gone)
	s.serving.Go(func() { s.write(k, gone) })
	s.locked(func() {
		s.sockets = append(s.sockets, k)
		switch query := r.URL.Query(); {
		case query.Get("v") != "10":
			s.expel(k, closeBadVersion, "the version is not 10")
		case query.Get("encoding") != "json" || query.Has("compress"):
			s.expel(k, closeBadPayload, "the fake speaks only uncompressed JSON")
		default:
			k.send(object{"op": opHello, "d": object{"heartbeat_interval": s.opts.Heartbeat.Milliseconds()}})
		}
	})
	k.awaitHeartbeat(s.opts.Heartbeat)
	for err == nil {
		var frame []byte
		_, frame, err = conn.ReadMessage()
		if err == nil {
			s.locked(func() { s.receive(k, frame) })
		}
	}
	s.locked(func() { s.disconnected(k, err) })
}

// awaitHeartbeat allows two seconds more than the interval, for a busy machine.
func (k *socket) awaitHeartbeat(interval time.Duration) {
	_ = k.conn.NetConn().SetReadDeadline(time.Now().Add(interval + 2*time.Second))
}

func (s *Server) disconnected(k *socket, err error) {
	failure, isNetError := errors.AsType[net.Error](err)
	switch {
	case k.ended:
	case isNetError && failure.Timeout():
		s.expel(k, closeTimedOut, "no heartbeat came")
	case websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway):
		s.endSession(k.session)
	}
	k.end()
	s.sockets = slices.DeleteFunc(s.sockets, func(other *socket) bool { return other == k })
}

// write sends a socket's frames, and closes it once it is gone and they are all sent.
func (s *Server) write(k *socket, gone <-chan struct{}) {
	defer func() { _ = k.conn.Close() }()
	for {
		select {
		case frame := <-k.out:
			_ = k.conn.SetWriteDeadline(time.Now().Add(waitLimit))
			if code, closing := frame.(int); closing {
				_ = k.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
			} else if k.conn.WriteJSON(frame) != nil {
				return
			}
		case <-gone:
			if len(k.out) == 0 {
				return
			}
		case <-s.closing.Done():
			return
		}
	}
}

func (s *Server) receive(k *socket, data []byte) {
	var frame struct {
		Op int
		D  json.RawMessage
	}
	err, now := json.Unmarshal(data, &frame), s.opts.Now()
	tooFast := chattest.Window{Calls: 120, Per: time.Minute}.Wait(k.received, now) > 0 && !s.opts.NoLimits
	k.received = append(k.received, now)
	switch {
	case k.ended:
	case err != nil || len(data) > 4096:
		s.expel(k, closeBadPayload, "a frame is not JSON, or is over 4,096 bytes")
	case tooFast:
		s.expel(k, closeTooFast, "over 120 frames came in a minute")
	case frame.Op == opHeartbeat:
		s.heartbeat(k, frame.D)
	case (frame.Op == opIdentify || frame.Op == opResume) && k.session != nil:
		s.expel(k, closeIdentifiedTwice, "the socket has a session already")
	case frame.Op == opIdentify:
		s.identify(k, frame.D)
	case frame.Op == opResume:
		s.resume(k, frame.D)
	case frame.Op != opPresence:
		s.expel(k, closeBadOpcode, "the opcode is unknown")
	case k.session == nil:
		s.expel(k, closeNotIdentified, "a frame came before identify")
	}
}

func (s *Server) heartbeat(k *socket, data []byte) {
	var sequence int
	if json.Unmarshal(data, &sequence) != nil || k.session != nil && sequence > len(k.session.events) {
		s.expel(k, closeBadSequence, "a heartbeat's sequence number was never sent")
		return
	}
	k.awaitHeartbeat(s.opts.Heartbeat)
	if !k.withholdAcks {
		k.send(object{"op": opHeartbeatAck})
	}
}

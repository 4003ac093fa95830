package chattest

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"time"
)

// Server is an HTTP server on loopback whose connections can be silenced.
type Server struct {
	*httptest.Server
	listener *listener
}

// NewServer starts a server. With http2 it serves HTTP/2 over TLS, and a client needs [Server.Trust].
func NewServer(handler http.Handler, http2 bool) *Server {
	s := &Server{Server: httptest.NewUnstartedServer(handler)}
	s.listener = &listener{Listener: s.Listener}
	s.Listener, s.EnableHTTP2 = s.listener, http2
	if http2 {
		s.StartTLS()
	} else {
		s.Start()
	}
	return s
}

// Trust makes a client accept the server's certificate. If the client pings its HTTP/2 connections, it will do so
// ten times as fast.
func (s *Server) Trust(client *http.Client) {
	roots := x509.NewCertPool()
	roots.AddCert(s.Certificate())
	transport := client.Transport.(*http.Transport)
	transport.TLSClientConfig = &tls.Config{RootCAs: roots}
	if pings := transport.HTTP2; pings != nil {
		pings.SendPingTimeout /= 10
		pings.PingTimeout /= 10
	}
}

// SilenceConnections makes every open connection discard its traffic without closing, as after a change of
// network. New connections work.
func (s *Server) SilenceConnections() { s.listener.generation.Add(1) }

// Silence does the same to one connection that a [Server] accepted without TLS.
func Silence(c net.Conn) { c.(*conn).silenced.Store(true) }

// listener makes connections that go silent once its generation changes.
type listener struct {
	net.Listener
	generation atomic.Int64
}

func (l *listener) Accept() (net.Conn, error) {
	accepted, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &conn{Conn: accepted, listener: l, generation: l.generation.Load()}, nil
}

type conn struct {
	net.Conn
	listener   *listener
	generation int64
	silenced   atomic.Bool
}

func (c *conn) silent() bool {
	return c.silenced.Load() || c.listener.generation.Load() != c.generation
}

func (c *conn) Read(p []byte) (int, error) {
	for {
		n, err := c.Conn.Read(p)
		if !c.silent() {
			return n, err
		}
		if err != nil {
			return 0, err
		}
	}
}

func (c *conn) Write(p []byte) (int, error) {
	if c.silent() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}

// WriteJSON answers a call.
func WriteJSON(w http.ResponseWriter, status int, body map[string]any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the bot may have hung up
}

// WriteBadGateway answers a call as a proxy does when the platform behind it is down.
func WriteBadGateway(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "text/html")
	w.WriteHeader(http.StatusBadGateway)
	fmt.Fprint(w, "<html><body><h1>502 Bad Gateway</h1></body></html>")
}

// Window is a rate limit that allows Calls in any stretch of time as long as Per. The zero value allows any number.
type Window struct {
	Calls int
	Per   time.Duration
}

// Wait is how long until the window has room, given the times of the calls so far. It is not positive if it has.
func (w Window) Wait(calls []time.Time, now time.Time) time.Duration {
	if w.Calls == 0 || len(calls) < w.Calls {
		return 0
	}
	return calls[len(calls)-w.Calls].Add(w.Per).Sub(now)
}

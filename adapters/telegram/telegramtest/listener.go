package telegramtest

import (
	"crypto/tls"
	"crypto/x509"
	"net"
	"sync/atomic"
)

// TLSConfig trusts a server that was started with [Options.HTTP2].
func (s *Server) TLSConfig() *tls.Config {
	roots := x509.NewCertPool()
	roots.AddCert(s.http.Certificate())
	return &tls.Config{RootCAs: roots}
}

// SilenceConnections makes every open connection discard its traffic without closing, as after a change of
// network. New connections work.
func (s *Server) SilenceConnections() { s.listener.generation.Add(1) }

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
	generation := l.generation.Load()
	return &conn{Conn: accepted, silent: func() bool { return l.generation.Load() != generation }}, nil
}

type conn struct {
	net.Conn
	silent func() bool
}

func (c *conn) Read(p []byte) (int, error) {
	for {
		if n, err := c.Conn.Read(p); err != nil || !c.silent() {
			return n, err
		}
	}
}

func (c *conn) Write(p []byte) (int, error) {
	if c.silent() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}

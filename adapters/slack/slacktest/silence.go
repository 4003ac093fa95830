package slacktest

import (
	"crypto/x509"
	"net"
	"sync/atomic"
)

// Silence makes every open connection die unannounced, as when a computer sleeps or a router forgets it:
// nothing more passes either way, and neither end is told. New connections work.
func (s *Server) Silence() { s.network.silences.Add(1) }

// SilenceSockets does that to the sockets alone, and delivers nothing more to them.
func (s *Server) SilenceSockets() {
	for _, k := range s.takeSockets() {
		if c, ok := k.conn.NetConn().(*connection); ok {
			c.silenced.Store(true)
		}
	}
}

// Certificate is the one that a client must trust under [Options.HTTP2].
func (s *Server) Certificate() *x509.Certificate { return s.http.Certificate() }

// network accepts connections that can be silenced.
type network struct {
	net.Listener
	silences atomic.Int64
}

func (n *network) Accept() (net.Conn, error) {
	accepted, err := n.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &connection{Conn: accepted, network: n, silencesBefore: n.silences.Load()}, nil
}

type connection struct {
	net.Conn
	network        *network
	silencesBefore int64
	silenced       atomic.Bool
}

func (c *connection) silent() bool {
	return c.silenced.Load() || c.network.silences.Load() > c.silencesBefore
}

func (c *connection) Read(p []byte) (int, error) {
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

func (c *connection) Write(p []byte) (int, error) {
	if c.silent() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}

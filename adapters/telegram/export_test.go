package telegram

import (
	"context"
	"crypto/tls"
	"net/http"
)

// ConnectTLS is [Connect] for a server with a certificate of its own. Its HTTP/2 pings come ten times as fast.
func ConnectTLS(ctx context.Context, cfg Config, trust *tls.Config) (*Bot, error) {
	client := newClient()
	transport := client.Transport.(*http.Transport)
	transport.TLSClientConfig, transport.ForceAttemptHTTP2 = trust, true
	if pings := transport.HTTP2; pings != nil {
		pings.SendPingTimeout /= 10
		pings.PingTimeout /= 10
	}
	return connect(ctx, cfg, client)
}

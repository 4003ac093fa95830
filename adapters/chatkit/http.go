package chatkit

import (
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

const (
	connectTimeout = 10 * time.Second
	// An HTTP/2 connection that is silent for pingAfter is pinged, and is closed if pingTimeout passes with no answer.
	// Otherwise calls would use a dead connection until the kernel gave it up, many minutes later.
	pingAfter, pingTimeout = 10 * time.Second, 10 * time.Second
)

// NewHTTPClient returns a client for a platform's API. It sets no limit on the time of a whole call.
func NewHTTPClient() *http.Client {
	return &http.Client{Transport: &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: MaxConcurrent,
		IdleConnTimeout:     time.Minute,
		DialContext:         (&net.Dialer{Timeout: connectTimeout}).DialContext,
		TLSHandshakeTimeout: connectTimeout,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: pingAfter, PingTimeout: pingTimeout},
	}}
}

// CapUpload limits the download of a file that someone uploaded. It gives one byte more than [chat.MaxUpload],
// so that the reader can tell that a file is too large, and then fails with an [*http.MaxBytesError].
func CapUpload(body io.ReadCloser) io.ReadCloser {
	return http.MaxBytesReader(nil, body, chat.MaxUpload+1)
}

// Download fetches a file that someone uploaded, within [CapUpload]. Its error may hold the link.
func Download(ctx context.Context, client *http.Client, link string, header http.Header) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, link, nil)
	if err != nil {
		return nil, err
	}
	maps.Copy(request.Header, header)
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		_ = response.Body.Close()
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	return CapUpload(response.Body), nil
}

// MaxRequestBytes is the largest request that a platform may post to the bot.
const MaxRequestBytes = 1 << 20

package telegramtest

import (
	"bytes"
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"time"
)

var secretToken = regexp.MustCompile(`^[\w-]{1,256}$`)

// webhook is a webhook that has been set.
type webhook struct {
	url, secret string
	// local is false for an address off this machine, which is never posted to.
	local     bool
	ctx       context.Context
	stop      context.CancelFunc
	client    *http.Client
	queues    map[string][]*update
	lastError string
}

// setWebhook takes plain HTTP on any port of a loopback address, as a local Bot API server does.
func (s *Server) setWebhook(c *call) (any, *apiError) {
	if wait := s.webhookSetAt.Add(time.Second).Sub(s.opts.Now()); wait > 0 {
		return nil, s.tooManyRequests(nil, wait)
	}
	to, err := url.Parse(c.params["url"])
	local := err == nil && net.ParseIP(to.Hostname()).IsLoopback()
	switch {
	case err != nil || !local && to.Scheme != "https":
		return nil, badRequest("bad webhook: An HTTPS URL must be provided for webhook")
	case !local && !slices.Contains([]string{"", "443", "80", "88", "8443"}, to.Port()):
		return nil, badRequest("bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443")
	case !secretToken.MatchString(c.params["secret_token"]):
		return nil, badRequest("secret token is missing or contains unallowed characters").asViolation()
	}
	s.allow(c)
	s.removeWebhook()
	s.webhookSetAt = s.opts.Now()
	s.polls++
	s.arrived.Broadcast()
	s.webhook = &webhook{
		url: c.params["url"], secret: c.params["secret_token"], local: local, queues: map[string][]*update{},
		client: &http.Client{
			Transport:     &http.Transport{MaxConnsPerHost: 40, MaxIdleConnsPerHost: 40},
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
	s.webhook.ctx, s.webhook.stop = context.WithCancel(s.closing)
	context.AfterFunc(s.webhook.ctx, s.webhook.client.CloseIdleConnections)
	for e := s.queue.Front(); e != nil; e = e.Next() {
		s.forward(e.Value.(*update))
	}
	return true, nil
}

func (s *Server) deleteWebhook(*call) (any, *apiError) {
	s.removeWebhook()
	return true, nil
}

func (s *Server) removeWebhook() {
	if s.webhook != nil {
		s.webhook.stop()
		s.webhook = nil
	}
}

func (s *Server) getWebhookInfo(*call) (any, *apiError) {
	info := object{"url": "", "pending_update_count": s.queue.Len()}
	if s.webhook != nil {
		info["url"], info["last_error_message"] = s.webhook.url, s.webhook.lastError
	}
	return info, nil
}

func (s *Server) forward(u *update) {
	h := s.webhook
	if !h.local || h.ctx.Err() != nil {
		return
	}
	h.queues[u.queueKey] = append(h.queues[u.queueKey], u)
	if len(h.queues[u.queueKey]) == 1 {
		s.posting.Go(func() { s.postQueue(h, u.queueKey) })
	}
}

// postQueue posts a queue's updates in order, each until it is taken. The gaps grow
// as Telegram's do, but only to a second.
func (s *Server) postQueue(h *webhook, queueKey string) {
	defer s.lock()()
	var gap time.Duration
	for len(h.queues[queueKey]) > 0 && h.ctx.Err() == nil {
		u := h.queues[queueKey][0]
		var err error
		if body := s.deliver(u); body != nil {
			s.mu.Unlock()
			err = h.post(body, gap+s.opts.Latency/2)
			s.mu.Lock()
		}
		switch {
		case err != nil:
			h.lastError, gap = err.Error(), min(2*gap+10*time.Millisecond, time.Second)
		case u.repeat:
			u.repeat = false
		default:
			s.drop(u)
			h.queues[queueKey], gap = h.queues[queueKey][1:], 0
		}
	}
	delete(h.queues, queueKey)
}

func (h *webhook) post(body []byte, after time.Duration) error {
	select {
	case <-h.ctx.Done():
	case <-time.After(after):
	}
	req, err := http.NewRequestWithContext(h.ctx, http.MethodPost, h.url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("X-Telegram-Bot-Api-Secret-Token", h.secret)
	resp, err := h.client.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode/100 != 2 {
		return errors.New("wrong response from the webhook: " + resp.Status)
	}
	return nil
}

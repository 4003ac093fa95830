//go:build unix

package main

import (
	"io"
	"net"
	"sync"
	"testing"
	"time"
)

// redisProxy passes connections on to Redis, and can lose Redis's replies.
type redisProxy struct {
	listener net.Listener
	redis    string
	copying  sync.WaitGroup

	mu      sync.Mutex
	clients map[net.Conn]bool
	// dropping is set while replies are discarded, and dropped counts their bytes.
	dropping bool
	dropped  int
}

func startRedisProxy(t *testing.T, redis string) *redisProxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	p := &redisProxy{listener: listener, redis: redis, clients: map[net.Conn]bool{}}
	p.copying.Go(p.accept)
	t.Cleanup(func() {
		_ = listener.Close()
		p.cut()
		p.copying.Wait()
	})
	return p
}

func (p *redisProxy) url() string { return "redis://" + p.listener.Addr().String() }

func (p *redisProxy) accept() {
	for {
		client, err := p.listener.Accept()
		if err != nil {
			return
		}
		p.mu.Lock()
		p.clients[client] = true
		p.mu.Unlock()
		p.copying.Go(func() { p.serve(client) })
	}
}

func (p *redisProxy) serve(client net.Conn) {
	defer func() {
		_ = client.Close()
		p.mu.Lock()
		defer p.mu.Unlock()
		delete(p.clients, client)
	}()
	server, err := net.Dial("tcp", p.redis)
	if err != nil {
		return
	}
	p.copying.Go(func() {
		_, _ = io.Copy(server, client)
		_ = server.Close()
	})
	_, _ = io.Copy(replyWriter{p, client}, server)
}

// replyWriter writes to a client, unless the proxy is dropping replies.
type replyWriter struct {
	proxy  *redisProxy
	client net.Conn
}

func (w replyWriter) Write(reply []byte) (int, error) {
	w.proxy.mu.Lock()
	dropping := w.proxy.dropping
	if dropping {
		w.proxy.dropped += len(reply)
	}
	w.proxy.mu.Unlock()
	if dropping {
		return len(reply), nil
	}
	return w.client.Write(reply)
}

// dropReplies lets commands reach Redis for a time while it discards the replies, and then cuts every connection.
func (p *redisProxy) dropReplies(d time.Duration) {
	p.mu.Lock()
	p.dropping = true
	p.mu.Unlock()
	time.Sleep(d)
	p.cut()
}

// cut closes every connection, and lets replies through on new ones.
func (p *redisProxy) cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for client := range p.clients {
		_ = client.Close()
	}
	p.dropping = false
}

func (p *redisProxy) droppedBytes() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.dropped
}

package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"runtime"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"github.com/daymarch/daymarch/adapters/chatkit"
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

const (
	// intents are GUILDS and DIRECT_MESSAGES, neither of which is privileged.
	intents = 1<<0 | 1<<12
	// socketTimeout bounds the opening of a socket, the wait for its hello, and each write.
	socketTimeout = 10 * time.Second
)

// frame is one message from the gateway.
type frame struct {
	Op   int             `json:"op"`
	Data json.RawMessage `json:"d"`
	Seq  int64           `json:"s"`
	Type string          `json:"t"`
}

// session is what a new socket needs in order to be sent the events that the last one missed.
type session struct {
	ID        string `json:"session_id"`
	ResumeURL string `json:"resume_gateway_url"`
	seq       *int64
	// lostAt is when the last socket that had the session ended.
	lostAt time.Time
}

// gateway receives events over one socket after another.
type gateway struct {
	bot *Bot
	// dispatch is given each event, with an ID that is the same if the event is replayed.
	dispatch     func(id string, event frame)
	session      session
	identifiedAt time.Time
	// established is set once the current socket has a session.
	established bool
}

// run receives until ctx ends, or Discord refuses the bot for good.
func (g *gateway) run(ctx context.Context) error {
	defer func() { g.session = session{} }()
	retry := chatkit.Retry{
		FirstWait: 250 * time.Millisecond, MaxWait: 15 * time.Second, RetryAfter: retryAfter,
		If:         func(err error) bool { return !chatkit.IsMisconfigured(err) },
		BeforeWait: func(err error, _ time.Duration) { g.bot.warn("cannot open the gateway, and will try again", err) },
	}
	// A socket that worked is replaced at once, unless that keeps happening.
	redials := rate.NewLimiter(rate.Every(2*time.Second), 20)
	for redials.Wait(ctx) == nil {
		if err := retry.Do(ctx, func() error { return g.connect(ctx) }); chatkit.IsMisconfigured(err) {
			return err
		}
	}
	return nil
}

// connect receives over one socket. It returns nil if that worked for a time, and another should follow.
func (g *gateway) connect(ctx context.Context) error {
	address, err := g.address(ctx)
	if err != nil {
		return err
	}
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: socketTimeout}
	//nolint:bodyclose // The library says that the response's body needs no closing.
	socket, _, err := dialer.DialContext(ctx, address+"?v=10&encoding=json", http.Header{"User-Agent": {userAgent}})
	if err != nil {
		return err
	}
	defer func() { _ = socket.Close() }() // Without a close frame, the session can be resumed.
	g.established = false
	err = g.readCloseCode(g.receive(ctx, socket))
	if ctx.Err() != nil {
		goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
		_ = socket.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
	} else if g.established && !chatkit.IsMisconfigured(err) {
		g.session.lostAt = time.Now()
		g.bot.cfg.Log.Info("reopening the gateway", "cause", g.bot.api.secrets.RedactError(err))
		return nil
	}
	return err
}

// address is where to resume the session or, if there is none, where to start one. It waits until one may be started.
func (g *gateway) address(ctx context.Context) (string, error) {
	if g.session.ID != "" && time.Since(g.session.lostAt) < g.bot.cfg.timing.resumeFor {
		return g.session.ResumeURL, nil
	}
	g.session = session{}
	var info discord.GatewayBot
	if err := g.bot.api.get(ctx, rest.GetGatewayBot.Compile(nil), &info); err != nil {
		return "", err
	}
	wait := identifyWait(info.SessionStartLimit)
	if wait > 0 {
		g.bot.cfg.Log.Warn("the bot has connected too often today, and must wait or Discord would reset its token",
			"wait", wait.Round(time.Second), "connections_left", info.SessionStartLimit.Remaining)
	}
	chatkit.Sleep(ctx, max(wait, time.Until(g.identifiedAt.Add(g.bot.cfg.timing.identifyGap))))
	return info.URL, ctx.Err()
}

// identifyWait spreads the second half of a day's sessions over what is left of the day, and never uses the last few.
// Discord keeps the count, so the wait holds however often the program crashes.
func identifyWait(limit discord.SessionStartLimit) time.Duration {
	const reserve = 10
	if limit.Remaining > limit.Total/2 {
		return 0
	}
	return time.Duration(limit.ResetAfter) * time.Millisecond / time.Duration(max(limit.Remaining-reserve, 1))
}

// readCloseCode acts on why a socket ended, and returns the error to report.
func (g *gateway) readCloseCode(err error) error {
	closed, ok := errors.AsType[*websocket.CloseError](err)
	if !ok {
		return err
	}
	switch closed.Code {
	case 4004:
		g.bot.api.revoke(errTokenRefused)
		return errTokenRefused
	case 4010, 4011, 4012, 4013, 4014: // a wrong shard, too many servers for one, a wrong version, wrong intents
		return chatkit.SettingError(fmt.Sprintf("Discord's gateway refuses this bot with code %d (%s). "+
			"Check DISCORD_API_URL if it is set, or upgrade Daymarch",
			closed.Code, g.bot.api.secrets.Redact(closed.Text)))
	case 4003, 4007, 4009: // no session, a wrong sequence number, a session that timed out
		g.session = session{}
	}
	return err
}

// receive reads a socket and keeps it alive, until it fails or ctx ends. It never returns nil.
func (g *gateway) receive(ctx context.Context, socket *websocket.Conn) error {
	done := make(chan struct{})
	defer close(done)
	frames, failed := readFrames(socket, done)
	// Until the hello, the timer is the wait for that.
	timer, interval, awaitingAck := time.NewTimer(socketTimeout), time.Duration(0), true
	defer timer.Stop()
	for {
		var err error
		select {
		case <-ctx.Done():
			return ctx.Err()
		case err = <-failed:
		case <-timer.C:
			if awaitingAck {
				return errors.New("the gateway has gone silent")
			}
			awaitingAck = true
			timer.Reset(interval)
			send(socket, opHeartbeat, g.session.seq)
		case f := <-frames:
			switch f.Op {
			case opHello:
				interval, awaitingAck = heartbeatInterval(f), false
				timer.Reset(rand.N(interval))
				g.openSession(socket)
			case opHeartbeatAck:
				awaitingAck = false
			default:
				err = g.handle(socket, f)
			}
		}
		if err != nil {
			return err
		}
	}
}

func readFrames(socket *websocket.Conn, done <-chan struct{}) (<-chan frame, <-chan error) {
	frames, failed := make(chan frame), make(chan error, 1)
	go func() {
		for {
			var f frame
			if err := socket.ReadJSON(&f); err != nil {
				failed <- err
				return
			}
			select {
			case frames <- f:
			case <-done:
				return
			}
		}
	}()
	return frames, failed
}

// send writes a frame. If that fails, the socket's reader reports why, or the heartbeat goes unanswered.
func send(socket *websocket.Conn, op int, data any) {
	_ = socket.SetWriteDeadline(time.Now().Add(socketTimeout))
	_ = socket.WriteJSON(map[string]any{"op": op, "d": data})
}

func heartbeatInterval(hello frame) time.Duration {
	var data struct {
		Milliseconds float64 `json:"heartbeat_interval"`
	}
	if json.Unmarshal(hello.Data, &data) != nil || data.Milliseconds < 1 {
		return socketTimeout
	}
	return time.Duration(min(data.Milliseconds, 1e6)) * time.Millisecond
}

func (g *gateway) openSession(socket *websocket.Conn) {
	token := g.bot.cfg.Token
	if g.session.ID != "" {
		send(socket, opResume, map[string]any{"token": token, "session_id": g.session.ID, "seq": g.session.seq})
		return
	}
	g.identifiedAt = time.Now()
	send(socket, opIdentify, map[string]any{
		"token": token, "intents": intents,
		"properties": map[string]string{"os": runtime.GOOS, "browser": "daymarch", "device": "daymarch"},
	})
}

// handle acts on a frame, and returns an error if the socket must be replaced.
func (g *gateway) handle(socket *websocket.Conn, f frame) error {
	switch f.Op {
	case opHeartbeat:
		send(socket, opHeartbeat, g.session.seq)
	case opReconnect:
		return errors.New("the gateway asked for a new connection")
	case opInvalidSession:
		if canResume := string(f.Data) == "true"; !canResume {
			g.session = session{}
		}
		return errors.New("the gateway refused the session")
	case opDispatch:
		if f.Type == "READY" {
			if err := json.Unmarshal(f.Data, &g.session); err != nil {
				return err
			}
		}
		g.established = true
		if f.Seq != 0 {
			g.session.seq = &f.Seq
		}
		g.dispatch(fmt.Sprintf("event:%s:%d", g.session.ID, f.Seq), f)
	}
	return nil
}

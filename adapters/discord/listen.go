package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/disgoorg/snowflake/v2"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// lastAnswersTimeout is how long the answers to the inputs that are given up at shutdown may take.
const lastAnswersTimeout = 2 * time.Second

// listener is one call of Listen. It outlasts the lease, so that an input is held through an outage that ends that.
type listener struct {
	bot      *Bot
	handler  chat.Handler
	receiver *chatkit.Receiver
	// handling is the context for the handler, and answering for the answers. At shutdown they end in that order.
	handling, answering context.Context
	// background has the work that is not the receiver's.
	background sync.WaitGroup
	// guilds has the servers that the bot is in.
	guilds map[snowflake.ID]bool
	// interactions has those that came lately. A second delivery of one must not replace the answer to the first.
	interactions chatkit.Cache[snowflake.ID, struct{}]
}

// Listen registers the commands, and receives over the gateway whenever it holds the lease. When ctx ends it
// finishes the pending inputs and returns nil. If Discord refuses the token it returns a [chatkit.TokenError].
func (b *Bot) Listen(ctx context.Context, leases chatkit.Leases, handler chat.Handler) error {
	l := &listener{
		bot: b, handler: handler, guilds: map[snowflake.ID]bool{},
		receiver:     chatkit.NewReceiver(handler, b.cfg.timing.hold, b.cfg.Log, b.api.secrets),
		interactions: chatkit.NewCache[snowflake.ID, struct{}](interactionTTL),
	}
	defer l.start(ctx)()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer context.AfterFunc(b.api.access, stop)()

	if endpoint := endpointFinding(b.app); endpoint.Problem != "" {
		b.cfg.Log.Error(endpoint.Problem + " " + endpoint.Remedy)
	}
	l.registerCommands(ctx)
	g := &gateway{bot: b, dispatch: l.dispatch}
	err := leases.Hold(ctx, "gateway", g.run)
	return cmp.Or(context.Cause(b.api.access), err)
}

// start makes the listener's contexts, and returns the function that finishes its work.
func (l *listener) start(ctx context.Context) (finish func()) {
	var stopHandling, stopAnswering context.CancelFunc
	l.answering, stopAnswering = context.WithCancel(context.WithoutCancel(ctx))
	l.handling, stopHandling = context.WithCancel(l.answering)
	return func() {
		defer stopAnswering()
		l.receiver.Drain()
		stopHandling()
		defer time.AfterFunc(lastAnswersTimeout, stopAnswering).Stop()
		l.receiver.Wait()
		l.background.Wait()
	}
}

// registerCommands tries once, and then goes on trying in the background. Meanwhile the last run's commands work.
func (l *listener) registerCommands(ctx context.Context) {
	err := l.bot.registerCommands(ctx)
	if err == nil || ctx.Err() != nil {
		return
	}
	l.bot.warn("the slash commands were not registered, and will be tried again", err)
	l.background.Go(func() {
		retry := untilAnswered
		retry.MaxWait = time.Minute
		if err := retry.Do(ctx, func() error { return l.bot.registerCommands(ctx) }); err != nil && ctx.Err() == nil {
			l.bot.cfg.Log.Error("Discord refuses the slash commands", "error", err)
		}
	})
}

func (l *listener) dispatch(id string, event frame) {
	if err := l.read(id, event); err != nil {
		l.bot.warn("ignoring a "+event.Type+" that cannot be read", err)
	}
}

func (l *listener) read(id string, event frame) (err error) {
	defer chatkit.RecoverTo(&err)
	switch event.Type {
	case "READY":
		return l.readReady(event.Data)
	case "INTERACTION_CREATE":
		return l.readInteraction(event.Data)
	case "MESSAGE_CREATE":
		return l.readDirectMessage(event.Data)
	case "GUILD_CREATE", "GUILD_DELETE", "CHANNEL_DELETE", "THREAD_DELETE":
		return l.readServerChange(id, event)
	}
	return nil
}

func (l *listener) readReady(data []byte) error {
	var ready struct{ Guilds []struct{ ID snowflake.ID } }
	if err := json.Unmarshal(data, &ready); err != nil {
		return err
	}
	clear(l.guilds)
	for _, guild := range ready.Guilds {
		l.guilds[guild.ID] = true
	}
	l.bot.cfg.Log.Info("listening on the gateway", "bot", l.bot.self.Username, "servers", len(l.guilds))
	if len(l.guilds) == 0 {
		l.bot.cfg.Log.Info("the bot is in no server yet, so open this link to add it", "link", l.bot.inviteLink())
	}
	return nil
}

// readServerChange reports that the bot has joined or left a server, or that a channel or a thread is gone.
// Discord also sends GUILD_CREATE for each server on connecting, and both events around a server's outage.
func (l *listener) readServerChange(id string, event frame) error {
	var subject struct {
		ID            snowflake.ID `json:"id"`
		Guild         snowflake.ID `json:"guild_id"`
		SystemChannel snowflake.ID `json:"system_channel_id"`
		Unavailable   bool         `json:"unavailable"`
	}
	if err := json.Unmarshal(event.Data, &subject); err != nil {
		return err
	}
	switch {
	case subject.Unavailable:
	case event.Type == "GUILD_CREATE" && !l.guilds[subject.ID]:
		l.guilds[subject.ID] = true
		l.report(chat.Input{ID: id, Kind: chat.Added, Chat: chatID(subject.ID, subject.SystemChannel)})
	case event.Type == "GUILD_DELETE":
		delete(l.guilds, subject.ID)
		l.report(chat.Input{ID: id, Kind: chat.Removed, Chat: chatID(subject.ID, 0)})
	case subject.Guild != 0:
		l.report(chat.Input{ID: id, Kind: chat.Removed, Chat: chatID(subject.Guild, subject.ID)})
	}
	return nil
}

// report hands in an input that has nobody to answer.
func (l *listener) report(in chat.Input) {
	l.receiver.Accept(l.handling, chatkit.Request{Input: in})
}

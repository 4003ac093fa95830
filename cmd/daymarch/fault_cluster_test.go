//go:build unix

package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	goredis "github.com/redis/go-redis/v9"
	"golang.org/x/sync/errgroup"

	"github.com/daymarch/daymarch/adapters/discord/discordtest"
	"github.com/daymarch/daymarch/adapters/redis/redistest"
	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
)

var (
	fullSize  = flag.Bool("full", false, "run the fault tests and the soak at full size")
	faultSeed = flag.Uint64("seed", 1, "the seed of the faults, the votes and the rulings")
)

// dayTimeout is how long one game day may take before something counts as lost.
const dayTimeout = 2 * time.Minute

// cluster is replicas of serve, their store, the platforms, and the tables that play there.
type cluster struct {
	*host
	telegram *telegramtest.Server
	slack    *slacktest.Server
	discord  *discordtest.Server
	tables   []*table
	replicas []*replica
	monitor  logMonitor

	// With the file store, these are empty. Each replica reaches Redis through a proxy of its own.
	redis   *redistest.Server
	admin   *goredis.Client
	proxies []*redisProxy
}

func newFileCluster(t *testing.T, tables int) *cluster {
	f := newCluster(t)
	f.addTables(tables)
	f.addReplica(f.env)
	return f
}

func newRedisCluster(t *testing.T, replicas, tables int) *cluster {
	redis := redistest.Start(t)
	f := newCluster(t)
	f.redis, f.admin, f.env["REDIS_URL"] = redis, redis.Client(), redis.URL()
	f.addTables(tables)
	for range replicas {
		proxy, env := startRedisProxy(t, redis.Addr), maps.Clone(f.env)
		env["REDIS_URL"], f.proxies = proxy.url(), append(f.proxies, proxy)
		f.addReplica(env)
	}
	return f
}

// newCluster leaves the fakes' violations to the audit, since a dead process causes some.
func newCluster(t *testing.T) *cluster {
	f := &cluster{
		host: newHost(t), telegram: telegramtest.New(telegramtest.Options{}),
		slack:   slacktest.New(slacktest.Options{NoLimits: true}),
		discord: discordtest.New(discordtest.Options{NoLimits: true}),
	}
	t.Cleanup(f.telegram.Close)
	t.Cleanup(f.slack.Close)
	t.Cleanup(f.discord.Close)
	t.Cleanup(func() {
		for _, alarm := range f.monitor.alarms[:min(10, len(f.monitor.alarms))] {
			t.Error(alarm)
		}
		if t.Failed() {
			t.Logf("with -seed=%d, the logs end:\n%s", *faultSeed, strings.Join(f.monitor.recent, "\n"))
		}
	})
	maps.Copy(f.env, map[string]string{
		asReplica: "yes", "GOMEMLIMIT": "", "GOMAXPROCS": "2", "TELEGRAM_TOKEN": telegramtest.Token,
		"TELEGRAM_API_URL": f.telegram.URL,
		"SLACK_BOT_TOKEN":  slacktest.BotToken, "SLACK_APP_TOKEN": slacktest.AppToken,
		"SLACK_API_URL": f.slack.APIURL(),
		"DISCORD_TOKEN": discordtest.Token, "DISCORD_API_URL": f.discord.APIURL(),
	})
	return f
}

func (f *cluster) addReplica(env map[string]string) {
	r := &replica{monitor: &f.monitor, resourceUses: make(chan resourceUse, 1)}
	for name, value := range env {
		r.env = append(r.env, name+"="+value)
	}
	r.setClock(time.Until(startTime))
	r.start()
	f.Cleanup(func() { r.stop(syscall.SIGKILL) })
	f.replicas = append(f.replicas, r)
}

// withStore opens the store as serve would. The file is free only while no replica runs.
func (f *cluster) withStore(use func(store.Database)) {
	db, err := (&storeSettings{RedisURL: f.env["REDIS_URL"], Data: f.env["DAYMARCH_DATA"]}).open(f.Context())
	f.ok(err)
	defer func() { f.ok(db.Close()) }()
	use(db)
}

func (f *cluster) engineOf(db store.Database, t *table) *engine.Engine {
	namespace, _, _ := t.ids()
	return newEngine(db.Namespace(namespace), &system{now: f.now}, slog.New(slog.DiscardHandler))
}

// addTables gives each table a campaign whose first ballot is open. A quarter are on
// Slack and a quarter on Discord, and a third make camp in a step of its own.
func (f *cluster) addTables(tables int) {
	export := longRoad(f.T)
	f.withStore(func(db store.Database) {
		var starting errgroup.Group
		starting.SetLimit(16)
		for i := range tables {
			t := &table{dice: rand.New(rand.NewPCG(*faultSeed, uint64(i+1)))}
			switch i % 4 {
			case 0:
				t.tableChat = newSlackTable(f.slack)
			case 1:
				t.tableChat = newDiscordTable(f.discord)
			default:
				t.tableChat = newTelegramTable(f.telegram)
			}
			f.tables = append(f.tables, t)
			starting.Go(func() error {
				return t.startCampaign(f.Context(), f.engineOf(db, t), export,
					[]int{1, 0, 0}[i%3])
			})
		}
		f.ok(starting.Wait())
	})
}

// longRoad is an export of a party that nothing stops. Importing it spares each table a forecast.
func longRoad(t *testing.T) []byte {
	v := newHost(t).onTerminal()
	v.say("gm", "new Road")
	for _, name := range tableNames {
		v.say("gm", "join "+name)
	}
	for _, line := range []string{
		"config encounters=auto peril=auto notice=0", "fed party days=always", "route Long: 4000 forest", "start",
		"export",
	} {
		v.say("gm", "gm "+line)
	}
	told := v.private("gm")
	return told[len(told)-1].file
}

func (t *table) startCampaign(ctx context.Context, e *engine.Engine, export []byte, campMinute int) error {
	_, id, people := t.ids()
	file := &chat.Attachment{Open: func(context.Context) (io.ReadCloser,
		error) {
		return io.NopCloser(bytes.NewReader(export)), nil
	}}
	by := func(who int, line string, file *chat.Attachment) chat.Input {
		return chat.Input{
			Kind: chat.Typed, Chat: id, From: chat.Person{ID: people[who], Name: tableNames[who]}, Text: line,
			File: file,
		}
	}
	for _, in := range []chat.Input{
		by(theGM, "gm import", file), by(theGM, "join Guide", nil), by(ann, "join Ann", nil), by(bob, "join Bob", nil),
		by(theGM, fmt.Sprintf("gm schedule march=12:00 camp=12:%02d", campMinute), nil),
		by(theGM, "gm resume", nil), by(theGM, "vote rest always", nil),
	} {
		if reply, err := e.Handle(ctx, in); err != nil || reply.Refused {
			return fmt.Errorf("%q was not obeyed: %w", in.Text, cmp.Or(err, errors.New("it was refused")))
		}
	}
	return nil
}

// playDay moves the clocks on to a day's steps, and returns once every table has
// had its report and the bot has acknowledged every vote on the next day.
// The replicas' clocks are a minute apart, in another order each day.
func (f *cluster) playDay(day int, spread time.Duration, meanwhile func()) {
	ctx, cancel := context.WithTimeout(f.Context(), dayTimeout)
	defer cancel()
	for i := 0; day > 0 && i < len(f.replicas); i++ {
		skew := time.Duration((i+day)%len(f.replicas)-len(f.replicas)/2) * time.Minute
		f.replicas[i].setClock(time.Until(startTime.AddDate(0, 0, day-1).Add(12*time.Hour + time.Minute + skew)))
	}
	var playing errgroup.Group
	for _, t := range f.tables {
		playing.Go(func() error { return t.play(ctx, day, spread) })
	}
	meanwhile()
	if err := playing.Wait(); err != nil {
		f.Fatalf("day %d, or one of its messages, is lost: %v", day, err)
	}
	if err := f.telegram.Settle(ctx); err != nil {
		f.Fatalf("on day %d, %d of Telegram's updates are never confirmed", day, f.telegram.Pending())
	}
}

// awaitQuiet returns once the bot has made no call for a while.
func (f *cluster) awaitQuiet() {
	before := -1
	f.until("the bot to fall quiet", func() bool {
		time.Sleep(500 * time.Millisecond)
		was := before
		before = f.telegram.Calls("sendMessage") + f.telegram.Calls("editMessageText") +
			f.slack.Calls("chat.postMessage") + f.slack.Calls("chat.update") +
			f.discord.Calls(discordtest.Post) + f.discord.Calls(discordtest.Edit)
		return before == was
	})
}

// stopWhenDelivered stops the replicas, at a moment when they have delivered everything.
func (f *cluster) stopWhenDelivered() {
	f.until("the outbox to empty", func() (empty bool) {
		f.awaitQuiet()
		for _, r := range f.replicas {
			r.stop(syscall.SIGTERM)
		}
		f.withStore(func(db store.Database) { empty = f.outboxEmpty(db) })
		for i := 0; !empty && i < len(f.replicas); i++ {
			f.replicas[i].start()
		}
		return empty
	})
}

func (f *cluster) outboxEmpty(db store.Database) bool {
	namespaces, err := db.Namespaces(f.Context())
	f.ok(err)
	return !slices.ContainsFunc(namespaces, func(name string) bool {
		queue, wait, err := db.Namespace(name).Take(f.Context(), store.AsCommitted, time.Millisecond)
		f.ok(err)
		return queue != nil || wait > 0
	})
}

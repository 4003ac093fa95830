package scheduler_test

import (
	"context"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"go.uber.org/goleak"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/adapters/redis"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/scheduler"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	noon  = time.Date(1999, 6, 1, 12, 0, 0, 0, time.UTC)
	quiet = scheduler.Options{Log: slog.New(slog.DiscardHandler)}
)

func must(t testing.TB, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func onFile(t testing.TB) store.Store {
	db, err := bolt.Throwaway()
	return namespace(t, db, err)
}

func onRedis(t testing.TB, url string) store.Store {
	db, err := redis.Open(t.Context(), url)
	return namespace(t, db, err)
}

func namespace(t testing.TB, db store.Database, err error) store.Store {
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db.Namespace("bot")
}

// background runs a clock or a courier until stop is called or the test ends.
func background(t testing.TB, run func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { run(ctx) })
	stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(stop)
	return stop
}

func say(text string) chat.Message { return chat.Message{Text: chat.Text{{Text: text}}} }

// format1Message has no format number, so it is never joined to another message.
func format1Message(to string, m chat.Message) store.OutboxMessage {
	body, _ := json.Marshal(m)
	return store.OutboxMessage{To: to, Body: body}
}

func message(to, text string) store.OutboxMessage { return format1Message(to, say(text)) }

func post(t testing.TB, s store.Records, messages ...store.OutboxMessage) {
	t.Helper()
	must(t, s.Commit(t.Context(), store.Commit{At: time.Now(), Messages: messages})...)
}

// fakePlatform is a sender and an engine that record their calls. It splits a message
// at each "|", and gives each new message the next number as its ref.
type fakePlatform struct {
	limits func(chat.Delivery) []chat.Limit
	// answer may give a result in place of Sent.
	answer func(context.Context, chat.Delivery) chat.Result
	// onEvent may fail to take an event.
	onEvent func(text string) error
	// mayRead may withhold a private message, and render makes a job's message.
	mayRead func(*chat.Envelope) (bool, error)
	render  func(job []byte) (chat.Message, error)

	mu     sync.Mutex
	sent   []sentCall
	events []event
}

type sentCall struct {
	chat.Delivery
	at time.Time
}

func (p *fakePlatform) Split(m chat.Message) (parts []chat.Message) {
	for text := range strings.SplitSeq(m.Text.String(), "|") {
		parts = append(parts, say(text))
	}
	parts[len(parts)-1].Buttons = m.Buttons
	return parts
}

func (p *fakePlatform) Limits(d chat.Delivery) []chat.Limit {
	if p.limits == nil {
		return nil
	}
	return p.limits(d)
}

func (p *fakePlatform) Send(ctx context.Context, d chat.Delivery) chat.Result {
	if p.answer != nil {
		if result := p.answer(ctx, d); result != nil {
			return result
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.sent = append(p.sent, sentCall{d, time.Now()})
	return chat.Sent{Ref: chat.Ref(strconv.Itoa(len(p.sent)))}
}

func (p *fakePlatform) Delivered(_ context.Context, receipt string) error {
	return p.record(event{text: "delivered " + receipt})
}

func (p *fakePlatform) ChatUnreachable(_ context.Context, eventID string, to chat.Address, _ string) error {
	return p.record(event{id: eventID, text: "unreachable " + string(to)})
}

func (p *fakePlatform) ChatMoved(_ context.Context, from, to chat.ID) error {
	return p.record(event{text: "moved " + string(from) + " to " + string(to)})
}

// event is something that the courier told the engine.
type event struct{ id, text string }

// record keeps an event, unless it is a repeat.
func (p *fakePlatform) record(e event) error {
	if p.onEvent != nil {
		if err := p.onEvent(e.text); err != nil {
			return err
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if !slices.Contains(p.events, e) {
		p.events = append(p.events, e)
	}
	return nil
}

func (p *fakePlatform) MayRead(_ context.Context, _ chat.UserID, message *chat.Envelope) (bool, error) {
	if p.mayRead == nil {
		return true, nil
	}
	return p.mayRead(message)
}

func (p *fakePlatform) Render(job []byte) (chat.Message, error) { return p.render(job) }

func (p *fakePlatform) courier(s store.Store) *scheduler.Courier {
	return scheduler.NewCourier(s, p, p, quiet)
}

func (p *fakePlatform) calls() []sentCall {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.sent)
}

// transcript lists what arrived as "to text", with "over REF" after an edit.
func (p *fakePlatform) transcript() (lines []string) {
	for _, a := range p.calls() {
		line := string(a.To) + " " + a.Text.String()
		if a.Replaces != "" {
			line += " over " + string(a.Replaces)
		}
		lines = append(lines, line)
	}
	return lines
}

func (p *fakePlatform) eventTexts() (texts []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, e := range p.events {
		texts = append(texts, e.text)
	}
	return texts
}

// resultOnce answers the first send of a text with a result.
func resultOnce(text string, result chat.Result) func(context.Context, chat.Delivery) chat.Result {
	var first sync.Once
	return func(_ context.Context, d chat.Delivery) (r chat.Result) {
		if d.Text.String() == text {
			first.Do(func() { r = result })
		}
		return r
	}
}

// callsOverLimit counts the calls that a limit would not have allowed, given some slack for jitter.
func (p *fakePlatform) callsOverLimit(slack time.Duration) (count int) {
	due := map[string]time.Time{}
	for _, a := range p.calls() {
		for _, l := range p.Limits(a.Delivery) {
			if due[l.Key].Before(a.at) {
				due[l.Key] = a.at
			}
			if due[l.Key].Sub(a.at) > time.Duration(l.Burst-1)*l.Every+slack {
				count++
			} else {
				due[l.Key] = due[l.Key].Add(l.Every)
			}
		}
	}
	return count
}

// shareOfLimitUsed is how much of a rate limit was used between the first call and the last.
func (p *fakePlatform) shareOfLimitUsed(every time.Duration) float64 {
	all := p.calls()
	return float64(len(all)-1) * float64(every) / float64(all[len(all)-1].at.Sub(all[0].at))
}

// perChatAndGlobal is a limit for each chat, and one for them all.
func perChatAndGlobal(each, all time.Duration) func(chat.Delivery) []chat.Limit {
	return func(d chat.Delivery) []chat.Limit {
		return []chat.Limit{{Key: string(d.To), Every: each, Burst: 1}, {Key: "all", Every: all, Burst: 1}}
	}
}

// reports is some numbered messages for each of many chats.
func reports(chats, each int) (messages []store.OutboxMessage) {
	for i := range chats * each {
		messages = append(messages, message("#"+strconv.Itoa(i/each), strconv.Itoa(i%each)))
	}
	return messages
}

//go:build unix

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/store"
)

// audit compares what the tables did and saw with what the store holds.
type audit struct {
	days int
	// broken lists, by promise, the ways in which it was broken.
	broken map[string][]string

	votes, rulings, gifts int
	checked, repeats      int
	// inputFaults is by platform.
	inputFaults map[string]inputFaultCounts
	// obeyedAnyway counts the gifts that seemed to have failed, and that were obeyed.
	obeyedAnyway int
}

// The promises.
const (
	everyDayOnce   = "a day was lost or played twice"
	everyVote      = "an acknowledged vote was lost"
	everyCommand   = "a command was lost or obeyed twice"
	neverGivenUp   = "an input was given up, though no fault lasted a minute"
	everyMessage   = "a message was lost"
	inOrder        = "a message was first delivered out of order"
	nothingMadeUp  = "a message tells of what the store does not hold"
	noRepeats      = "a message came twice on Discord"
	platformsRules = "a platform's rule was broken"
)

// excusable are the violations that a dead or frozen process cannot help.
var excusable = regexp.MustCompile(
	`never answered|sent during retry_after|during its Retry-After|no acknowledgement|late acknowledgement|` +
		`left thinking|no heartbeat came`)

func (f *cluster) audit(days int) {
	a := &audit{days: days, broken: map[string][]string{}, inputFaults: map[string]inputFaultCounts{}}
	f.withStore(func(db store.Database) {
		for _, t := range f.tables {
			f.ok(a.checkTable(f.Context(), f.engineOf(db, t), t))
		}
	})
	violations := slices.Concat(f.telegram.Violations(), f.slack.Violations(), f.discord.Violations())
	a.broken[platformsRules] = slices.DeleteFunc(violations, excusable.MatchString)
	f.Logf("%d campaigns played %d days, with %d votes, %d rulings and %d gifts",
		len(f.tables), days, a.votes, a.rulings, a.gifts)
	for platform, n := range a.inputFaults {
		f.Logf("on %s, %d inputs were shown as failed, %d were held, and %d of those were sent again",
			platform, n.failed, n.held, n.resent)
	}
	f.Logf("%d gifts that seemed to have failed were obeyed", a.obeyedAnyway)
	f.Logf("%d messages were checked, and %d came again", a.checked, a.repeats)
	for promise, cases := range a.broken {
		if len(cases) > 0 {
			f.Errorf("%s, %d times:\n%s", promise, len(cases), strings.Join(cases[:min(5, len(cases))], "\n"))
		}
	}
}

// tableAudit is the audit of one table.
type tableAudit struct {
	*audit
	*table
	campaign *campaign.Campaign
	journal  []*journey.Day
}

func (l tableAudit) expect(kept bool, promise, format string, args ...any) {
	if !kept {
		l.broken[promise] = append(l.broken[promise], "in "+l.campaign.Chat+", "+fmt.Sprintf(format, args...))
	}
}

func (a *audit) checkTable(ctx context.Context, e *engine.Engine, t *table) (err error) {
	_, id, _ := t.ids()
	l := tableAudit{audit: a, table: t}
	l.campaign, err = e.Campaign(ctx, id)
	if err != nil {
		return err
	}
	l.journal, err = journalOf(ctx, e, t)
	if err != nil {
		return err
	}
	l.checkDays()
	l.checkRulings()
	l.checkGifts()
	l.checkInputFaults()
	l.checkMessages()
	return nil
}

// journalOf reads the journal as the GM can, from an export, which is kept out of the outbox.
func journalOf(ctx context.Context, e *engine.Engine, t *table) ([]*journey.Day, error) {
	_, id, people := t.ids()
	capture := &capture{Records: e.Store}
	e.Store = capture
	_, err := e.Handle(ctx,
		chat.Input{Kind: chat.Typed, Chat: id, From: chat.Person{ID: people[theGM]}, Text: "gm export"})
	var export struct{ Journal []*journey.Day }
	err = errors.Join(err, json.Unmarshal(capture.file, &export))
	return export.Journal, err
}

// capture is a store that writes nothing, and keeps the file that it was to send.
type capture struct {
	store.Records
	file []byte
}

func (t *capture) Commit(_ context.Context, commits ...store.Commit) []error {
	for _, message := range commits[0].Messages {
		var m chat.Message
		if json.Unmarshal(message.Body, &m) == nil && m.File != nil {
			t.file = m.File.Data
		}
	}
	return []error{nil}
}

func (l tableAudit) checkDays() {
	l.expect(l.campaign.Game.DayNumber() == l.days && len(l.journal) == l.days, everyDayOnce,
		"day %d is begun and %d are posted", l.campaign.Game.DayNumber(), len(l.journal))
	for i, day := range l.journal[:min(l.days, len(l.journal))] {
		l.expect(day.Number == i+1, everyDayOnce, "the journal's day %d is numbered %d", i+1, day.Number)
		l.expect(day.Orders.Pace == l.paces[i], everyVote, "day %d went at %s, though both voted %s", i+1,
			day.Orders.Pace, l.paces[i])
	}
	open := slices.DeleteFunc(slices.Clone(l.campaign.Game.Votes), func(v campaign.Vote) bool {
		return v.Day != l.days+1 || v.Orders.Pace != l.paces[l.days]
	})
	l.expect(len(open) == 2, everyVote, "the open ballot has %d of its two votes", len(open))
	l.votes += 2 * len(l.paces)
}

func (l tableAudit) rations() int { return int(l.campaign.Game.World.Party.Food / rules.One) }

func overruled(day *journey.Day) bool {
	return slices.ContainsFunc(day.Rolls, func(r rules.Roll) bool { return r.Ruled })
}

// checkRulings lets a ruling that seemed to have failed be obeyed late, and so on the next day.
func (l tableAudit) checkRulings() {
	unasked := 0
	for _, day := range l.journal {
		asked := slices.Contains(l.overruled, day.Number)
		l.expect(!asked || overruled(day), everyCommand, "the ruling on day %d is not stored", day.Number)
		if !asked && overruled(day) {
			unasked++
		}
	}
	l.expect(unasked <= l.failedRulings, everyCommand, "%d days were overruled unasked", unasked)
	l.rulings += len(l.overruled)
}

// checkGifts works out which gifts were obeyed from the steps by which the announced stores rose.
// Each that was taken must be obeyed once, and each that seemed to have failed at most once.
func (l tableAudit) checkGifts() {
	obeyed, before := map[int]int{}, 0
	for _, total := range l.announcedStores() {
		obeyed[total-before]++
		before = total
	}
	l.expect(before == l.rations(), everyMessage, "%d rations are stored and %d announced", l.rations(), before)
	for i, taken := range l.table.gifts {
		times := obeyed[i+1]
		l.expect(times == 1 || times == 0 && !taken, everyCommand, "gift %d took effect %d times", i+1, times)
		delete(obeyed, i+1)
		if taken {
			l.audit.gifts++
		} else {
			l.obeyedAnyway += times
		}
	}
	l.expect(len(obeyed) == 0, nothingMadeUp, "the stores also rose by these amounts: %v", obeyed)
}

func (l tableAudit) platform() string {
	namespace, _, _ := l.ids()
	return platformOf(namespace)
}

func (l tableAudit) checkInputFaults() {
	t, ok := l.tableChat.(pushedChat)
	if !ok {
		return
	}
	l.expect(t.givenUp() == 0, neverGivenUp, "%d were", t.givenUp())
	total := l.inputFaults[l.platform()]
	for _, counts := range t.inputFaults() {
		total.add(counts)
	}
	l.inputFaults[l.platform()] = total
}

// numbered matches the notices that carry a number, by which each is known and placed.
// One message may join several, each on lines of its own.
var numbered = regexp.MustCompile(`(?m)^(?:Day (?P<report>\d+) · |The GM rules that day (?P<ruling>\d+)|` +
	`The GM changed the stores. The party has (?P<gift>[\d,]+) ration)`)

type notice struct {
	kind   string
	number int
}

// notices lists those that the chat was told, in order, with any repeats.
func (l tableAudit) notices() (told []notice) {
	for _, p := range l.messages() {
		for _, match := range numbered.FindAllStringSubmatch(p.text, -1) {
			group := 1 + slices.IndexFunc(match[1:], func(digits string) bool { return digits != "" })
			number, _ := strconv.Atoi(strings.ReplaceAll(match[group], ",", ""))
			told = append(told, notice{numbered.SubexpNames()[group], number})
		}
	}
	return told
}

// announcedStores lists the rations that the party was told that it has, from the least, each once.
func (l tableAudit) announcedStores() (totals []int) {
	for _, n := range l.notices() {
		if n.kind == "gift" {
			totals = append(totals, n.number)
		}
	}
	slices.Sort(totals)
	return slices.Compact(totals)
}

// expectedNotices lists the notices that must have come, as two sequences that each have their order.
// That no gift's is missing is for checkGifts to say.
func (l tableAudit) expectedNotices() (days, gifts []notice) {
	for _, day := range l.journal {
		days = append(days, notice{"report", day.Number})
		if overruled(day) {
			days = append(days, notice{"ruling", day.Number})
		}
	}
	for _, total := range l.announcedStores() {
		gifts = append(gifts, notice{"gift", total})
	}
	return days, gifts
}

// firstPlaces says where each notice first came, and counts the repeats, of which Discord's nonces allow none.
// A ruling that the GM typed again is announced again if both were obeyed, and that is no repeat.
func (l tableAudit) firstPlaces() map[notice]int {
	first, retyped := map[notice]int{}, l.failedRulings
	for place, n := range l.notices() {
		switch _, again := first[n]; {
		case !again:
			first[n] = place
		case n.kind == "ruling" && retyped > 0:
			retyped--
		default:
			l.repeats++
			l.expect(l.platform() != "discord", noRepeats, "%v came again", n)
		}
	}
	return first
}

func (l tableAudit) checkMessages() {
	first := l.firstPlaces()
	days, gifts := l.expectedNotices()
	for _, thread := range [][]notice{days, gifts} {
		latest := -1
		for _, n := range thread {
			place, seen := first[n]
			l.expect(seen, everyMessage, "%v never came", n)
			l.expect(!seen || place > latest, inOrder, "%v came too soon", n)
			latest = max(latest, place)
			delete(first, n)
			l.checked++
		}
	}
	l.expect(len(first) == 0, nothingMadeUp, "these came as well: %v", first)
}

//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/rules"
)

// The people at each table. The GM's own character always votes to rest, and a
// tie goes to the slower, so the party rests if either player's vote is lost.
const (
	theGM = iota
	ann
	bob
)

var tableNames = [...]string{theGM: "Guide", ann: "Ann", bob: "Bob"}

// table is one campaign's people, and what they have done.
type table struct {
	tableChat
	dice *rand.Rand
	// paces are what both players voted for, from day 1.
	paces []rules.Pace
	// gifts says whether each gift that the GM typed was taken. The first is of one ration, the
	// second of two and so on, so that the stores show which were obeyed.
	gifts []bool
	// overruled are the days on which a ruling was taken, and failedRulings counts those that were shown as failed.
	overruled     []int
	failedRulings int
}

// tableChat is a table's chat on one platform.
type tableChat interface {
	// ids returns the chat and its people, as the engine knows them.
	ids() (namespace string, id chat.ID, people [3]chat.UserID)
	// command is typed once by the GM. It reports whether it was taken, or else shown to them as failed.
	command(ctx context.Context, line string) bool
	// awaitBallot returns once a day's ballot has been posted.
	awaitBallot(ctx context.Context, day int) error
	// vote returns once the platform has stored the vote for that ballot, or the bot has taken it.
	vote(ctx context.Context, who int, pace string) error
	messages() []seenMessage
}

// pushedChat is a table's chat on a platform that delivers each command and tap only once.
type pushedChat interface {
	inputFaults() [3]inputFaultCounts
	// givenUp counts the inputs whose sender was told that the bot had given up.
	givenUp() int
}

// inputFaultCounts counts the commands and taps that met a fault.
type inputFaultCounts struct {
	// failed were not acknowledged, which the platform shows to their sender.
	failed int
	// held were acknowledged before they were stored, and resent are those of them that were sent again.
	held, resent int
}

func (c *inputFaultCounts) add(other inputFaultCounts) {
	c.failed += other.failed
	c.held += other.held
	c.resent += other.resent
}

func countFailures(among []seenMessage) int {
	return len(slices.DeleteFunc(among, func(m seenMessage) bool { return m.text != chat.Failure }))
}

func ballotOf(day int) string { return fmt.Sprintf("Day %d: how fast?", day) }

// mostInputsADay is two votes, two gifts and a ruling.
const mostInputsADay = 5

// play is the table's part in one day, which is day 0 before the first march.
// The GM's first command races the clock, and the players race each other.
func (t *table) play(ctx context.Context, day int, spread time.Duration) error {
	pause := func() { time.Sleep(time.Duration(t.dice.Float64() * float64(spread) / 2)) }
	pause()
	t.give(ctx)
	if err := t.awaitBallot(ctx, day+1); err != nil {
		return err
	}
	pause()
	pace := rules.Slow + rules.Pace(t.dice.IntN(3))
	t.paces = append(t.paces, pace)
	label, voted := strings.ToUpper(pace.String()[:1])+pace.String()[1:], make(chan error, 2)
	for _, who := range []int{ann, bob} {
		go func() { voted <- t.vote(ctx, who, label) }()
	}
	if day > 0 && t.dice.IntN(3) == 0 {
		t.overrule(ctx, day, []string{"success", "failure"}[t.dice.IntN(2)])
		t.give(ctx)
	}
	return errors.Join(<-voted, <-voted, ctx.Err())
}

// give and overrule type their command until it is taken.
func (t *table) give(ctx context.Context) {
	for taken := false; !taken && ctx.Err() == nil; {
		taken = t.command(ctx, fmt.Sprint("gm supplies food+=", len(t.gifts)+1))
		t.gifts = append(t.gifts, taken)
	}
}

func (t *table) overrule(ctx context.Context, day int, outcome string) {
	for ctx.Err() == nil && !t.command(ctx, "gm rule nav "+outcome) {
		t.failedRulings++
	}
	t.overruled = append(t.overruled, day)
}

// telegramTable is a table on Telegram. Its people never repeat themselves, since Telegram keeps all their input.
type telegramTable struct {
	chat   *telegramtest.Chat
	people [3]*telegramtest.User
	ballot telegramtest.Message
}

func newTelegramTable(fake *telegramtest.Server) *telegramTable {
	t := new(telegramTable)
	for who, name := range tableNames {
		t.people[who] = fake.User(name, "")
	}
	t.chat = fake.Group(t.people[theGM])
	return t
}

func (t *telegramTable) ids() (_ string, _ chat.ID, people [3]chat.UserID) {
	for who, person := range t.people {
		people[who] = chat.UserID(person.ID())
	}
	return fmt.Sprint("telegram:", telegramtest.BotID), chat.ID(t.chat.ID()), people
}

func (t *telegramTable) command(_ context.Context, line string) bool {
	t.say(theGM, line)
	return true
}

func (t *telegramTable) messages() []seenMessage { return telegramMessages(t.chat) }

func (t *telegramTable) say(who int, line string) {
	t.people[who].Say(t.chat, "/"+strings.Replace(line, " ", "@"+telegramtest.BotName+" ", 1))
}

func (t *telegramTable) awaitBallot(ctx context.Context, day int) (err error) {
	t.ballot, err = t.chat.Wait(ctx, ballotOf(day))
	return err
}

// vote has Ann tap and Bob type.
func (t *telegramTable) vote(_ context.Context, who int, pace string) error {
	if who == bob {
		t.say(bob, "vote "+pace)
		return nil
	}
	buttons := slices.Concat(t.ballot.Buttons...)
	i := slices.IndexFunc(buttons, func(b telegramtest.Button) bool { return strings.HasPrefix(b.Label, pace) })
	if i < 0 {
		return fmt.Errorf("there is no [%s] under %q", pace, t.ballot.Text)
	}
	t.people[who].Press(t.ballot, buttons[i].Data)
	return nil
}

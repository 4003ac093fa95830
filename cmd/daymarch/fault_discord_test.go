//go:build unix

package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/adapters/discord/discordtest"
	"github.com/daymarch/daymarch/core/chat"
)

// discordTable is a table on Discord. Its people act again only when Discord
// shows them a failure, or when the bot is slow to acknowledge and then falls silent.
type discordTable struct {
	channel *discordtest.Channel
	people  [3]*discordtest.User
	ballot  discordtest.Message
	// faultCounts has a count for each person, as they act at the same time.
	faultCounts [3]inputFaultCounts
}

func newDiscordTable(fake *discordtest.Server) *discordTable {
	t := &discordTable{channel: fake.Guild().Channel()}
	for who, name := range tableNames {
		t.people[who] = fake.User(name)
	}
	return t
}

func (t *discordTable) ids() (_ string, _ chat.ID, people [3]chat.UserID) {
	for who, person := range t.people {
		people[who] = chat.UserID(person.ID)
	}
	return "discord:" + discordtest.AppID, chat.ID(t.channel.Guild.ID + "/" + t.channel.ID), people
}

func (t *discordTable) messages() []seenMessage { return discordMessages(t.channel.Messages()) }

func (t *discordTable) awaitBallot(ctx context.Context, day int) (err error) {
	for {
		t.ballot, err = t.people[ann].Wait(t.channel, ballotOf(day))
		if err == nil || ctx.Err() != nil {
			return err
		}
	}
}

func (t *discordTable) command(_ context.Context, line string) bool {
	gm := t.people[theGM]
	return t.taken(theGM, func() error { return gm.Command(t.channel, line) }, func() bool {
		_, err := gm.AnswersWithin(resendAfter)
		return err == nil
	})
}

func (t *discordTable) vote(ctx context.Context, who int, pace string) error {
	voter := t.people[who]
	for ctx.Err() == nil {
		if t.taken(who, func() error { return voter.TapOn(t.ballot, pace) }, func() bool { return hearsOfTap(voter) }) {
			return nil
		}
	}
	return fmt.Errorf("no tap on [%s] was acknowledged", pace)
}

// taken sends a command or a tap, and reports whether the bot has taken it. One that is acknowledged promptly must
// be stored already. Otherwise the bot may only hold it, and the person waits to hear more.
func (t *discordTable) taken(who int, send func() error, hearsMore func() bool) bool {
	counts := &t.faultCounts[who]
	if send() != nil {
		counts.failed++
		return false
	}
	if t.people[who].AcknowledgedAfter() < chatkit.AckTimeout {
		return true
	}
	counts.held++
	if hearsMore() {
		return true
	}
	counts.resent++
	return false
}

func hearsOfTap(u *discordtest.User) bool {
	for end := time.Now().Add(resendAfter); time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
		answers, _ := u.Answers()
		if slices.ContainsFunc(answers, func(m discordtest.Message) bool { return m.Text != chatkit.HeldNotice }) {
			return true
		}
	}
	return false
}

func (t *discordTable) inputFaults() [3]inputFaultCounts { return t.faultCounts }

func (t *discordTable) givenUp() (n int) {
	for _, person := range t.people {
		n += countFailures(discordMessages(person.Sees(t.channel)))
	}
	return n
}

//go:build unix

package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/core/chat"
)

const (
	resendLabel = "Send again"
	// resendAfter is how long a person waits for word of a held command before they tap that button.
	resendAfter = 5 * time.Second
)

// slackTable is a table on Slack. Its people act again only when Slack
// shows them a failure, or when the bot says that it holds their input and then falls silent.
type slackTable struct {
	channel *slacktest.Channel
	people  [3]*slacktest.User
	ballot  slacktest.Message
	// faultCounts has a count for each person, as they act at the same time.
	faultCounts [3]inputFaultCounts
}

func newSlackTable(fake *slacktest.Server) *slackTable {
	t := new(slackTable)
	for who, name := range tableNames {
		t.people[who] = fake.User(name)
	}
	t.channel = fake.Channel(t.people[:]...)
	return t
}

func (t *slackTable) ids() (_ string, _ chat.ID, people [3]chat.UserID) {
	for who, person := range t.people {
		people[who] = chat.UserID(person.ID)
	}
	return "slack:" + slacktest.TeamID, chat.ID(t.channel.ID), people
}

func (t *slackTable) messages() []seenMessage { return slackMessages(t.channel.Messages()) }

func (t *slackTable) awaitBallot(ctx context.Context, day int) (err error) {
	for {
		t.ballot, err = t.people[ann].Wait(t.channel, ballotOf(day))
		if err == nil || ctx.Err() != nil {
			return err
		}
	}
}

func (t *slackTable) command(ctx context.Context, line string) bool {
	return t.taken(ctx, theGM, t.people[theGM].Command(t.channel, line))
}

func (t *slackTable) vote(ctx context.Context, who int, pace string) error {
	for ctx.Err() == nil {
		if t.taken(ctx, who, t.people[who].TapOn(t.ballot, pace)) {
			return nil
		}
	}
	return fmt.Errorf("no tap on [%s] was acknowledged", pace)
}

// taken is given the outcome of a person's latest command or tap, and reports whether the bot has taken it.
// If the bot only holds it, the person waits, and sends it again if need be.
func (t *slackTable) taken(ctx context.Context, who int, outcome error) bool {
	if outcome != nil {
		t.faultCounts[who].failed++
		return false
	}
	notice, held := t.heldNotice(who)
	if !held {
		return true
	}
	t.faultCounts[who].held++
	if t.hearsMore(who) {
		return true
	}
	t.faultCounts[who].resent++
	for ctx.Err() == nil {
		if t.people[who].TapOn(notice, resendLabel) != nil {
			continue
		}
		if _, held := t.heldNotice(who); !held || t.hearsMore(who) {
			return true
		}
	}
	return false
}

func offersResend(m slacktest.Message) bool { return slices.Contains(m.Labels(), resendLabel) }

func (t *slackTable) heldNotice(who int) (slacktest.Message, bool) {
	for _, m := range t.people[who].Answers(t.channel) {
		if offersResend(m) {
			return m, true
		}
	}
	return slacktest.Message{}, false
}

func (t *slackTable) hearsMore(who int) bool {
	for end := time.Now().Add(resendAfter); time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
		if len(slices.DeleteFunc(t.people[who].Answers(t.channel), offersResend)) > 0 {
			return true
		}
	}
	return false
}

func (t *slackTable) inputFaults() [3]inputFaultCounts { return t.faultCounts }

func (t *slackTable) givenUp() (n int) {
	for _, person := range t.people {
		n += countFailures(slackMessages(person.Sees(t.channel)))
	}
	return n
}

package play

import (
	"strings"
	"testing"
	"time"
)

func TestADayIsAMarchAndThenACamp(t *testing.T) {
	tb := onTheRoad(t)
	tb.stands(0, "ballot", "Mon 12:00")
	tb.say("wait 7h")
	tb.stands(1, "marching", "Mon 20:00")
	tb.say("wait 8h")
	tb.stands(1, "ballot", "Tue 12:00")
}

func TestAQuietDayIsOneNewMessageAndOneEdit(t *testing.T) {
	tb := onTheRoad(t, "wait 1d", "wait 1d")
	equal(t, "the number of calls", len(tb.seen), 2)
	equal(t, "whether the first is an edit", tb.seen[0].Was != nil, true)
	equal(t, "whether the second is an edit", tb.seen[1].Was != nil, false)
}

func TestNoticeIsOwedAfterAnythingButACampOnTime(t *testing.T) {
	tb := onTheRoad(t, "/gm schedule march=12:00 camp=10:00", "wait 29h")
	tb.stands(1, "ballot", "Tue 12:00")
	tb.say("/gm pause", "/gm resume")
	tb.stands(1, "ballot", "Wed 12:00")
	tb.say("/gm config notice=0")
	tb.stands(1, "ballot", "Tue 12:00")
}

func TestHoursFollowDaylightSaving(t *testing.T) {
	tb := onTheRoad(t, `/gm schedule at=02:30 tz="new york"`, "/gm config idle=off", "/gm route Way: 9000 plains danger=0", "/gm fed party days=always", "/gm pause until=2027-03-12")
	tb.say("/gm config notice=0", "wait 68d")
	tb.stands(1, "ballot", "Sat 07:30")
	tb.say("wait 1d")
	tb.stands(2, "ballot", "Sun 07:00")
	tb.say("wait 1d")
	tb.stands(3, "ballot", "Mon 06:30")
}

func TestNewHoursBringNeitherAPastStepNorASecondMarch(t *testing.T) {
	tb := onTheRoad(t, "wait 8h", "/gm schedule camp=12:30")
	tb.stands(1, "marching", "Tue 12:30")
	tb.say("/gm schedule camp=2 pm", "wait 2h", "/gm schedule march=22:00")
	tb.stands(1, "ballot", "Tue 22:00")
	tb.say(`/gm schedule cron="0 * * * *"`)
	tb.stands(1, "ballot", "Mon 16:00")
}

func TestAnOutagePlaysOnlyTheStepThatItMissed(t *testing.T) {
	tb := onTheRoad(t)
	tb.outage(3 * 24 * time.Hour)
	tb.say("ann: /vote slow")
	tb.shows("stays open until")
	tb.stands(0, "ballot", "Thu 06:00")
	tb.say("wait 1h")
	equal(t, "the pace", *tb.state().Pace, "slow")
	tb.outage(2*24*time.Hour + 2*time.Hour)
	tb.say("wait 0")
	tb.stands(1, "ballot", "Sun 12:00")
}

func TestAMarchAQuarterHourLateIsPlayed(t *testing.T) {
	tb := onTheRoad(t)
	tb.outage(7*time.Hour + 15*time.Minute)
	tb.say("wait 0")
	tb.stands(1, "marching", "Mon 20:00")
}

func TestSilencePausesTheClockUntilAVote(t *testing.T) {
	tb := onTheRoad(t, "wait 10d")
	tb.stands(3, "ballot", "never")
	tb.say("ann: /status")
	equal(t, "paused", tb.state().Paused, true)
	tb.say("[Normal]")
	tb.stands(3, "ballot", "Thu 12:00")
	tb.say("gm: /gm pause", "ann: /vote slow")
	equal(t, "paused", tb.state().Paused, true)
}

func TestAWornPartyIsNotMarchedUnheard(t *testing.T) {
	tb := onTheRoad(t, "/gm set Mira exhaustion=3", "wait 2d")
	tb.stands(0, "ballot", "never")
	tb.say("bob: /vote rest", "wait 1d")
	equal(t, "Mira's exhaustion", tb.character("Mira").Exhaustion, 2)
}

func TestCampRunsWhenAHoldEndsIfItsHourHasPassed(t *testing.T) {
	tb := onTheRoad(t, "/gm encounter Wolves", "wait 8h")
	tb.stands(1, "encounter", "never")
	tb.say("/gm resolve")
	tb.stands(1, "marching", "Mon 20:00")
	tb.say("/gm undo", "wait 20h", "/gm resolve lose-day")
	tb.stands(1, "ballot", "Wed 12:00")
	equal(t, "the distance", tb.state().Travelled, 0)
}

func TestAWaitingGMIsRemindedThreeTimes(t *testing.T) {
	tb := onTheRoad(t, "/gm encounter Wolves", "wait 8h", "wait 30d")
	equal(t, "the number of reminders", len(tb.seen), 3)
	equal(t, "their reader", tb.seen[2].Reader, "gm")
}

func TestATimedReviewPostsItselfUnlessItIsAPeril(t *testing.T) {
	tb := onTheRoad(t, "/gm config review=2h", "wait 15h")
	tb.stands(1, "review", "Mon 22:00")
	tb.say("wait 2h")
	tb.stands(1, "ballot", "Tue 12:00")
	tb.say("/gm set Mira exhaustion=4", "/gm pace fast", "/gm rule next fast:mira failure", "wait 3d")
	tb.stands(2, "review", "never")
}

func TestRemindersMentionOnlyThoseYetToVote(t *testing.T) {
	tb := onTheRoad(t, "/gm config remind=2h", "ann: /vote slow", "bob: /away", "wait 6h")
	tb.shows("Yet to vote: cat\n")
}

func TestWeekdaysOnly(t *testing.T) {
	tb := onTheRoad(t, "/gm schedule days=mon-fri", "/gm config idle=off", "wait 6d")
	tb.stands(5, "ballot", "Mon 12:00")
}

func TestTheClockStopsWithNobodyLeft(t *testing.T) {
	tb := onTheRoad(t, "/gm set party dead", "wait 2d")
	tb.stands(0, "ballot", "never")
	tb.say("/gm raise Kael")
	tb.stands(0, "ballot", "Wed 12:00")
}

func TestAStepPlayedByAClockThatWasAheadDelaysNothing(t *testing.T) {
	const month = 30 * 24 * time.Hour
	for name, c := range map[string]struct{ before, after []string }{
		"a camp":                  {[]string{"wait 8h"}, []string{"wait 0"}},
		"a march that is put off": {nil, []string{"wait 0"}},
		"a march":                 {nil, []string{"wait 0", "wait 1h"}},
	} {
		t.Run(name, func(t *testing.T) {
			tb := onTheRoad(t, c.before...)
			tb.outage(month)
			tb.say(c.after...)
			tb.outage(-month)
			posted := tb.campaign().DaysPosted()
			if _, err := tb.do(background, "wait 40h"); err != nil {
				t.Fatal(err)
			}
			equal(t, "whether a day was played", tb.campaign().DaysPosted() > posted, true)
			equal(t, "whether the host was warned", strings.Contains(tb.log.String(), "a clock that was ahead"), true)
		})
	}
}

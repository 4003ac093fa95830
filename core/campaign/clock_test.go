package campaign_test

import (
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

func TestADayIsAMarchAndThenACamp(t *testing.T) {
	g := playtest.OnTheRoad(t)
	g.Stands(0, "ballot", "Mon 12:00")
	g.Say("wait 7h")
	g.Stands(1, "marching", "Mon 20:00")
	g.Say("wait 8h")
	g.Stands(1, "ballot", "Tue 12:00")
}

func TestAQuietDayIsOneNewMessageAndOneEdit(t *testing.T) {
	g := playtest.OnTheRoad(t, "wait 1d", "wait 1d")
	playtest.Equal(t, "the number of calls", len(g.Seen), 2)
	playtest.Equal(t, "whether the first is an edit", g.Seen[0].Was != nil, true)
	playtest.Equal(t, "whether the second is an edit", g.Seen[1].Was != nil, false)
}

func TestNoticeIsOwedAfterAnythingButACampOnTime(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm schedule march=12:00 camp=10:00", "wait 29h")
	g.Stands(1, "ballot", "Tue 12:00")
	g.Say("/gm pause", "/gm resume")
	g.Stands(1, "ballot", "Wed 12:00")
	g.Say("/gm config notice=0")
	g.Stands(1, "ballot", "Tue 12:00")
}

func TestHoursFollowDaylightSaving(t *testing.T) {
	g := playtest.OnTheRoad(t, `/gm schedule at=02:30 tz="new york"`, "/gm config idle=off",
		"/gm route Way: 9000 plains danger=0", "/gm fed party days=always", "/gm pause until=2027-03-12")
	g.Say("/gm config notice=0", "wait 68d")
	g.Stands(1, "ballot", "Sat 07:30")
	g.Say("wait 1d")
	g.Stands(2, "ballot", "Sun 07:00")
	g.Say("wait 1d")
	g.Stands(3, "ballot", "Mon 06:30")
}

func TestNewHoursBringNeitherAPastStepNorASecondMarch(t *testing.T) {
	g := playtest.OnTheRoad(t, "wait 8h", "/gm schedule camp=12:30")
	g.Stands(1, "marching", "Tue 12:30")
	g.Say("/gm schedule camp=2 pm", "wait 2h", "/gm schedule march=22:00")
	g.Stands(1, "ballot", "Tue 22:00")
	g.Say(`/gm schedule cron="0 * * * *"`)
	g.Stands(1, "ballot", "Mon 16:00")
}

func TestAnOutagePlaysOnlyTheStepThatItMissed(t *testing.T) {
	g := playtest.OnTheRoad(t)
	g.Skip(3 * 24 * time.Hour)
	g.Say("ann: /vote slow")
	g.Shows("stays open until")
	g.Stands(0, "ballot", "Thu 06:00")
	g.Say("wait 1h")
	playtest.Equal(t, "the pace", *g.State().Pace, "slow")
	g.Skip(2*24*time.Hour + 2*time.Hour)
	g.Say("wait 0")
	g.Stands(1, "ballot", "Sun 12:00")
}

func TestAMarchAQuarterHourLateIsPlayed(t *testing.T) {
	g := playtest.OnTheRoad(t)
	g.Skip(7*time.Hour + 15*time.Minute)
	g.Say("wait 0")
	g.Stands(1, "marching", "Mon 20:00")
}

func TestSilencePausesTheClockUntilAVote(t *testing.T) {
	g := playtest.OnTheRoad(t, "wait 10d")
	g.Stands(3, "ballot", "never")
	g.Say("ann: /status")
	playtest.Equal(t, "paused", g.State().Paused, true)
	g.Say("[Normal]")
	g.Stands(3, "ballot", "Thu 12:00")
	g.Say("gm: /gm pause", "ann: /vote slow")
	playtest.Equal(t, "paused", g.State().Paused, true)
}

func TestAWornPartyIsNotMarchedUnheard(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm set Mira exhaustion=3", "wait 2d")
	g.Stands(0, "ballot", "never")
	g.Say("bob: /vote rest", "wait 1d")
	playtest.Equal(t, "Mira's exhaustion", g.Character("Mira").Exhaustion, 2)
}

func TestCampRunsWhenAHoldEndsIfItsHourHasPassed(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm encounter Wolves", "wait 8h")
	g.Stands(1, "encounter", "never")
	g.Say("/gm resolve")
	g.Stands(1, "marching", "Mon 20:00")
	g.Say("/gm undo", "wait 20h", "/gm resolve lose-day")
	g.Stands(1, "ballot", "Wed 12:00")
	playtest.Equal(t, "the distance", g.State().Travelled, 0)
}

func TestAWaitingGMIsRemindedThreeTimes(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm encounter Wolves", "wait 8h", "wait 30d")
	playtest.Equal(t, "the number of reminders", len(g.Seen), 3)
	playtest.Equal(t, "their reader", g.Seen[2].Reader, "gm")
}

func TestATimedReviewPostsItselfUnlessItIsAPeril(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm config review=2h", "wait 15h")
	g.Stands(1, "review", "Mon 22:00")
	g.Say("wait 2h")
	g.Stands(1, "ballot", "Tue 12:00")
	g.Say("/gm set Mira exhaustion=4", "/gm pace fast", "/gm rule next fast:mira failure", "wait 3d")
	g.Stands(2, "review", "never")
}

func TestRemindersMentionOnlyThoseYetToVote(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm config remind=2h", "ann: /vote slow", "bob: /away", "wait 6h")
	g.Shows("Yet to vote: cat\n")
}

func TestWeekdaysOnly(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm schedule days=mon-fri", "/gm config idle=off", "wait 6d")
	g.Stands(5, "ballot", "Mon 12:00")
}

func TestTheClockStopsWithNobodyLeft(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm set party dead", "wait 2d")
	g.Stands(0, "ballot", "never")
	g.Say("/gm raise Kael")
	g.Stands(0, "ballot", "Wed 12:00")
}

func TestAStepPlayedByAClockThatWasAheadDelaysNothing(t *testing.T) {
	const month = 30 * 24 * time.Hour
	for name, c := range map[string]struct{ before, after []string }{
		"a camp":                  {[]string{"wait 8h"}, []string{"wait 0"}},
		"a march that is put off": {nil, []string{"wait 0"}},
		"a march":                 {nil, []string{"wait 0", "wait 1h"}},
	} {
		t.Run(name, func(t *testing.T) {
			g := playtest.OnTheRoad(t, c.before...)
			g.Skip(month)
			g.Say(c.after...)
			g.Skip(-month)
			posted := g.Campaign().Game.DaysPosted()
			if _, err := g.Do(t.Context(), "wait 40h"); err != nil {
				t.Fatal(err)
			}
			playtest.Equal(t, "whether a day was played", g.Campaign().Game.DaysPosted() > posted, true)
			playtest.Equal(t, "whether the host was warned", strings.Contains(g.Log.String(), "a clock that was ahead"),
				true)
		})
	}
}

package command

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

// How many of the latest days a log, a catch-up and a map go back.
const (
	logDays     = 10
	catchUpDays = 30
	mapDays     = 400
)

// latestDays returns up to n of the last days posted.
func (c *call) latestDays(n int) ([]*journey.Day, error) {
	last := c.game.DaysPosted()
	return c.turn.Parts.Journal(max(1, last-n+1), last)
}

// dayNumber takes the number of a day up to the last given, if the first word is one.
func (a *args) dayNumber(last int) (n int, given bool) {
	a.keyword("day")
	if len(a.words) == 0 {
		return last, false
	}
	if _, err := strconv.Atoi(a.words[0].text); err != nil {
		return last, false
	}
	return a.whole(a.first(), "the day", 1, last), true
}

// dayNumbered checks the arguments, and then returns a day that has been begun.
func (c *call) dayNumbered(n int) (*journey.Day, error) {
	if err := c.args.done(); err != nil {
		return nil, err
	}
	if n == c.game.DayNumber() {
		return c.game.Today.Day, nil
	}
	days, err := c.turn.Parts.Journal(n, n)
	if err != nil {
		return nil, err
	}
	return days[0], nil
}

func noDaysYet() error { return refusal.New("No day has been played yet.").Try(action.Status) }

func showLog(c *call) error {
	if c.game.DaysPosted() == 0 && !c.args.empty() {
		return refusal.New("No day has ended yet.").Try(action.Status)
	}
	n, given := c.args.dayNumber(c.game.DaysPosted())
	if given {
		day, err := c.dayNumbered(n)
		return cmp.Or(err, c.show(view.Report(day)))
	}
	days, err := c.latestDays(logDays)
	return cmp.Or(c.show(view.Log(days)), err)
}

func catchUp(c *call) error {
	missed := catchUpDays
	if id := c.turn.Actor; id != campaign.Nobody {
		missed = min(missed, c.game.DaysPosted()-c.campaign.Person(id).SeenDay)
	}
	days, err := c.latestDays(missed)
	return cmp.Or(err, c.show(view.CatchUp(days)))
}

func why(c *call) error {
	if c.game.Today == nil {
		return noDaysYet()
	}
	n, given := c.args.dayNumber(c.game.DayNumber())
	filter := strings.ReplaceAll(names.Fold(c.args.text()), `"`, "")
	if filter != "" && len(matching(filter, c.characterNames())) == 0 {
		kind, _, _ := strings.Cut(filter, ":")
		campShown := !c.game.UnderWay() || c.game.Phase() == campaign.Review && c.privateGM()
		label := rules.Label{Kind: c.rollKind(kind), Night: strings.HasSuffix(filter, ":night")}
		if !label.AtMarch() && !given && !campShown && n > 1 {
			n-- // today's camp is yet to come, so the last one is meant
		}
	}
	day, err := c.dayNumbered(n)
	return cmp.Or(err, c.show(view.Why(day, filter)))
}

package command

import (
	"strings"

	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

// maxFeet is the longest climb, swim, crawl or fall.
const maxFeet = 100_000

// feet takes the last word as a number of feet.
func (a *args) feet() int {
	a.lastIs("feet", "ft")
	return a.whole(strings.TrimSuffix(names.Fold(a.last()), "ft"), "feet", 0, maxFeet)
}

// mobile is [call.active] for something that takes movement.
func (c *call) mobile(text string) *rules.Character {
	who := c.active(text)
	if who.Stuck() {
		c.args.fail("%s is too exhausted to move.", c.campaign.NameOf(who.ID))
	}
	return who
}

// moving makes the command for one gait.
func moving(gait rules.Gait) func(*call) error {
	return func(c *call) error {
		a := &c.args
		difficult, dc, feet := a.yes("difficult"), a.number("dc", minDC, maxDC, 0), a.feet()
		who := c.mobile(a.text())
		var roll *rules.Roll
		if dc > 0 {
			roll = c.check(who, rules.Athletics, dc)
		}
		return c.tell(view.Moved(who.ID, gait, feet, difficult, roll))
	}
}

func jump(c *call) error {
	a := &c.args
	difficult := a.yes("difficult")
	j := view.Jump{Standing: a.yes("standing"), High: a.keyword("high")}
	if a.keyword("long") == j.High {
		a.refuse(offering("A long jump, or a high one?", oneLine("jump "+c.request.rest), []string{"long", "high"}))
	}
	if text, given := a.option("obstacle"); given {
		j.Obstacle = a.amount(text, "obstacle").Float()
	}
	who := c.mobile(a.text())
	j.Who = who.ID
	tooTall := j.Obstacle > who.Clearance(j.Standing)
	if j.Obstacle > 0 && !j.High && !tooTall {
		j.Clear = c.check(who, rules.Athletics, rules.JumpDC)
	}
	if difficult && (j.High || !tooTall) {
		j.Land = c.check(who, who.LandingSkill(), rules.JumpDC)
	}
	return c.tell(view.Jumped(j))
}

package view

import (
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// FreeRoll is a roll that a person asked for.
type FreeRoll struct {
	// Who is 0 for dice that are rolled in the sender's name.
	Who rules.ID
	// Check is nil for plain dice. Otherwise Dice, if there are any, are added to it.
	Check     *rules.Roll
	CheckName string
	Dice      dice.Expr
	Result    dice.Result
	Label     string
}

// Rolled shows a roll. One that names nobody is in the name of the sender's character, if they have one in play.
func Rolled(roll FreeRoll) Answer {
	return func(r *Renderer) {
		who := r.sender.Input.From.Name
		if roll.Who != 0 {
			who = r.c.NameOf(roll.Who)
		} else if c := r.c.VotingCharacter(r.turn.Actor); c != nil && !r.byGM() {
			who = r.c.NameOf(c.ID)
		}
		shown := roll.Dice.Show(roll.Result)
		if roll.Check == nil {
			r.reply().linef("%s rolls %s: %s = ", who, phrase.Bracketed(roll.Dice.String(), roll.Label), shown).
				styled(chat.Bold, strconv.Itoa(roll.Result.Total))
			return
		}
		name, check := roll.CheckName, *roll.Check
		check.Total += roll.Result.Total
		working := r.asker().workingAndReasons(&check)
		if !roll.Dice.IsZero() {
			name += withSign(roll.Dice.String())
			working = strings.Replace(working, " = ", " "+withSign(shown)+" = ", 1)
		}
		r.reply().linef("%s rolls %s: %s", who, phrase.Bracketed(name, roll.Label), working)
	}
}

func withSign(term string) string {
	if strings.HasPrefix(term, "-") {
		return term
	}
	return "+" + term
}

// checkLine adds a line for a check, if there was one.
func (r *Renderer) checkLine(skill rules.Skill, roll *rules.Roll, success, failure string) {
	switch {
	case roll == nil:
	case roll.Success:
		r.reply().linef("%s %s: %s.", skill.Phrase(), r.asker().workingAndReasons(roll), success)
	default:
		r.reply().linef("%s %s: %s.", skill.Phrase(), r.asker().workingAndReasons(roll), failure)
	}
}

// Moved shows what a climb, a swim or a crawl costs, and its check if it had one.
func Moved(who rules.ID, gait rules.Gait, feet int, difficult bool, roll *rules.Roll) Answer {
	return func(r *Renderer) {
		c := r.asker().party.Member(who)
		cost := c.MovementCost(gait, feet, difficult)
		p := r.reply().linef("For %s to %s %s takes %s of movement", r.c.NameOf(who), gait, phrase.Feet(feet),
			phrase.Feet(cost))
		if speed := c.SpeedAt(gait); speed > 0 {
			p.addf(": %s at speed %d", phrase.Count((cost+speed-1)/speed, "round"), speed)
		}
		p.add(".")
		r.checkLine(rules.Athletics, roll, "they make it", "they fail")
	}
}

// Jump is a jump that a character has made.
type Jump struct {
	Who            rules.ID
	High, Standing bool
	// Obstacle is the height in feet of what is in the way.
	Obstacle float64
	// Clear and Land are the checks to get over that and to stay upright, if there were any.
	Clear, Land *rules.Roll
}

// Jumped shows a jump.
func Jumped(j Jump) Answer {
	return func(r *Renderer) {
		c, p, start := r.asker().party.Member(j.Who), r.reply(), "With a 10-foot run"
		if j.Standing {
			start = "From standing"
		}
		length, clears := c.LongJump(j.Standing), c.Clearance(j.Standing)
		if j.High {
			length, clears = c.HighJump(j.Standing), c.HighJump(j.Standing)
			p.linef("%s, %s jumps %s high, and can reach %s.",
				start, r.c.NameOf(j.Who), phrase.Feet(length), phrase.Feet(c.Reach(j.Standing)))
		} else {
			p.linef("%s, %s jumps %s.", start, r.c.NameOf(j.Who), phrase.Feet(length))
		}
		p.addf(" That takes %s of movement.", phrase.Feet(length))
		if j.Obstacle > clears {
			p.linef("The obstacle is too tall, and cannot be cleared: the most is %s.", phrase.Feet(clears))
		}
		r.checkLine(rules.Athletics, j.Clear, "they clear the obstacle", "they hit the obstacle")
		r.checkLine(c.LandingSkill(), j.Land, "they land on their feet", "they fall prone")
	}
}

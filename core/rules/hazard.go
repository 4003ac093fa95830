package rules

import (
	"strconv"

	"github.com/daymarch/daymarch/core/dice"
)

// RoundsInMinute is the number of six-second rounds in a minute.
const RoundsInMinute = 10

// FatalSaves is the number of failed death saves that kills.
const FatalSaves = 3

// SplashDC is the DC of the check that halves a fall into liquid, under the 2024 edition.
const SplashDC = 15

// FallDice is the damage of a fall: none for less than ten feet.
func FallDice(feet int) dice.Expr {
	if feet < 10 {
		return dice.Expr{}
	}
	return dice.MustParse(strconv.Itoa(min(feet/10, 20)) + "d6")
}

// BreathRounds is how long the character can hold their breath.
func (s *Sheet) BreathRounds() int { return max(RoundsInMinute/2, (1+s.Modifier(Con))*RoundsInMinute) }

// ChokingRounds is how long the character lasts once their breath has run out.
func (s *Sheet) ChokingRounds() int { return max(1, 1+s.Modifier(Con)) }

// AirLeft is how many more rounds without air bring the character to 0 hit points.
func (c *Character) AirLeft() int { return c.BreathRounds() + c.ChokingRounds() - c.Airless }

// Suffocating reports whether the character has dropped for want of air, and still has none.
func (c *Character) Suffocating() bool { return c.Edition == Edition2014 && c.AirLeft() <= 0 }

// GoWithoutAir passes rounds. Each one after the character has dropped is a failed death save.
// Under the 2024 edition nobody drops, and each round after their breath has run out is a level of exhaustion.
func (c *Character) GoWithoutAir(rounds int) {
	if c.Edition == Edition2024 {
		levels := max(0, rounds-max(0, c.BreathRounds()-c.Airless))
		c.Airless, c.Locked.Air = c.Airless+rounds, c.Locked.Air+levels
		c.Exhaust(levels)
		return
	}
	failed := rounds - max(0, c.AirLeft())
	c.Airless += rounds
	if c.Suffocating() {
		c.HP = 0
		c.failSaves(failed)
	}
}

// Breathe ends a spell without air, and removes any exhaustion that it caused.
func (c *Character) Breathe() {
	c.Exhaustion -= c.Locked.Air
	c.Airless, c.FailedSaves, c.Locked.Air = 0, 0, 0
}

func (c *Character) failSaves(n int) {
	c.FailedSaves += n
	if c.FailedSaves >= FatalSaves {
		c.Die()
	}
}

// Hurt deals damage. To someone suffocating it is two failed saves, or death if
// it is critical or over their hit point maximum.
func (c *Character) Hurt(damage int, critical bool) {
	switch {
	case damage <= 0:
	case !c.Suffocating():
		c.HP = max(0, c.HP-damage)
	case critical || damage > c.MaxHP():
		c.Die()
	default:
		c.failSaves(2)
	}
}

// Heal restores hit points, up to the maximum.
func (c *Character) Heal(points int) { c.HP = min(c.MaxHP(), c.HP+max(0, points)) }

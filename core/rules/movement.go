package rules

// Gait is a way of moving that costs more than walking.
type Gait uint8

// The gaits.
const (
	Climbing Gait = iota
	Swimming
	Crawling
)

func (g Gait) String() string { return EnumName(g, "climb", "swim", "crawl") }

// ownSpeed is the sheet's speed for a gait, or 0 if it has none.
func (s *Sheet) ownSpeed(gait Gait) int { return [...]int{s.ClimbSpeed, s.SwimSpeed, 0}[gait] }

// MovementCost is the feet of movement that a distance takes.
func (s *Sheet) MovementCost(gait Gait, feet int, difficult bool) int {
	perFoot := 1
	if s.ownSpeed(gait) == 0 {
		perFoot++
	}
	if difficult {
		perFoot++
	}
	return perFoot * feet
}

// SpeedAt is the feet of movement that the character has in a round, after exhaustion.
func (c *Character) SpeedAt(gait Gait) int {
	speed := c.ownSpeed(gait)
	if speed == 0 {
		speed = c.Speed
	}
	return c.afterExhaustion(speed)
}

// JumpDC is the DC to clear a low obstacle, or to land in difficult terrain.
const JumpDC = 10

// LandingSkill is what keeps the character on their feet after a jump into difficult terrain.
func (c *Character) LandingSkill() Skill {
	if c.Edition == Edition2024 {
		return Acrobatics
	}
	return Athletics
}

// LongJump is the feet that a long jump covers.
func (s *Sheet) LongJump(standing bool) float64 { return jump(s.Scores[Str], standing) }

// HighJump is the feet that a high jump rises.
func (s *Sheet) HighJump(standing bool) float64 { return jump(max(0, 3+s.Modifier(Str)), standing) }

// Reach is the feet above the ground that the hands get to in a high jump.
func (s *Sheet) Reach(standing bool) float64 { return s.HighJump(standing) + 1.5*float64(s.Height)/12 }

// Clearance is the tallest obstacle, in feet, that a long jump can clear.
func (s *Sheet) Clearance(standing bool) float64 { return s.LongJump(standing) / 4 }

func jump(feet int, standing bool) float64 {
	if standing {
		return float64(feet) / 2
	}
	return float64(feet)
}

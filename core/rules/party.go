package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/dice"
)

// Conveyance is what carries the party.
type Conveyance uint8

// The conveyances.
const (
	Foot Conveyance = iota
	Mounted
	Vehicle
)

func (c Conveyance) String() string { return EnumName(c, "foot", "mounted", "vehicle") }

// Travel is how the party gets about.
type Travel struct {
	By Conveyance `json:"by,omitzero"`
	// Ignores is the terrain that the mounts or the vehicle cross as normal going.
	Ignores Set[Terrain] `json:"ignores,omitzero"`
	// Aid is a map, a guide or a spell that makes navigation needless.
	Aid bool `json:"aid,omitzero"`
}

// StandingOrder is an order that departs from the usual: full rations, sneaking
// when slow, travel by day, and torches lit.
type StandingOrder uint8

// The standing orders.
const (
	HalfFood StandingOrder = iota
	HalfWater
	NoSneaking
	ByNight
	NoTorches
)

func (o StandingOrder) String() string {
	return EnumName(o, "half-food", "half-water", "no-sneaking", "by-night", "no-torches")
}

// Everyone stands for the whole party where an [ID] is wanted.
const Everyone ID = 0

// Always is the [Bonus.Days] of a bonus that does not run out.
const Always = 0

// Bonus is a spell or a feature that the GM has put on someone: being fed, or
// one change to one kind of roll.
type Bonus struct {
	Who ID `json:"who,omitzero"`
	// Days is how many more camps it lasts.
	Days int       `json:"days,omitzero"`
	Fed  bool      `json:"fed,omitzero"`
	Roll RollKind  `json:"roll,omitzero"`
	Mode Mode      `json:"mode,omitzero"`
	Flat int       `json:"flat,omitzero"`
	Dice dice.Expr `json:"dice,omitzero"`
	// Penalty marks dice that are taken from the roll.
	Penalty bool `json:"penalty,omitzero"`
}

// MaxBonusDice keeps a bonus's exact odds cheap to work out.
const MaxBonusDice = 4

// SetEffect reads advantage, disadvantage, a signed number or signed dice, and reports whether it could.
func (b *Bonus) SetEffect(text string) bool {
	if flat, err := strconv.Atoi(text); err == nil {
		b.Flat = flat
		return -MaxBonus <= flat && flat <= MaxBonus
	}
	if ReadName(&b.Mode, []byte(text)) == nil {
		return b.Mode != Plain
	}
	text, b.Penalty = strings.CutPrefix(strings.TrimPrefix(text, "+"), "-")
	expr, err := dice.Parse(text)
	b.Dice = expr
	return err == nil && expr.Count() <= MaxBonusDice && expr.Min() >= 0 && expr.Max() <= MaxBonus && expr.Odds() != nil
}

func (b *Bonus) covers(c *Character) bool { return b.Who == Everyone || b.Who == c.ID }

// Party is the travellers, in the order in which they joined, and what they share.
type Party struct {
	Members        []Character        `json:"members"`
	Food           Amount             `json:"food,omitzero"`
	Water          Amount             `json:"water,omitzero"`
	Travel         Travel             `json:"travel,omitzero"`
	StandingOrders Set[StandingOrder] `json:"standing_orders,omitzero"`
	Bonuses        []Bonus            `json:"bonuses,omitempty"`
	// FastDays counts the Fast days in a row that are behind the party.
	FastDays int `json:"fast_days,omitzero"`
	// HoursGained is the hours' distance that the next day to cover ground gains, or loses if it is negative.
	HoursGained int `json:"hours_gained,omitzero"`
}

// MaxHoursGained bounds [Party.HoursGained], either way.
const MaxHoursGained = 48

// Clone returns a copy that shares nothing with p.
func (p Party) Clone() Party {
	p.Members, p.Bonuses = slices.Clone(p.Members), slices.Clone(p.Bonuses)
	return p
}

// InPlay yields the members who take part.
func (p *Party) InPlay(yield func(*Character) bool) {
	for i := range p.Members {
		if c := &p.Members[i]; c.InPlay() && !yield(c) {
			return
		}
	}
}

// Size is how many members take part.
func (p *Party) Size() int {
	n := 0
	for range p.InPlay {
		n++
	}
	return n
}

// Member returns the character with an ID, or nil.
func (p *Party) Member(id ID) *Character {
	for i := range p.Members {
		if p.Members[i].ID == id {
			return &p.Members[i]
		}
	}
	return nil
}

// WorstExhaustion is the highest level among those who take part.
func (p *Party) WorstExhaustion() int {
	worst := 0
	for c := range p.InPlay {
		worst = max(worst, c.Exhaustion)
	}
	return worst
}

// mobility is how well a party can travel just now.
type mobility struct {
	// Someone who is slowed halves the distance under the 2014 edition, and holds the party to Slow under that of 2024.
	stuck, halved, heldToSlow bool
	// favoured is the terrain that somebody is at home in, and easy all that counts as normal going.
	favoured, easy Set[Terrain]
}

func (p *Party) mobility() (m mobility) {
	nobody := true
	for c := range p.InPlay {
		nobody, m.favoured = false, m.favoured|c.Favours
		if p.Travel.By != Foot || !c.Slowed() {
			continue
		}
		m.stuck = m.stuck || c.Stuck()
		m.halved, m.heldToSlow = c.Edition == Edition2014, c.Edition == Edition2024
	}
	m.stuck, m.easy = m.stuck || nobody, m.favoured
	if p.Travel.By != Foot {
		m.easy |= p.Travel.Ignores
	}
	return m
}

// Stuck reports whether the party cannot move at all.
func (p *Party) Stuck() bool { return p.mobility().stuck }

// Slowed reports whether the party covers only half the distance.
func (p *Party) Slowed() bool { return p.mobility().halved }

// HeldToSlow reports whether someone's exhaustion keeps the party to a Slow pace.
func (p *Party) HeldToSlow() bool { return p.mobility().heldToSlow }

// inTurn returns the member whose turn a day is, counting round those in play from day 1.
func (p *Party) inTurn(day int) *Character {
	before := (day + p.Size() - 1) % p.Size()
	for c := range p.InPlay {
		if before == 0 {
			return c
		}
		before--
	}
	return nil
}

// Wake begins a day.
func (p *Party) Wake() {
	for i := range p.Members {
		c := &p.Members[i]
		c.WokeTired, c.Downtime = c.Exhaustion > 0, 0
	}
}

// best returns the member with the highest bonus among those who qualify, the
// first to have joined in a tie, or nil if nobody qualifies.
func (p *Party) best(skill Skill, qualifies func(*Character) bool) *Character {
	var best *Character
	var bonus int
	for c := range p.InPlay {
		if !qualifies(c) {
			continue
		}
		if b := c.Bonus(skill); best == nil || b > bonus {
			best, bonus = c, b
		}
	}
	return best
}

// Holder returns the best at a skill among those with a job, or nil.
func (p *Party) Holder(job Job, skill Skill) *Character {
	return p.best(skill, func(c *Character) bool { return c.Job == job })
}

// leader returns the job's holder or, if it has none, the best of everyone.
func (p *Party) leader(job Job, skill Skill) *Character {
	if c := p.Holder(job, skill); c != nil {
		return c
	}
	return p.best(skill, func(*Character) bool { return true })
}

// rankMet is the foremost rank with anyone in it or, from behind, the hindmost.
func (p *Party) rankMet(fromBehind bool) Rank {
	foremost, hindmost := Back, Front
	for c := range p.InPlay {
		foremost, hindmost = min(foremost, c.Rank), max(hindmost, c.Rank)
	}
	if fromBehind {
		return hindmost
	}
	return foremost
}

// Fed reports whether a bonus gives the character full food and water.
func (p *Party) Fed(c *Character) bool {
	for i := range p.Bonuses {
		if b := &p.Bonuses[i]; b.Fed && b.covers(c) {
			return true
		}
	}
	return false
}

func (p *Party) applyBonuses(c *Character, check *Check) {
	for i := range p.Bonuses {
		b := &p.Bonuses[i]
		if b.Fed || b.Roll != check.Kind || !b.covers(c) {
			continue
		}
		check.Bonus += b.Flat
		check.AddMode(b.Mode, Granted)
		if !b.Dice.IsZero() {
			check.Extra = append(check.Extra, b)
		}
	}
}

// expireBonuses counts a camp off each bonus, and drops those that have run out.
func (p *Party) expireBonuses() {
	kept := p.Bonuses[:0]
	for _, b := range p.Bonuses {
		if b.Days != 1 {
			b.Days = max(Always, b.Days-1)
			kept = append(kept, b)
		}
	}
	p.Bonuses = kept
}

package rules

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/core/dice"
)

// The travellers of a trip, in the order in which they join.
const (
	ann ID = 1 + iota
	bob
	cyd
)

// script gives the faces of rolls. A label without a name or a number stands for
// all of its kind, the last face repeats, and any other die shows its highest:
// so, unless a test says otherwise, nothing is met and every check is made.
type script map[Label][]int

func (s script) Face(key dice.Key, sides int) int {
	kind, who := RollKind(key.Roll&^nightKey), ID(key.Who)
	for _, label := range []Label{{Kind: kind, Who: who, Nth: key.Nth}, {Kind: kind, Who: who}, {Kind: kind}} {
		if faces, ok := s[label]; ok {
			return faces[min(int(key.Die), len(faces)-1)]
		}
	}
	return sides
}

// trip is a party on a route, with scripted dice and what its last day came to.
type trip struct {
	TravelDay
	dice   script
	roller Roller
	met    *Encounter
	camp   Camp
}

// setOut puts Ann, who is ordinary in every way, at the start of some legs.
func setOut(ruleset *Ruleset, pace Pace, legs ...Leg) *trip {
	p := &trip{TravelDay: TravelDay{Ruleset: ruleset, Party: new(Party), Legs: legs, Orders: OrdersAt(pace)},
		dice: script{}}
	return p.of(1)
}

// across is a trip over more of one terrain than any test walks.
func across(ruleset *Ruleset, pace Pace, terrain Terrain) *trip {
	return setOut(ruleset, pace, ruleset.NewLeg(units(1000), terrain))
}

func leg(length float64, terrain Terrain) Leg { return Hex.NewLeg(units(length), terrain) }

func units(n float64) Distance { return Distance(n * float64(Unit)) }

func ordinary(id ID) Character { return Character{ID: id, Sheet: NewSheet(), HP: 8} }

// of makes the party up to a size.
func (p *trip) of(size ID) *trip {
	for id := ID(len(p.Party.Members)) + 1; id <= size; id++ {
		c := ordinary(id)
		c.Edition = p.Ruleset.Edition
		p.Party.Members = append(p.Party.Members, c)
	}
	return p
}

// fed keeps food and water out of a test.
func (p *trip) fed() *trip {
	p.Party.Bonuses = append(p.Party.Bonuses, Bonus{Fed: true})
	return p
}

// sleepless keeps the night's rest from hiding what the day did.
func (p *trip) sleepless() *trip {
	p.RestBroken = true
	return p
}

func (p *trip) rolling(kind RollKind, who ID, faces ...int) *trip {
	p.dice[Label{Kind: kind, Who: who}] = faces
	return p
}

func (p *trip) who(id ID) *Character { return p.Party.Member(id) }

func (p *trip) outcome(id ID) *Outcome { return &p.camp.Outcomes[id-1] }

// play plays a whole day. A wandering table gives wolves, and says which it was.
func (p *trip) play() *trip { return p.playMeeting(nil) }

func (p *trip) playMeeting(waiting *Encounter) *trip {
	p.roller = Roller{Source: p.dice, Day: p.roller.Day + 1, Rulings: p.roller.Rulings}
	p.Party.Wake()
	p.DrawAtNight = func(leg *Leg) Encounter { return Encounter{Text: leg.TableName(), Monsters: true} }
	p.met = p.March(&p.roller, waiting, p.DrawAtNight)
	p.Camp(&p.roller, &p.camp)
	return p
}

func (p *trip) meet(senses Senses) *Encounter {
	return p.playMeeting(&Encounter{Monsters: true, Senses: senses}).met
}

// rolls returns the day's rolls of a kind.
func (p *trip) rolls(kind RollKind) []Roll {
	var rolls []Roll
	for _, roll := range p.roller.Rolls {
		if roll.Kind == kind {
			rolls = append(rolls, roll)
		}
	}
	return rolls
}

func (p *trip) first(kind RollKind) Roll { return p.rolls(kind)[0] }

func (p *trip) dcs(kind RollKind) (dcs []int) {
	for _, roll := range p.rolls(kind) {
		dcs = append(dcs, roll.DC)
	}
	return dcs
}

// rollers lists who is named in the day's rolls of a kind.
func (p *trip) rollers(kind RollKind) (who []ID) {
	for _, roll := range p.rolls(kind) {
		who = append(who, roll.Who)
	}
	return who
}

// levels plays some days, and gives Ann's exhaustion after each.
func (p *trip) levels(days int) (levels []int) {
	for range days {
		levels = append(levels, p.play().who(ann).Exhaustion)
	}
	return levels
}

// reporter is a test or a property.
type reporter interface {
	Helper()
	Errorf(format string, args ...any)
}

func want[T any](t reporter, what string, got, wanted T) {
	t.Helper()
	if diff := cmp.Diff(wanted, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func BenchmarkDay(b *testing.B) {
	for _, ruleset := range Rulesets {
		b.Run(ruleset.String(), func(b *testing.B) {
			start := setOut(ruleset, Normal, leg(4, Plains), leg(100, Forest)).of(6).TravelDay
			seed := new(dice.Seed)
			for n := uint32(0); b.Loop(); n++ {
				day, roller := start, Roller{Source: seed, Day: n}
				day.Party = new(start.Party.Clone())
				day.March(&roller, nil, func(*Leg) Encounter { return Encounter{Monsters: true} })
				day.Camp(&roller, new(Camp))
			}
		})
	}
}

// under changes the trip's house rules.
func (p *trip) under(house string) *trip {
	p.Ruleset = new(*p.Ruleset)
	if err := p.Ruleset.read(house); err != nil {
		panic(err)
	}
	return p
}

// having gives a character some features.
func (p *trip) having(who ID, names ...string) *trip {
	p.who(who).Features = SetNamed[Feature](names)
	return p
}

// barren has every forager fail.
func (p *trip) barren() *trip { return p.rolling(ForageRoll, 0, 1) }

// walked is the distance of the last day.
func (p *trip) walked() float64 { return (p.camp.To - p.camp.From).Float() }

// served gives one portion of each outcome.
func (p *trip) served(of func(Outcome) Portion) (portions []Portion) {
	for _, outcome := range p.camp.Outcomes {
		portions = append(portions, of(outcome))
	}
	return portions
}

func foodOf(o Outcome) Portion  { return o.Food }
func waterOf(o Outcome) Portion { return o.Water }

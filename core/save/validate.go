package save

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/scene"
)

// An export may have been edited, or made up. The checks here hold it to what play could have
// reached, so that the rest of the code can trust it. The codec itself refuses unknown names.

// largest bounds every plain number, well short of overflow.
const largest = 1 << 40

// validate checks every value inside a part of an export. It has the codec visit them, by writing the part to nowhere.
func validate[T any](part *T, checks *json.Marshalers) error {
	err := json.MarshalWrite(io.Discard, part, options, json.WithMarshalers(checks))
	if cause, ok := errors.AsType[*json.SemanticError](err); ok {
		return cause.Err
	}
	return err
}

// must makes a check that is applied to every value of a type.
func must[T any](what string, possible func(*T) bool) *json.Marshalers {
	return json.MarshalToFunc(func(_ *jsontext.Encoder, value *T) error {
		if !possible(value) {
			return fmt.Errorf("it has an impossible %s", what)
		}
		return errors.ErrUnsupported // has the codec go on into the value
	})
}

func within[N ~int | ~int64](n, low, high N) bool { return low <= n && n <= high }

// checksFor returns the checks on a campaign's parts, which may refer to its characters and its tables.
func checksFor(c *campaign.Campaign) *json.Marshalers {
	tables := c.TableNames()
	return json.JoinMarshalers(
		must("text", func(s *string) bool {
			return len(*s) <= 16*campaign.MaxTextLength && !strings.ContainsFunc(*s, unicode.IsControl)
		}),
		must("number", func(n *int) bool { return within(*n, -largest, largest) }),
		must("amount", func(a *rules.Amount) bool { return within(*a, -journey.MaxStores, largest*rules.One) }),
		must("distance", func(d *rules.Distance) bool {
			return within(*d, -journey.MaxLength, 1000*journey.MaxLength)
		}),
		must("character", func(m *rules.Character) bool {
			locked := m.Locked
			return within(int(m.ID), 1, len(c.Seats)) && fieldsInBounds(m) &&
				min(locked.Hunger, locked.Thirst, locked.Air) >= 0 && locked.Total() <= m.Exhaustion
		}),
		must("leg", func(l *rules.Leg) bool {
			return l.Length > 0 && within(l.Danger, 0, rules.MaxDanger) && slices.Contains(tables, l.TableName())
		}),
		must("order", func(o *rules.Orders) bool {
			return within(o.Hours, 1, rules.MaxHours) && within(o.Gallop, 0, o.BurstsThatFit())
		}),
		must("bonus", func(b *rules.Bonus) bool {
			return b.Days >= 0 && b.Dice.Min() >= 0 &&
				b.Dice.Max() <= rules.MaxBonus
		}),
		must("route", func(r *journey.Route) bool {
			return within(len(r.Legs), 1, journey.MaxLegs) && r.Legs.Length() <= journey.MaxLength &&
				len(r.Stops) <= journey.MaxStops && len(r.Path) != 1
		}),
		must("edit", func(e *journey.FieldEdit) bool {
			return e.Field != nil && (e.Op != journey.Derive || e.Field.Derive != nil)
		}),
		must("start", func(s *journey.SetOut) bool { return len(s.Routes) > 0 }),
		must("scene", func(s *scene.Scene) bool { return within(len(s.Choices), scene.MinChoices, scene.MaxChoices) }),
		must("effect", func(a *scene.Amount) bool { return a.Dice.Min() >= 0 && a.Dice.Max() <= rules.MaxHP }),
		must("effect", func(o *scene.Outcome) bool { return within(o.Reveal, 0, scene.MaxReveal) }),
		must("position", possibleExploration),
		must("path", func(p *journey.PlannedPath) bool { return within(len(p.Path), 2, journey.MaxTrail+1) }),
		must("scale", func(e *journey.Explore) bool { return e.Step > 0 }),
		must("scale", func(r *journey.Rescale) bool { return r.Step > 0 }),
		must("pace", func(s *journey.Steer) bool { return s.Pace != rules.Rest }),
		must("world", possibleWorld),
		must("day", possibleDay),
		must("record", possibleRecord),
		must("game", possibleGame),
	)
}

func fieldsInBounds(c *rules.Character) bool {
	return !slices.ContainsFunc(journey.Fields, func(f *journey.Field) bool {
		low, high := f.Bounds(c)
		unbounded := f.Kind == journey.BonusKind || f.Kind == journey.DaysKind // play can take these past what is typed
		return !unbounded && !within(f.Get(c).Number, low, high)
	})
}

func possibleExploration(e *journey.Exploration) bool {
	isNoDirection := func(b byte) bool { return hexmap.Direction(b).String() == "" }
	return within(e.Step, 1, hexmap.MaxScale) && within(e.Progress, 0, e.Step-1) && e.Pace != rules.Rest &&
		len(e.Trail) <= journey.MaxTrail && !slices.ContainsFunc(e.Trail, isNoDirection)
}

func possibleWorld(w *journey.World) bool {
	onRoute := w.Route() != nil && w.At >= 0 && w.Remaining() >= 0 && w.Exploring == nil || w.On == ""
	offered := len(w.RoutesThatAre(journey.Offered))
	return onRoute && (w.Choosing && offered > 1 || !w.Choosing && offered == 0) &&
		within(w.Party.HoursGained, -rules.MaxHoursGained, rules.MaxHoursGained) &&
		len(w.FollowUps) <= journey.MaxFollowUps && len(w.Remembered) <= journey.MaxRemembered &&
		len(w.Rumours) <= journey.MaxRumours && w.Party.Food >= 0 && w.Party.Water >= 0 &&
		len(w.Party.Members) <= journey.MaxCharacters && len(w.Party.Bonuses) <= journey.MaxBonuses &&
		len(w.Routes) <= journey.MaxRoutes+1 && len(w.Pursuers) <= journey.MaxPursuers
}

func possibleDay(d *journey.Day) bool {
	lacksEncounter := slices.ContainsFunc(d.Rolls, func(r rules.Roll) bool {
		return r.Kind.Info().OfEncounter && d.EncounterOf(r.Label) == nil ||
			r.Kind == rules.SceneRoll && (d.Scene == nil || d.Scene.Check == nil)
	})
	switch {
	case d.Ruleset == nil || d.Number < 1 || lacksEncounter:
		return false
	case d.Camp == nil:
		return !d.Posted
	}
	return d.Ground.Length > 0 && within(d.Camp.From, 0, d.Camp.To) && d.Camp.To <= d.Ground.Length
}

func possibleRecord(r *journey.Record) bool {
	keepsRow := func(drawn *bestiary.Table, night bool) bool {
		drew := r.Day.Roll(rules.Label{Kind: rules.TableRoll, Night: night}) != nil
		return drawn == nil && !drew || drawn != nil && len(drawn.Entries) == 1
	}
	return (r.Start == nil || r.Start.HasSetOff()) && (r.Scene == nil) == (r.Day.Scene == nil) &&
		(!r.Held || r.Day.Encounter.IsFight() || r.Day.Scene.Holds()) &&
		(!r.NightHeld || r.Day.Posted && r.Day.Night().IsFight()) &&
		(r.MetPursuer == 0 || r.Waiting != nil) &&
		keepsRow(r.Drawn, false) && keepsRow(r.DrawnAtNight, true)
}

func possibleGame(g *campaign.Game) bool {
	if g.Ruleset == nil || slices.ContainsFunc(g.Records(), func(r *journey.Record) bool { return r.Day == nil }) {
		return false
	}
	yesterday := g.Yesterday.Get()
	return (yesterday == nil || g.UnderWay() && yesterday.Day.Posted) &&
		(!g.World.Halted || g.LastPosted() != nil) && (!g.UnderWay() || g.World.HasSetOff()) &&
		len(g.PendingRulings) <= journey.MaxEdits && g.Schedule.Validate() == nil
}

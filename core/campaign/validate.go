package campaign

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/daymarch/daymarch/core/rules"
)

// An export may have been edited, or made up. What follows checks that one
// holds only what play could have reached, so that the rest of the code can trust it.

// validateOutline checks what must hold before the campaign's methods can be called.
func (c *Campaign) validateOutline() error {
	switch {
	case c.Name == "":
		return errors.New("it holds no campaign")
	case len(c.Seats) > maxEverSeated || len(c.Foretold) > maxEdits:
		return errors.New("it is past a limit")
	case c.Today != nil && c.Today.Day == nil,
		c.Yesterday != nil && (c.Yesterday.Day == nil || !c.UnderWay() || !c.Yesterday.Posted):
		return errors.New("its latest days are missing")
	case c.World.Halted && c.LastPosted() == nil:
		return errors.New("its party is at a stop that it never reached")
	}
	return c.Schedule.Validate()
}

// validator visits every value in a part of an export.
type validator struct {
	seats  int
	tables []string
}

// largest bounds every plain number, well short of overflow.
const largest = 1 << 40

func (v validator) check(part any) error { return v.walk(reflect.ValueOf(part)) }

func (v validator) walk(value reflect.Value) error {
	if !v.sound(value) {
		return fmt.Errorf("it has an impossible %s", strings.ToLower(value.Type().Name()))
	}
	var err error
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !value.IsNil() {
			err = v.walk(value.Elem())
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < value.Len() && err == nil; i++ {
			err = v.walk(value.Index(i))
		}
	case reflect.Struct:
		for i := 0; i < value.NumField() && err == nil; i++ {
			if field := value.Field(i); field.CanInterface() && !isOtherID(value.Type(), field.Type()) {
				err = v.walk(field)
			}
		}
	}
	return err
}

// isOtherID reports whether a struct's field is an ID that need not be a character's.
// Pursuers are numbered apart from characters, and labels are checked whole.
func isOtherID(owner, field reflect.Type) bool {
	return field == reflect.TypeFor[rules.ID]() &&
		(owner == reflect.TypeFor[rules.Pursuer]() || owner == reflect.TypeFor[rules.Label]())
}

func within[N ~int | ~int64](n, low, high N) bool { return low <= n && n <= high }

// sound checks one value, apart from those inside it.
func (v validator) sound(value reflect.Value) bool {
	switch x := value.Interface().(type) {
	case string:
		return len(x) <= 16*MaxTextLength && !strings.ContainsFunc(x, unicode.IsControl)
	case int:
		return within(x, -largest, largest)
	case rules.Amount:
		return within(x, -MaxStores, largest*rules.One)
	case rules.Distance:
		return within(x, -MaxLength, 1000*MaxLength)
	case rules.ID:
		return int(x) <= v.seats
	case rules.Label:
		return int(x.Who) <= v.seats || x.Who == rules.Monsters || x.Kind == rules.PursuitRoll
	case rules.Character:
		return x.ID > 0 && soundCharacter(&x)
	case rules.Fate:
		return x.Who > 0
	case rules.Leg:
		return x.Length > 0 && within(x.Danger, 0, rules.MaxDanger) && slices.Contains(v.tables, x.TableName())
	case rules.Orders:
		return within(x.Hours, 1, rules.MaxHours) && within(x.Gallop, 0, x.BurstsThatFit())
	case rules.Boon:
		return x.Days >= 0 && (x.Dice.IsZero() || x.Dice.Max() <= rules.MaxBonus && x.Dice.Min() >= 0)
	case Settings:
		return x.Notice >= 0 && x.ReviewFor >= 0 && x.Remind >= 0 && x.IdleDays >= 0
	case Route:
		return within(len(x.Legs), 1, MaxLegs) && x.Legs.Length() <= MaxLength && len(x.Stops) <= MaxStops
	case World:
		return soundWorld(&x)
	case Day:
		return soundDay(&x)
	case Record:
		return x.Start.Route() != nil && (!x.Held || x.MetMonsters()) && (x.Drawn == nil || len(x.Drawn.Entries) == 1)
	case fmt.Stringer:
		return value.Kind() != reflect.Uint8 || x.String() != ""
	}
	return true
}

func soundCharacter(c *rules.Character) bool {
	for _, field := range rules.Values[Field]() {
		if value, low, high, _ := field.open(c); !within(value, low, high) && !field.IsBonus() && field != FieldHunger {
			return false
		}
	}
	return true
}

func soundDay(d *Day) bool {
	for _, roll := range d.Rolls {
		needsGuide := roll.Kind == rules.NavRoll || roll.Kind == rules.TrackRoll
		if needsGuide && roll.By == 0 || roll.Kind.AtMarch() && roll.Kind != rules.EncounterRoll && d.Encounter == nil {
			return false
		}
	}
	if d.Camp == nil {
		return !d.Posted
	}
	return d.Ground.Length > 0 && 0 <= d.Camp.From && d.Camp.From <= d.Camp.To && d.Camp.To <= d.Ground.Length
}

func soundWorld(w *World) bool {
	onRoute := w.Route() != nil && w.At >= 0 && w.Remaining() >= 0 || w.On == ""
	return onRoute && (!w.Choosing || len(w.RoutesThatAre(Offered)) > 1) && w.Party.Food >= 0 && w.Party.Water >= 0 &&
		len(w.Party.Members) <= MaxCharacters && len(w.Routes) <= MaxRoutes+1 &&
		len(w.Pursuers) <= MaxPursuers && len(w.Party.Boons) <= MaxBoons
}

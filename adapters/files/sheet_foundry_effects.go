package files

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/rules"
)

// effectChange is what a Foundry active effect does to one field. An exported
// actor has its effects, but not their results.
type effectChange struct {
	mode  effectMode
	value string
}

// effectMode has Foundry's numbers, which are also the order they apply in.
type effectMode int

const (
	multiplies effectMode = iota + 1
	adds
	capsAt
	raisesTo
	overrides
)

// readEffects collects the changes of every effect that applies.
func (a *foundryActor) readEffects(root gjson.Result, items []gjson.Result) error {
	owners := []gjson.Result{root}
	if !copiesEffects(root) {
		owners = append(owners, slices.DeleteFunc(slices.Clone(items), isUnusedItem)...)
	}
	a.changes = make(map[string][]effectChange)
	count := 0
	for i, owner := range owners {
		for effect := range jsonMembers(owner.Get("effects")) {
			staysOnItem := i > 0 && !effect.Get("transfer").Bool()
			if effect.Get("disabled").Bool() || effect.Get("type").String() == "enchantment" || staysOnItem {
				continue
			}
			for change := range jsonMembers(effect.Get("changes")) {
				count++
				if count > maxSheetList {
					return errSheetListTooLong
				}
				field := strings.TrimPrefix(strings.TrimPrefix(change.Get("key").String(), "system."), "data.")
				mode := effectMode(jsonInt(change.Get("mode")))
				a.changes[field] = append(a.changes[field], effectChange{mode, change.Get("value").String()})
			}
		}
	}
	for _, changes := range a.changes {
		slices.SortStableFunc(changes, func(x, y effectChange) int { return int(x.mode - y.mode) })
	}
	return nil
}

// copiesEffects reports whether the actor is from before dnd5e 3.0, and so
// already holds a copy of each effect that its items transfer.
func copiesEffects(root gjson.Result) bool {
	version := cmp.Or(root.Get("_stats.systemVersion").String(), root.Get("flags.exportSource.systemVersion").String())
	major, _, _ := strings.Cut(version, ".")
	if n, err := strconv.Atoi(major); err == nil {
		return n < 3
	}
	// If the file has no version, look for the old layout or for an effect that was copied from an item.
	return !root.Get("system").Exists() || root.Get(`effects.#(origin%"*Item.*")`).Exists()
}

// isUnusedItem reports whether an item is carried but not in use.
func isUnusedItem(item gjson.Result) bool {
	fields := itemFields(item)
	attunement := fields.Get("attunement").String()
	needsAttuning := attunement == "1" || attunement == "required" && !fields.Get("attuned").Bool()
	return fields.Get("equipped").Type == gjson.False || needsAttuning
}

// number is a field's value after effects.
func (a *foundryActor) number(field string) float64 {
	return a.applyEffects(field, a.formula(field, a.system.Get(field).String()))
}

// bonus is the sum of some fields.
func (a *foundryActor) bonus(fields ...string) (sum int) {
	for _, field := range fields {
		sum += int(a.number(field))
	}
	return sum
}

// flag is one of dnd5e's special traits, set directly or by an effect.
func (a *foundryActor) flag(name string) bool {
	set := a.flags.Get("dnd5e." + name).Bool()
	for _, change := range a.changes["flags.dnd5e."+name] {
		set = change.value != "false" && change.value != "0"
	}
	return set
}

func (a *foundryActor) applyEffects(field string, value float64) float64 {
	const limit = 1e6
	for _, change := range a.changes[field] {
		by, ok := a.evaluate(change.value)
		switch {
		case !ok || change.mode < multiplies || change.mode > overrides:
			a.note("Left out an effect of %s on %s, which is not a plain change by a fixed number.",
				excerpt(change.value), field)
		case change.mode == multiplies:
			value *= by
		case change.mode == adds:
			value += by
		case change.mode == capsAt:
			value = min(value, by)
		case change.mode == raisesTo:
			value = max(value, by)
		default:
			value = by
		}
		value = max(-limit, min(value, limit))
	}
	return value
}

// formula evaluates a field's formula. If that is not a fixed number, it adds a note and returns 0.
func (a *foundryActor) formula(field, formula string) float64 {
	value, ok := a.evaluate(formula)
	if !ok {
		a.note("Left out %s in %s, which is not a fixed number.", excerpt(formula), field)
	}
	return value
}

var sheetReference = regexp.MustCompile(`@[\w.]+`)

// evaluate works out arithmetic on numbers and the usual references to the sheet.
func (a *foundryActor) evaluate(formula string) (float64, bool) {
	const maxLength = 200
	if len(formula) > maxLength {
		return 0, false
	}
	formula = strings.TrimSpace(formula)
	if n, ok := jsonNumber(gjson.Result{Type: gjson.String, Str: formula}); ok || formula == "" {
		return n, true
	}
	// Division in dice notation rounds down already.
	formula = sheetReference.ReplaceAllStringFunc(strings.ReplaceAll(formula, "floor", ""), a.resolveReference)
	expr, err := dice.Parse(formula)
	if err != nil || expr.Count() > 0 {
		return 0, false
	}
	return float64(expr.Min()), true
}

// resolveReference gives a reference's number, or leaves one that it does not know.
func (a *foundryActor) resolveReference(reference string) string {
	switch reference {
	case "@prof", "@attributes.prof":
		return strconv.Itoa(a.proficiency(1))
	case "@details.level":
		return strconv.Itoa(a.Level)
	case "@attributes.movement.walk":
		return strconv.Itoa(a.Speed)
	}
	for _, ability := range rules.Values[rules.Ability]() {
		if reference == "@abilities."+ability.String()+".mod" {
			return strconv.Itoa(a.Modifier(ability))
		}
	}
	return reference
}

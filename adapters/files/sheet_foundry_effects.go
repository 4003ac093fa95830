package files

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// effectChange is what a Foundry active effect does to one field. An exported
// actor has its effects, but not their results.
type effectChange struct {
	mode     effectMode
	priority int
	value    string
}

// effectMode has the numbers that Foundry used before version 14.
type effectMode int

const (
	multiplies effectMode = iota + 1
	adds
	capsAt
	raisesTo
	overrides
)

// effectModes gives the mode for each type of change in Foundry 14.
var effectModes = map[string]effectMode{
	"multiply": multiplies, "add": adds, "subtract": adds, "downgrade": capsAt, "upgrade": raisesTo,
	"override": overrides,
}

// readChange returns a change and the field that it is to.
func readChange(change gjson.Result) (string, effectChange) {
	field := strings.TrimSpace(change.Get("key").String())
	field = strings.TrimPrefix(strings.TrimPrefix(field, "system."), "data.")
	if field == "attributes.movement.speed" {
		field = "attributes.movement.walk"
	}
	kind, value := keyword(change.Get("type")), change.Get("value").String()
	if kind == "subtract" {
		value = "0-(" + value + ")"
	}
	mode := cmp.Or(effectModes[kind], effectMode(jsonInt(change.Get("mode"))))
	priority, ok := jsonNumber(change.Get("priority"))
	if !ok {
		priority = 10 * float64(mode)
	}
	return field, effectChange{mode, int(priority), value}
}

// changesOf returns an effect's changes, which are under system from Foundry 14 on.
func changesOf(effect gjson.Result) gjson.Result {
	if effect.Get("system.changes.0").Exists() {
		return effect.Get("system.changes")
	}
	return effect.Get("changes")
}

// readEffects collects the changes of every effect that applies.
func (a *foundryActor) readEffects(root gjson.Result, items []gjson.Result) error {
	effects, err := effectsOnActor(root, items)
	if err != nil {
		return err
	}
	a.changes = make(map[string][]effectChange)
	count := 0
	for _, effect := range effects {
		if effect.Get("disabled").Bool() || effect.Get("duration.expired").Bool() ||
			keyword(effect.Get("type")) == "enchantment" {
			continue
		}
		for member := range jsonMembers(changesOf(effect)) {
			count++
			if count > maxSheetList {
				return errSheetListTooLong
			}
			field, change := readChange(member)
			a.changes[field] = append(a.changes[field], change)
		}
	}
	for _, changes := range a.changes {
		slices.SortStableFunc(changes, func(x, y effectChange) int { return cmp.Compare(x.priority, y.priority) })
	}
	return nil
}

// effectsOnActor returns the actor's own effects, and those that its items in use transfer to it. Before dnd5e 3.0
// the actor holds a copy of each of the latter. A file with no version may be of either kind, so there an item's
// effect counts unless the actor has a copy of that very effect.
func effectsOnActor(root gjson.Result, items []gjson.Result) ([]gjson.Result, error) {
	own, err := jsonList(root.Get("effects"))
	if err != nil {
		return nil, err
	}
	version, known := systemVersion(root)
	mayHoldCopies, holdsAllCopies := !known || version < 3, known && version < 3
	var effects []gjson.Result
	copied, unused := make(map[string]bool), make(map[string]bool)
	for _, item := range items {
		unused[item.Get("_id").String()] = isUnusedItem(item)
	}
	for _, effect := range own {
		_, item, fromItem := strings.Cut(effect.Get("origin").String(), "Item.")
		if fromItem && mayHoldCopies {
			copied[effectIdentity(effect)] = true
		}
		if !fromItem || !mayHoldCopies || !unused[item] {
			effects = append(effects, effect)
		}
	}
	for _, item := range items {
		if holdsAllCopies || isUnusedItem(item) {
			continue
		}
		for effect := range jsonMembers(item.Get("effects")) {
			if effect.Get("transfer").Bool() && !copied[effectIdentity(effect)] {
				effects = append(effects, effect)
			}
			if len(effects) > maxSheetList {
				return nil, errSheetListTooLong
			}
		}
	}
	return effects, nil
}

// effectIdentity is the same for an effect and its copy: their name, and the fields that they change.
func effectIdentity(effect gjson.Result) string {
	parts := []string{cmp.Or(effect.Get("name").String(), effect.Get("label").String())}
	for change := range jsonMembers(changesOf(effect)) {
		field, _ := readChange(change)
		parts = append(parts, field)
		if len(parts) > maxSheetList {
			break
		}
	}
	return strings.Join(parts, "\n")
}

// systemVersion returns the major version of dnd5e that wrote an actor, if the file shows it.
func systemVersion(root gjson.Result) (int, bool) {
	version := cmp.Or(root.Get("_stats.systemVersion").String(), root.Get("flags.exportSource.systemVersion").String(),
		root.Get("_stats.exportSource.systemVersion").String())
	major, _, _ := strings.Cut(version, ".")
	if n, err := strconv.Atoi(major); err == nil {
		return n, true
	}
	return 1, !root.Get("system").Exists() // Only versions before 2 keep the fields under data.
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

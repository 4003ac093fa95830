package files

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/rules"
)

// formula evaluates a field's formula. If that is not a fixed number, it adds a note and returns 0.
func (a *foundryActor) formula(field, formula string) float64 {
	value, ok := a.evaluate(formula)
	if !ok {
		a.note("Left out %s in %s, which is not a fixed number.", excerpt(formula), field)
	}
	return value
}

// Identifiers have hyphens, but one after the last full stop is a minus sign, except in the name of a scale.
var sheetReference = regexp.MustCompile(`@scale\.[\w-]+\.\w+(?:-[a-z]\w*)*(?:\.value)?|@\w+\.[\w-]+\.[\w.]+|@[\w.]+`)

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
	if n, ok := a.references[strings.TrimSuffix(reference, ".value")]; ok {
		return strconv.Itoa(n)
	}
	switch reference {
	case "@prof", "@attributes.prof":
		return strconv.Itoa(a.proficiency(1))
	case "@details.level":
		return strconv.Itoa(a.Level)
	case "@attributes.movement.walk", "@attributes.movement.speed":
		return strconv.Itoa(a.Speed)
	}
	for _, ability := range rules.Values[rules.Ability]() {
		switch reference {
		case "@abilities." + ability.String() + ".mod":
			return strconv.Itoa(a.Modifier(ability))
		case "@abilities." + ability.String() + ".value":
			return strconv.Itoa(a.Scores[ability])
		}
	}
	return reference
}

// identifierOf is how formulas name an item or a scale: by its identifier, or else by its name with hyphens.
func identifierOf(identifier, name gjson.Result) string {
	return cmp.Or(identifier.String(), keyword(name))
}

// readClassReferences records the levels in each class and subclass, and what their scales give at those levels.
func (a *foundryActor) readClassReferences(items []gjson.Result) {
	a.references = make(map[string]int)
	for _, kind := range []string{"class", "subclass"} {
		for _, item := range items {
			if keyword(item.Get("type")) != kind {
				continue
			}
			fields := itemFields(item)
			id, levels := identifierOf(fields.Get("identifier"), item.Get("name")), jsonInt(fields.Get("levels"))
			if kind == "subclass" {
				levels = a.references["@classes."+fields.Get("classIdentifier").String()+".levels"]
			}
			a.references["@"+kind+"es."+id+".levels"] = levels
			for step := range jsonMembers(fields.Get("advancement")) {
				if step.Get("type").String() == "ScaleValue" && len(a.references) < maxSheetList {
					a.readScale(id, levels, step)
				}
			}
		}
	}
}

// readScale records a scale of plain numbers, such as a monk's extra speed. A scale of dice is left unknown.
func (a *foundryActor) readScale(class string, levels int, step gjson.Result) {
	scale := step.Get("configuration")
	if kind := scale.Get("type").String(); kind != "number" && kind != "distance" {
		return
	}
	reference := "@scale." + class + "." + identifierOf(scale.Get("identifier"), step.Get("title"))
	a.references[reference] = 0
	for level := range levels {
		if value, ok := jsonNumber(scale.Get("scale." + strconv.Itoa(level+1) + ".value")); ok {
			a.references[reference] = int(value)
		}
	}
}

package rules

import (
	"strings"
	"unicode"
)

// Letters returns a name's letters and digits in lower case, so that spacing and punctuation make no difference.
func Letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// AbilityNamed returns the ability with a short or a full name.
func AbilityNamed(name string) (Ability, bool) {
	name = Letters(name)
	for a := range Cha + 1 {
		if name == a.String() || name == Letters(a.Phrase()) {
			return a, true
		}
	}
	return 0, false
}

var skillSpellings = func() map[string]Skill {
	all := map[string]Skill{"init": Initiative, "animal": AnimalHandling, "sleight": SleightOfHand,
		"slightofhand": SleightOfHand, "soh": SleightOfHand}
	for _, skill := range Values[Skill]() {
		all[Letters(skill.String())] = skill
	}
	for _, a := range Values[Ability]() {
		for _, name := range []string{a.String(), Letters(a.Phrase())} {
			for _, save := range []string{"save", "saves", "savingthrow", "savingthrows"} {
				all[name+save], all[save+name] = a.Save(), a.Save()
			}
		}
	}
	return all
}()

// SkillNamed returns the skill, save or initiative that a usual spelling means.
func SkillNamed(name string) (Skill, bool) {
	skill, ok := skillSpellings[Letters(name)]
	return skill, ok
}

// otherFeatureNames are what books and players call features.
var otherFeatureNames = map[string]string{
	"goodberries": "goodberry", "createordestroywater": "create-water", "createfoodandwater": "create-food",
	"createfoodwater": "create-food", "outlander": "wanderer", "leomundstinyhut": "tiny-hut",
	"leomundshut": "tiny-hut", "reliabletalent": "reliable", "lucky": "luck", "halflingluck": "luck",
	"halflinglucky": "luck", "timelessbody": "sustained", "selfrestoration": "sustained",
	"iounstoneofsustenance": "sustained", "sustenanceiounstone": "sustained", "iounstonesustenance": "sustained",
}

// FeatureNamed returns the feature that a usual name means.
func FeatureNamed(name string) (Feature, bool) {
	name = Letters(name)
	for i := range features {
		if own := features[i].Name; name == Letters(own) || otherFeatureNames[name] == own {
			return Feature(i), true
		}
	}
	return 0, false
}

package rules

// RollKind is what a roll is for, and the first word of its label. Its number keys its dice.
type RollKind uint8

// Step is the part of a day in which a kind of roll is made.
type Step uint8

// The steps. A roll of no step cannot be overruled.
const (
	CampStep Step = iota
	MarchStep
	NoStep
)

// Owner says whom the label of a kind of roll names.
type Owner uint8

// The owners.
const (
	OwnedByCharacter Owner = iota
	OwnedByCharacterOrMonsters
	OwnedBySide
	OwnedByPursuer
	Unowned
)

// RollInfo is all that is known of a kind of roll, apart from when the day makes it.
type RollInfo struct {
	Name  string
	Step  Step
	Owner Owner
	// Numbered rolls can be made several times in a day, and are told apart by [Label.Nth].
	Numbered bool
	// Skill is what a check uses, and is nil for a roll that is no check.
	Skill func(*Ruleset) Skill
	// OfEncounter marks a roll that is made only for something that has been met, by day or by night.
	OfEncounter bool
	// OfScene marks a scene's check, and the dice of its effects.
	OfScene bool
	// MeetsSomething marks an encounter check, whose die is the ruleset's.
	MeetsSomething bool
	// AnyDice marks a roll whose dice vary. Any other roll that is no check is one die, of 6 Sides unless given.
	AnyDice bool
	Sides   int
	// NoBonus marks a roll that no character makes, so that no [Bonus] applies to it.
	NoBonus bool
	// Secret rolls are never shown to players. With SecretDC they are shown, but never with their DC.
	Secret, SecretDC bool
	// OnSuccess and OnFailure say what comes of the roll. They are empty if it neither succeeds nor fails.
	OnSuccess, OnFailure string
	// MadeUnder reports whether a ruleset makes the roll. Nil means that all do.
	MadeUnder func(*Ruleset) bool
}

const levelOfExhaustion = "a level of exhaustion"

// The kinds of roll. Stored days are replayed with these keys, so a key never changes and is never reused.
var (
	EncounterRoll = rollKind(0, RollInfo{Name: "encounter", Step: MarchStep, Owner: Unowned, NoBonus: true,
		Numbered: true, MeetsSomething: true, OnSuccess: "an encounter", OnFailure: "nothing met"})
	TableRoll = rollKind(1, RollInfo{Name: "table", OfEncounter: true, Step: MarchStep, Owner: Unowned, NoBonus: true,
		Numbered: true, AnyDice: true})
	SurpriseRoll = rollKind(2, RollInfo{Name: "surprise", OfEncounter: true, Step: MarchStep, Owner: OwnedBySide,
		Skill:     using(Perception),
		OnSuccess: "alert", OnFailure: "unaware", MadeUnder: func(r *Ruleset) bool { return !r.StealthSurprise }})
	StealthRoll = rollKind(3, RollInfo{Name: "stealth", OfEncounter: true, Step: MarchStep,
		Owner: OwnedByCharacterOrMonsters,
		Skill: using(Stealth), OnSuccess: "unseen", OnFailure: "seen",
		MadeUnder: func(r *Ruleset) bool { return r.StealthSurprise }})
	NavRoll = rollKind(4, RollInfo{Name: "nav", Owner: Unowned, Skill: func(r *Ruleset) Skill { return r.NavSkill },
		OnSuccess: "kept the way", OnFailure: "lost the day"})
	TrackRoll = rollKind(5, RollInfo{Name: "track", Owner: Unowned, Skill: using(Survival),
		OnSuccess: "held the trail", OnFailure: "lost the trail"})
	MarchRoll = rollKind(6, RollInfo{Name: "march", Numbered: true, Skill: using(ConSave),
		OnSuccess: "kept going", OnFailure: levelOfExhaustion})
	FastRoll = rollKind(7, RollInfo{Name: "fast", Skill: using(ConSave),
		OnSuccess: "bore the pace", OnFailure: levelOfExhaustion,
		MadeUnder: func(r *Ruleset) bool { return r.FastSave }})
	ExposureRoll = rollKind(8, RollInfo{Name: "exposure", Skill: using(ConSave),
		OnSuccess: "bore the weather", OnFailure: levelOfExhaustion,
		MadeUnder: func(r *Ruleset) bool { return r.ExposureSave }})
	ForageRoll = rollKind(9, RollInfo{Name: "forage", Skill: using(Survival),
		OnSuccess: "found food", OnFailure: "found nothing"})
	FoodRoll   = rollKind(10, RollInfo{Name: "food", MadeUnder: sharesStores})
	WaterRoll  = rollKind(11, RollInfo{Name: "water", MadeUnder: sharesStores})
	ThirstRoll = rollKind(12, RollInfo{Name: "thirst", Skill: using(ConSave),
		OnSuccess: "bore the thirst", OnFailure: "exhaustion",
		MadeUnder: func(r *Ruleset) bool { return r.SharedStores && r.Edition == Edition2014 }})
	ObstacleRoll = rollKind(13, RollInfo{Name: "obstacle", Numbered: true, Skill: using(Athletics),
		OnSuccess: "got across", OnFailure: "failed"})
	FallRoll    = rollKind(14, RollInfo{Name: "fall", Numbered: true, AnyDice: true, NoBonus: true})
	PursuitRoll = rollKind(15, RollInfo{Name: "pursuit", Owner: OwnedByPursuer, Skill: using(Survival),
		NoBonus: true, Secret: true, OnSuccess: "kept the trail", OnFailure: "lost the trail"})
	WeatherRoll = rollKind(16, RollInfo{Name: "weather", Step: NoStep, Owner: Unowned})
	// FreeRoll is any roll that a person asks for.
	FreeRoll  = rollKind(17, RollInfo{Name: "roll", Step: NoStep, Owner: Unowned})
	NightRoll = rollKind(18, RollInfo{Name: "night", Owner: Unowned, NoBonus: true,
		Numbered: true, MeetsSomething: true, OnSuccess: "an encounter", OnFailure: "nothing came"})
	DistanceRoll = rollKind(19,
		RollInfo{Name: "distance", OfEncounter: true, Step: MarchStep, Owner: Unowned, NoBonus: true, AnyDice: true})
	InitiativeRoll = rollKind(20, RollInfo{Name: "initiative", Step: NoStep, Owner: OwnedByCharacterOrMonsters,
		Skill: using(Initiative)})
	// SceneRoll is a scene's check, whose skill is the scene's own.
	SceneRoll = rollKind(21, RollInfo{Name: "scene", OfScene: true, Step: MarchStep, OnSuccess: "a success",
		OnFailure: "a failure"})
	// SceneAmountRolls are the dice of a scene's effects.
	SceneAmountRolls = [...]RollKind{
		sceneAmount(22, "hours"), sceneAmount(23, "food"), sceneAmount(24, "water"), sceneAmount(25, "hp"),
		sceneAmount(26, "exhaustion"),
	}
	// DrawRoll decides whether a ballot has a scene, and which.
	DrawRoll   = rollKind(27, RollInfo{Name: "draw", Step: NoStep, Owner: Unowned})
	DriftRoll  = rollKind(28, RollInfo{Name: "drift", Owner: Unowned, NoBonus: true, Sides: 2})
	SearchRoll = rollKind(29, RollInfo{Name: "search", Owner: Unowned, Skill: using(Perception), SecretDC: true,
		OnSuccess: "found something", OnFailure: "found nothing"})
	// MapRoll seeds a made map.
	MapRoll = rollKind(30, RollInfo{Name: "map", Step: NoStep, Owner: Unowned})
)

func sceneAmount(key RollKind, effect string) RollKind {
	return rollKind(key, RollInfo{Name: "scene:" + effect, OfScene: true, Step: MarchStep, Owner: Unowned,
		NoBonus: true, Numbered: true, AnyDice: true})
}

var rollInfos []RollInfo

func rollKind(key RollKind, info RollInfo) RollKind {
	if int(key) != len(rollInfos) {
		panic("rules: this kind of roll does not have the next dice key: " + info.Name)
	}
	rollInfos = append(rollInfos, info)
	return key
}

func using(skill Skill) func(*Ruleset) Skill { return func(*Ruleset) Skill { return skill } }

func sharesStores(r *Ruleset) bool { return r.SharedStores }

// Info returns the kind's row. Callers must not change it.
func (k RollKind) Info() *RollInfo { return &rollInfos[k] }

func (k RollKind) String() string {
	if int(k) >= len(rollInfos) {
		return ""
	}
	return k.Info().Name
}

// IsCheck reports whether such a roll is a d20 against a DC.
func (k RollKind) IsCheck() bool { return k.Info().Skill != nil || k == FreeRoll || k == SceneRoll }

// TakesBonus reports whether a [Bonus] can apply to such a roll.
func (k RollKind) TakesBonus() bool { return !k.Info().NoBonus && k.Info().Step != NoStep }

// HasVerdict reports whether such a roll succeeds or fails.
func (k RollKind) HasVerdict() bool { return k.Info().OnSuccess != "" }

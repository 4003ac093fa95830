package rules

// Monsters stands for the other side in a [Label].
const Monsters ID = 1<<16 - 1

// Label tells a roll from all others of its day.
type Label struct {
	Kind RollKind `json:"kind"`
	// Who is the character or pursuer in the label, [Monsters], or zero.
	Who ID `json:"who,omitzero"`
	// Nth is the hour of a forced march, which of an entry's own dice, or which
	// obstacle or encounter check after the first.
	Nth uint16 `json:"nth,omitzero"`
	// Night marks a roll for what comes to the camp.
	Night bool `json:"night,omitzero"`
}

// AtMarch reports whether the roll is made at the march, not at camp.
func (l Label) AtMarch() bool { return l.Kind.Info().Step == MarchStep && !l.Night }

// Covers reports whether a label names a roll. Without a name, that of a scene's check covers everyone's.
func (l Label) Covers(roll Label) bool {
	return l == roll || l == Label{Kind: SceneRoll} && roll.Kind == SceneRoll
}

// AboutNight reports whether the roll is one of the night's checks, or follows from one.
func (l Label) AboutNight() bool { return l.Night || l.Kind == NightRoll }

// Verdict is a GM's word on whether a roll succeeded.
type Verdict uint8

// The verdicts.
const (
	AsRolled Verdict = iota
	Success
	Failure
)

func (v Verdict) String() string { return EnumName(v, "as-rolled", "success", "failure") }

// Ruling is all that the GM has said of one roll.
type Ruling struct {
	Label   Label  `json:"label"`
	Rerolls uint16 `json:"rerolls,omitzero"`
	// Face, if set, is what the die shows, or the sum of several.
	Face    *int    `json:"face,omitzero"`
	Verdict Verdict `json:"verdict,omitzero"`
}

// Then returns the ruling that stands once next is made on top of r. New dice
// wipe out an earlier verdict; a verdict keeps the faces.
func (r Ruling) Then(next Ruling) Ruling {
	next.Rerolls += r.Rerolls
	if next.Verdict != AsRolled {
		next.Face = r.Face
	}
	return next
}

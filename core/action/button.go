package action

import (
	"strconv"
	"strings"
)

// Button is an action under a label.
type Button struct {
	Label  string
	Action Action
	Guard  Guard
}

// Button puts the action under a label.
func (a Action) Button(label string) Button { return Button{Label: label, Action: a} }

// Guard is the state that a button was drawn for, so that a stale one can be refused. The zero guard suits any.
type Guard struct {
	Kind     GuardKind
	Revision int
}

// GuardKind is what a guard's revision counts. Its letter is in buttons that are already in chats.
type GuardKind byte

// The kinds of guard. The last two count secret changes too, and so belong only in a GM's private chat.
const (
	BallotGuard GuardKind = 'b'
	// CourseGuard holds until a route is added or removed, or the party sets out.
	CourseGuard GuardKind = 'c'
	// StoresGuard holds while the party lacks the same stores.
	StoresGuard GuardKind = 'h'
	PromptGuard GuardKind = 's'
	StateGuard  GuardKind = 't'
)

// Over returns buttons that work only while the guard holds.
func (g Guard) Over(buttons ...Button) []Button {
	for i := range buttons {
		buttons[i].Guard = g
	}
	return buttons
}

// Data is what the button carries: its campaign, its guard and its line.
// A tap is checked like the same line typed, so forging one gains nothing.
func (b Button) Data(campaignID string) string {
	if b.Guard.Kind == 0 {
		return campaignID + "::" + b.Action.line
	}
	return campaignID + ":" + string(b.Guard.Kind) + strconv.Itoa(b.Guard.Revision) + ":" + b.Action.line
}

// ParseButton reads what [Button.Data] wrote. The button that it returns has no label.
func ParseButton(data string) (campaignID string, button Button, ok bool) {
	parts := strings.SplitN(data, ":", 3)
	if len(parts) != 3 {
		return "", button, false
	}
	if guard := parts[1]; guard != "" {
		revision, err := strconv.Atoi(guard[1:])
		if err != nil {
			return "", button, false
		}
		button.Guard = Guard{GuardKind(guard[0]), revision}
	}
	button.Action = Action{parts[2]}
	return parts[0], button, true
}

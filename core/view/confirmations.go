package view

import (
	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/phrase"
)

// confirm asks whether a command that cannot be undone was meant.
func (r *Renderer) confirm(again action.Action, yes string, consequences ...string) {
	r.reply().sentences(consequences...).line("To go ahead, tap Yes or send ").hint(again).add(" again.").
		row(again.Button(yes), action.Status.Button("No"))
}

// ConfirmForget asks whether someone means to be forgotten.
func ConfirmForget(r *Renderer) {
	told := phrase.List{"This removes your name and your account from " + r.c.Name + ", and benches your characters."}
	told.Add("It cannot be undone.")
	told.AddIf(r.c.IsOnlyGM(r.turn.Actor), "It would leave the campaign with no GM.")
	r.confirm(action.Forget, "Yes, forget me", told...)
}

// ConfirmEnd asks whether a GM means to end the campaign.
func ConfirmEnd(r *Renderer) {
	r.confirm(action.End, "Yes, end it",
		"This sends you an export of "+r.c.Name+" in private, and then deletes the campaign.")
}

// Farewell is what a chat is told when its campaign's last export has been delivered.
func Farewell(c *campaign.Campaign) chat.Message {
	var p page
	if c.Ending {
		p.linef("%s has ended, and I have deleted it. The GM has its export. Safe roads.", c.Name)
	} else {
		p.linef("%s has changed since its last export was made, so I have kept it. To end it: ", c.Name).
			hint(action.End)
	}
	return p.message()
}

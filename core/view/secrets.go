package view

import (
	"strconv"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
)

// IsSecretChange reports whether the table must not hear of a change.
func IsSecretChange(w *journey.World, change journey.Change) bool {
	switch c := change.(type) {
	case *journey.PlanRoute, *journey.DropRoute, *journey.SetEncounter, *journey.SetPursuer:
		return true
	case *journey.PlaceStop:
		route := w.RouteNamed(c.Route)
		return c.Stop.Kind != rules.Town || route == nil || route.Status == journey.Prepared
	}
	return false
}

// IsSecretRoll reports whether the table does not know of one of a day's rolls.
// The day is nil for a roll that is yet to be made.
func IsSecretRoll(day *journey.Day, label rules.Label) bool {
	switch {
	case label.Kind.Info().Secret || day == nil:
		return label.Kind.Info().Secret
	case label.Kind.Info().OfScene:
		return false
	case label.AtMarch():
		return day.Hidden
	}
	return !day.Posted || label.AboutNight() && day.NightHidden
}

// holdIsSecret reports whether the clock waits for a reason that the table does
// not know. To the table all such holds read alike.
func holdIsSecret(g *campaign.Game) bool {
	phase := g.Phase()
	switch {
	case g.NightHeld():
		return g.Today.Day.NightHidden
	case phase == campaign.Encounter:
		return g.Today.Day.Hidden
	}
	return phase.Holds()
}

// seesDCs reports whether the audience is shown DCs, danger and odds.
func (a audience) seesDCs() bool { return a.gm || !setting.HideDCs.In(&a.game.Settings) }

// seesDCOf reports whether the audience is shown a roll's DC.
func (a audience) seesDCOf(roll *rules.Roll) bool {
	if roll.Kind.Info().SecretDC {
		return a.gm && roll.DC != 0
	}
	return a.seesDCs() || roll.Kind == rules.FreeRoll
}

// dc is " DC 15" for an audience that may see it, and otherwise empty.
func (a audience) dc(n int) string {
	if !a.seesDCs() {
		return ""
	}
	return " DC " + strconv.Itoa(n)
}

// encounter is what a day met, as far as the audience knows.
func (a audience) encounter(day *journey.Day) *rules.Encounter {
	if day.Hidden && !a.gm {
		return nil
	}
	return day.Encounter
}

// night is what came to a day's camp, as far as the audience knows.
func (a audience) night(day *journey.Day) *rules.Encounter {
	if (day.NightHidden || !day.Posted) && !a.gm {
		return nil
	}
	return day.Night()
}

// heldEncounter is the one that the clock waits on, as far as the audience knows.
func (a audience) heldEncounter() *rules.Encounter {
	switch {
	case a.game.NightHeld():
		return a.night(a.game.Today.Day)
	case a.game.Phase() == campaign.Encounter:
		return a.encounter(a.game.Today.Day)
	}
	return nil
}

// seesStop reports whether the audience knows of a stop that is yet to be reached, or what a reached one holds.
func (a audience) seesStop(stop *rules.Stop) bool { return a.gm || stop.Kind == rules.Town }

// knownPursuers returns those of some pursuers that the audience knows of.
func (a audience) knownPursuers(all []rules.Pursuer) []rules.Pursuer {
	if !a.gm {
		return nil
	}
	return all
}

// audienceFor is a GM if something is secret, and otherwise the table.
func (r *Renderer) audienceFor(secret bool) audience {
	if secret {
		return r.gm
	}
	return r.table
}

// asker is the audience of an answer that goes where its command came from.
func (r *Renderer) asker() audience { return r.audienceFor(r.turn.Origin.Private && r.byGM()) }

// tell writes something for the table if it may know, and otherwise for the GM who did it.
func (r *Renderer) tell(secret bool, write func(*page)) {
	if secret {
		write(r.privately())
	} else {
		r.announce(write)
	}
}

// replyAddress is where a GM's command is answered: where it was given or, if the answer is secret, in private.
func (r *Renderer) replyAddress(secret bool) chat.Address {
	if secret {
		return r.senderAddress()
	}
	return r.sender.Input.Origin()
}

// secretOf returns the campaign's ID if an address is the private chat of one of its GMs.
func (r *Renderer) secretOf(to chat.Address) string {
	if user, private := to.User(); private && r.c.Founded() && r.c.IsGM(r.c.Find(string(user))) {
		return r.c.ID
	}
	return ""
}

package view

import (
	"fmt"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

//revive:disable:exported The methods are those of campaign.Listener.

func (r *Renderer) Joined(e campaign.Joined) {
	seat, c := r.c.Seat(e.Who), r.audienceFor(r.turn.Hidden).party.Member(e.Who)
	joins, player := "joins the party", "an NPC"
	if e.Again {
		joins = "rejoins the party"
	} else if e.Replaces != "" {
		joins = "joins the party in place of " + e.Replaces
	}
	if seat.Player != campaign.Nobody {
		player = "played by " + r.c.Person(seat.Player).Name
	}
	told := phrase.List{fmt.Sprintf("%s %s: level %d, %d hit points, %s.", seat.Name, joins, c.Level, c.HP, player)}
	told.AddIf(e.Tomorrow, fromTomorrow)
	r.tell(r.turn.Hidden, func(p *page) { p.sentences(told...) })
	if !e.Again && !seat.NPC {
		r.adviseNewPlayer(r.reply(), seat, c)
	}
}

func (r *Renderer) adviseNewPlayer(p *page, seat *campaign.Seat, c *rules.Character) {
	if seat.Placeholder {
		p.line("To give them a name, a level and scores: ").hint(action.JoinScoresExample)
	} else if c.Stated.Skills == 0 && c.Scores == rules.NewSheet().Scores {
		p.line("To set their level and scores: ").hint(action.ScoresExample(seat.Name))
	}
	if own := r.c.CharactersOf(seat.Player); len(own) == 2 {
		other := r.c.NameOf(own[0])
		p.linef("They also play %s. To bench one: ", other).hint(action.Leave(other))
	}
}

// tellOfCharacter writes a line about a character, in private if the table does not know of them yet.
func (r *Renderer) tellOfCharacter(who rules.ID, line string) {
	r.tell(r.table.party.Member(who) == nil, func(p *page) { p.line(line) })
}

func (r *Renderer) Renamed(who rules.ID, was string) {
	r.tellOfCharacter(who, was+" is now called "+r.c.NameOf(who)+".")
}

func (r *Renderer) Given(who rules.ID) {
	r.tellOfCharacter(who, r.c.NameOf(who)+" is now played by "+r.c.Person(r.c.Seat(who).Player).Name+".")
}

func (r *Renderer) WentAway(who campaign.PersonID) {
	person := r.c.Person(who)
	r.announce(func(p *page) {
		p.line(person.Name + " is away")
		if person.AwayUntil != campaign.UntilBack {
			p.add(" until ").span(r.table.time(person.AwayUntil))
		}
		p.add(". Their characters travel on. To return: ").hint(action.Back)
	})
}

func (r *Renderer) CameBack(who campaign.PersonID) {
	r.reply().linef("Welcome back, %s. You are counted again.",
		r.c.Person(who).Name).row(action.CatchUp.Button("Catch up"))
}

func (r *Renderer) Departed(benched []rules.ID) {
	r.toTable().linef("Benched, since their player has left the chat: %s.", r.table.names(benched))
}

func (r *Renderer) Forgotten(wasLastGM bool) {
	if r.sender != nil {
		r.reply().line("Done. This campaign no longer holds your name or your account, " +
			"and your characters are benched.")
	}
	if wasLastGM {
		r.toTable().line("The campaign has no GM now. A chat administrator can take it over: ").hint(action.Claim)
	}
}

func (r *Renderer) Kicked(name string) {
	r.announceLine("The GM has removed %s from the campaign.", name)
}

func (r *Renderer) Unkicked(name string, restored []rules.ID) {
	told := phrase.List{"The GM has let " + name + " back into the campaign."}
	told.AddIf(len(restored) > 0, "Back in the party: "+r.table.names(restored)+".")
	r.announceLine("%s", told.Paragraph())
}

func (r *Renderer) GMChanged(who campaign.PersonID) {
	person := r.c.Person(who)
	if !person.GM {
		r.announceLine("%s is no longer a GM.", person.Name)
		return
	}
	r.announce(func(p *page) {
		p.linef("%s is now a GM.", person.Name)
		if !person.HasPrivateChat {
			p.add(" For secrets, they should ").privateLink("open a private chat").add(" with me.")
		}
	})
}

func (r *Renderer) Claimed(repeated bool) {
	if r.c.Claim == nil {
		r.GMChanged(r.turn.Actor)
		return
	}
	asked, deadline := r.actor().Name+" has asked to take over the campaign.", r.table.time(r.c.Claim.GrantableAt())
	r.reply().line(asked).add(" If no GM says anything to me before ").span(deadline).
		add(", they can then finish with ").hint(action.Claim)
	if !repeated {
		r.toGMs(func(p *page) {
			p.line(asked).add(" Send me any command before ").span(deadline).add(" to keep it.")
			p.row(action.Panel.Button("I am still here"))
		})
	}
}

func (r *Renderer) GMUnreachable(who campaign.PersonID, remedy string) {
	r.toTable().withSound().line("").mention(r.c.Person(who)).add(", please ").privateLink("open a private chat").
		add(" with me.").sentences(remedy)
}

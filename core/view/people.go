package view

import (
	"slices"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
)

const fromTomorrow = " For travel, that counts from the next day."

// peopleEvent tells of people coming and going, and reports whether the event was of that kind.
func (t *teller) peopleEvent(event campaign.Event) bool {
	r := t.forTable()
	switch e := event.(type) {
	case campaign.Joined:
		t.joined(e)
	case campaign.WentAway:
		me := t.Person(e.Who)
		t.announce(func(p *page) {
			p.line(me.Name + " is away" + when(me.AwayUntil != campaign.UntilBack, " until "+r.time(me.AwayUntil)) + ". Their characters travel on. To return: ").command("back")
		})
	case campaign.CameBack:
		t.reply().line("Welcome back, " + t.Person(e.Who).Name + ". You are counted again.").row(button{label: "Catch up", line: "catchup"})
	case campaign.Departed:
		t.table().line("Benched, since their player has left the chat: " + r.names(e.Benched) + ".")
	case campaign.Forgotten:
		if t.call != nil {
			t.reply().line("Done. This campaign no longer holds your name or your account, and your characters are benched.")
		}
		if e.LastGM {
			t.table().line("The campaign has no GM now. A chat administrator can take it over: ").command("gm claim")
		}
	case campaign.Kicked:
		t.announce(func(p *page) { p.line("The GM has removed " + e.Name + " from the campaign.") })
	case campaign.Unkicked:
		t.announce(func(p *page) {
			p.line("The GM has let " + e.Name + " back into the campaign.")
			if len(e.Restored) > 0 {
				p.add(" Back in the party: " + r.names(e.Restored) + ".")
			}
		})
	case campaign.Renamed:
		t.tell(t.World.Party.Member(e.Who) == nil, func(p *page) { p.line(e.Was + " is now called " + t.NameOf(e.Who) + ".") })
	case campaign.Given:
		t.tell(t.World.Party.Member(e.Who) == nil, func(p *page) {
			p.line(t.NameOf(e.Who) + " is now played by " + t.Person(t.Seat(e.Who).Player).Name + ".")
		})
	case campaign.GMChanged:
		t.gmChanged(t.Person(e.Who))
	case campaign.Claimed:
		t.claimed(e)
	case campaign.GMUnreachable:
		gm := t.Person(e.Who)
		t.table().line("").mention(gm.Name, gm.Account).add(", please ").styled(chat.PrivateLink, "open a private chat").add(" with me.")
	default:
		return false
	}
	return true
}

func (t *teller) joined(e campaign.Joined) {
	seat, c := t.Seat(e.Who), t.forAnswer(t.Unseen).World.Party.Member(e.Who)
	player := "an NPC"
	if seat.Player != campaign.Nobody {
		player = "played by " + t.Person(seat.Player).Name
	}
	joins := either(e.Again, "rejoins the party", "joins the party")
	if e.Replaces != "" {
		joins += " in place of " + e.Replaces
	}
	t.tell(t.Unseen, func(p *page) {
		p.linef("%s %s: level %d, %d hit points, %s.%s", seat.Name, joins, c.Level, c.HP, player, when(e.Tomorrow, fromTomorrow))
	})
	p := t.reply()
	if seat.Placeholder && !e.Again {
		p.line("To give them a name, a level and scores: ").command("join Wren level=3 con=14 wis=15")
	} else if !e.Again && c.Stated == 0 && !slices.ContainsFunc(c.Scores[:], func(score int) bool { return score != 10 }) && !seat.NPC {
		p.line("To set their level and scores: ").command("sheet " + command.Word(seat.Name) + " level=3 con=14 wis=15")
	}
	if own := t.CharactersOf(seat.Player); len(own) == 2 && !e.Again {
		p.line("They also play " + t.NameOf(own[0]) + ". To bench one: ").command("leave " + command.Word(t.NameOf(own[0])))
	}
}

func (t *teller) gmChanged(who *campaign.Person) {
	t.announce(func(p *page) {
		p.line(who.Name + either(who.GM, " is now a GM.", " is no longer a GM."))
		if who.GM && !who.Opened {
			p.add(" For secrets, they should ").styled(chat.PrivateLink, "open a private chat").add(" with me.")
		}
	})
}

func (t *teller) claimed(e campaign.Claimed) {
	me := t.Person(t.By)
	if t.Claim == nil {
		t.gmChanged(me)
		return
	}
	ripe := t.forTable().time(t.Claim.Ripe())
	t.reply().line(me.Name + " has asked to take over the campaign. If no GM says anything to me before " + ripe + ", they can then finish with ").command("gm claim")
	if !e.Renewed {
		t.toGMs(func(p *page) {
			p.line(me.Name + " has asked to take over the campaign. Send me any command before " + ripe + " to keep it.").row(button{label: "I am still here", line: "gm"})
		})
	}
}

// Greeting is what a chat is told when the bot is added to it, or spoken to where there is no campaign.
func Greeting() chat.Message {
	var p page
	greet(&p)
	return p.message()
}

func greet(p *page) {
	p.heading("Daymarch").add(" runs a D&D 5e wilderness journey in this chat: one travel day each real day. Players vote on the pace, and the GM has the last word.")
	p.line("GM, tap below for a hex-by-hex journey, or name it and choose: ").command("new Highpass rules=miles tz=berlin")
	p.row(button{label: "Start a campaign", line: "new"})
}

// Farewell is what a chat is told when its campaign's last export has been delivered.
func Farewell(c *campaign.Campaign) chat.Message {
	var p page
	if !c.Ending {
		return p.line(c.Name + " has changed since its last export was made, so I have kept it. To end it: ").command("gm end").message()
	}
	return p.line(c.Name + " has ended, and I have deleted it. The GM has its export. Safe roads.").message()
}

// Apology is what someone is told when a picture or a page could not be made.
func Apology() chat.Message {
	var p page
	return p.line("I could not make that just now. Please ask again.").message()
}

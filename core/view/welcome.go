package view

import (
	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/rules"
)

// Greeting is what a chat is told when the bot is added to it.
func Greeting() chat.Message { return greet(new(page)).message() }

func greet(p *page) *page {
	p.heading("Daymarch").add(" runs a D&D 5e wilderness journey in this chat: one travel day each real day. " +
		"Players vote on the pace, and the GM has the last word.")
	p.line("GM, tap below for a hex-by-hex journey, or name it and choose: ").hint(action.NewExample(rules.Miles))
	return p.row(action.New.Button("Start a campaign"))
}

const addMe = "Add me to your group, and start a campaign there. Secrets for its GM will come here."

// OwnerWelcome is what a person is told on becoming the bot's owner.
func OwnerWelcome() chat.Message {
	return new(page).line("You own this bot, and only you may start campaigns with it.").line(addMe).message()
}

// Welcome answers someone who opens a chat with the bot.
func Welcome(r *Renderer) {
	switch p, private := r.reply(), r.turn.Origin.Private; {
	case !r.c.Founded() && private:
		p.heading("Daymarch").add(" runs a D&D 5e wilderness journey in a group chat. " + addMe)
	case !r.c.Founded():
		greet(p)
	case private && r.byGM():
		p.line("This is where I send you secrets, and every command works here.")
		r.gm.panel(p.gap())
	default:
		r.table.status(p)
	}
}

// Founded announces a new campaign, and says what to do next.
func Founded(r *Renderer) {
	p := r.reply().heading(r.c.Name).addf(" begins, under the %s rules, with %s as GM.", r.game.Ruleset, r.actor().Name)
	p.line("Players: tap Join, or name a character with ").hint(action.JoinExample)
	if r.sender.Input.Reachable {
		p.line("GM: give me a route.")
	} else {
		p.line("GM: give me a route, ").privateLink("in a private chat").add(" if it is a secret.")
	}
	p.line("").hint(r.game.RouteExample()).
		line("Or tap Explore, and I will make a land for the players to find their own way in.").
		row(joinButton).row(r.table.exploreButton(), r.table.exampleRouteButton())
}

// Chosen confirms which campaign a private chat is for.
func Chosen(r *Renderer) { r.reply().linef("Your private chat with me is now for %s.", r.c.Name) }

// Campaigns offers the campaigns that a private chat can be for.
func Campaigns(all []*campaign.Campaign) Answer {
	return func(r *Renderer) {
		const most = 40
		p := r.reply().line("Which campaign is this chat for?")
		for _, c := range all[:min(len(all), most)] {
			p.campaignID = c.ID
			p.line(c.Name).row(action.Use.Button(c.Name))
		}
	}
}

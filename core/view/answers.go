package view

import (
	"fmt"
	"strconv"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
)

// answer shows what a command asked for.
func (t *teller) answer(answer command.Answer) {
	r := t.forSender()
	switch a := answer.(type) {
	case nil:
	case command.Page:
		t.showPage(a)
	case command.Help:
		r.help(t.reply(), a.Command)
	case command.Rules:
		r.rulebook(t.reply(), a.Topic)
	case command.Sheet:
		r.sheet(t.reply(), r.World.Party.Member(a.Who))
	case command.Report:
		r.reportOf(a.Day).write(t.reply())
		reportButtons(t.reply(), a.Day.Number)
	case command.Log:
		r.log(t.reply(), a)
	case command.Why:
		t.why(a)
	case command.Rulable:
		t.forGM().rulable(t.privately(), a.Page)
	case command.Campaigns:
		campaigns(t.reply(), a.All)
	case command.Rolled:
		t.reply().linef("%s rolls %s: %s = ", t.roller(), a.Expr, a.Expr.Show(a.Result)).styled(chat.Bold, strconv.Itoa(a.Result.Total))
	case command.Checked:
		t.reply().line(t.NameOf(a.Who) + " rolls " + skillName(a.Skill) + ": " + r.working(&a.Roll) + circumstances(&a.Roll))
	case command.Moved:
		r.moved(t.reply(), a)
	case command.Jumped:
		r.jumped(t.reply(), a)
	default:
		if !t.fileAnswer(answer) {
			panic(fmt.Sprintf("view: nothing shows a %T", answer))
		}
	}
}

func (t *teller) showPage(which command.Page) {
	r := t.forSender()
	switch which {
	case command.Welcome:
		t.welcome()
	case command.Founded:
		t.founded()
	case command.Imported:
		t.imported()
	case command.Status:
		r.status(t.reply())
	case command.Party:
		r.party(t.reply())
	case command.Orders:
		r.standingOrders(t.reply())
	case command.Forecast:
		t.forecast(t.LeadingRoute(), t.Settings.HideDCs)
	case command.PlannedForecast:
		planned := t.World.RoutesThatAre(campaign.Prepared)
		t.forecast(planned[len(planned)-1], true)
	case command.Panel:
		t.forGM().panel(t.privately())
	case command.Routes:
		t.forGM().routes(t.privately())
	case command.Secrets:
		t.forGM().secrets(t.privately())
	case command.Tables:
		t.privately().line("Tables: " + joined(", ", t.TableNames()...) + ".").line("To see one: ").command("gm table forest")
	case command.Settings:
		t.forGM().settingsPage(t.reply())
	case command.Hours:
		r.hours(t.reply())
	case command.Chosen:
		t.reply().line("Your private chat with me is now for " + t.Name + ".")
	default:
		t.ask(which)
	}
}

// roller is who rolls loose dice: the sender's character if they have one in play.
func (t *teller) roller() string {
	if c := t.Voice(t.By); c != nil && !t.IsGM(t.By) {
		return t.NameOf(c.ID)
	}
	return t.call.Input.From.Name
}

func (t *teller) welcome() {
	switch p := t.reply(); {
	case !t.Private && !t.Founded():
		greet(p)
	case !t.Founded():
		p.heading("Daymarch").add(" runs a D&D 5e wilderness journey in a group chat. Add me to your group, and start a campaign there. Secrets for its GM will come here.")
	case t.Private && t.IsGM(t.By):
		p.line("This is where I send you secrets, and every command works here.")
		t.forGM().panel(p.gap())
	default:
		t.forSender().status(p)
	}
}

func (t *teller) founded() {
	p := t.reply().heading(t.Name)
	p.addf(" begins, under the %s rules, with %s as GM.", t.Ruleset, t.Person(t.By).Name)
	p.line("Players: tap Join, or name a character with ").command("join Kael")
	if t.call.Input.Reachable {
		p.line("GM: give me a route.")
	} else {
		p.line("GM: ").styled(chat.PrivateLink, "open a private chat").add(" with me for secrets, and give me a route there.")
	}
	p.line("").command(t.ExampleRoute()).row(button{label: "Join", line: "join"}, t.forTable().sampleRoute())
}

// sampleRoute lets a new GM set off without typing.
func (r reader) sampleRoute() button { return button{label: "Use this route", line: r.ExampleRoute()} }

func (t *teller) imported() {
	p := t.table().heading(t.Name).addf(" is back after %s, with %s as GM. The clock is paused.", counted(t.DaysPosted(), "day"), t.Person(t.By).Name)
	var vacant []button
	for _, c := range t.World.Party.Members {
		if t.Seat(c.ID).Vacant() {
			vacant = append(vacant, button{label: t.NameOf(c.ID), line: "join " + command.Ref(c.ID)})
		}
	}
	p.sentences(when(len(vacant) > 0, "Players, tap your own character.")).rows(3, vacant...).row(button{label: "Resume", line: "gm resume"})
	if t.Phase().Holds() {
		t.forGM().hold(t.privately())
	}
}

// confirm asks whether a command that cannot be undone was meant.
func (t *teller) confirm(yes, consequence string) {
	name := t.call.Request.Name
	t.reply().line(consequence).line("To go ahead, tap Yes or send ").command(name).add(" again.").
		row(button{label: yes, line: name}, button{label: "No", line: "status"})
}

// ask shows a page that asks for something more.
func (t *teller) ask(which command.Page) {
	const orPaste = ", or paste it on the lines under the command."
	switch which {
	case command.ConfirmForget:
		t.confirm("Yes, forget me", "This removes your name and your account from "+t.Name+", and benches your characters. It cannot be undone."+
			when(t.IsOnlyGM(t.By), " It would leave the campaign with no GM."))
	case command.ConfirmEnd:
		t.confirm("Yes, end it", "This sends you an export of "+t.Name+" in private, and then deletes the campaign.")
	case command.TableWanted:
		t.privately().line("There is no such table yet. Send me its file now" + orPaste)
	case command.MapWanted:
		t.privately().line("There is no map yet. Send me a Text Mapper file now" + orPaste)
	case command.ExportWanted:
		t.reply().line("Send me the export's file ").styled(chat.PrivateLink, "in private").add(", and I will bring it into this chat.")
	default:
		panic(fmt.Sprintf("view: nothing shows page %d", which))
	}
}

func campaigns(p *page, all []*campaign.Campaign) {
	p.line("Which campaign is this chat for?")
	for _, c := range all[:min(len(all), 40)] {
		p.campaign = c.ID
		p.line(c.Name).row(button{label: c.Name, line: "use"})
	}
}

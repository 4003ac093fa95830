package view

import (
	"hash/crc32"
	"strconv"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

func reportName(day int) string { return "day/" + strconv.Itoa(day) }

func boardName(b campaign.Board) string {
	if b.Report > 0 {
		return reportName(b.Report)
	}
	return "ballot/" + strconv.Itoa(b.Serial)
}

// named begins a message to the table that can be edited later, or an edit of one.
func (r *Renderer) named(name string, edit bool) *page {
	d := r.alone(r.tableAddress())
	d.post.Name, d.post.Edit = r.c.ID+"/"+name, edit
	return &d.page
}

func reportButtons(day int) []action.Button {
	return []action.Button{action.WhyOn(day).Button("Why?"), mapButton}
}

// boardButtons are the last row of a board. The report is the number of the day that it tells of, or 0.
func (a audience) boardButtons(report int) (buttons []action.Button) {
	if a.world.Exploring != nil && a.game.Phase() == campaign.Voting && a.party.Size() > 0 {
		buttons = append(buttons, paceButton)
	}
	if report > 0 {
		return append(buttons, reportButtons(report)...)
	}
	if len(buttons) > 0 {
		return append(buttons, mapButton)
	}
	return nil
}

// bareReport posts or edits a day's report, without a ballot.
func (r *Renderer) bareReport(day *journey.Day, edit bool) {
	p := r.named(reportName(day.Number), edit)
	r.table.dayReport(day).write(p.withSound())
	p.row(reportButtons(day.Number)...)
}

// retireBoard takes the ballot off a board that a newer one has replaced.
func (r *Renderer) retireBoard() {
	switch was := r.turn.Before.Board; {
	case was.Serial == r.c.Board.Serial || !was.Open || was.Report > r.game.DaysPosted():
	case was.Report > 0:
		r.bareReport(r.turn.Before.Posted, true)
	case r.game.DayNumber() < was.Ballot:
		r.named(boardName(was), true).linef("Day %d's ballot has moved below.", was.Ballot)
	default:
		r.named(boardName(was), true).linef("Day %d's ballot has closed.", was.Ballot)
	}
}

// showBoard posts the board if it is new, and edits it only if what it shows has changed.
// So a change that the table cannot see causes no edit that it could notice.
func (r *Renderer) showBoard() campaign.Shown {
	board, phase, p := r.c.Board, r.game.Phase(), page{campaignID: r.c.ID}
	if board.Serial == 0 {
		return board.Shown
	}
	if board.Report > 0 {
		r.table.dayReport(r.game.LastPosted()).write(p.withSound())
	}
	switch {
	case phase == campaign.Voting:
		r.table.writeBallot(p.gap(), true)
	case phase != campaign.Arrived || p.empty():
		r.table.phaseLine(p.gap())
	}
	earlyVotes := (r.game.UnderWay() || phase.Holds()) && len(r.game.Votes) > 0
	if earlyVotes {
		r.table.paceVoters(&p, "Voted for the next march: ", r.table.ballot().Tally())
	}
	p.row(r.table.boardButtons(board.Report)...)
	shown := campaign.Shown{
		ContentHash: contentHash(p.message()),
		Open:        phase == campaign.Voting || phase.Holds() || r.game.Paused() || earlyVotes,
	}
	if shown.ContentHash != board.ContentHash {
		*r.named(boardName(board), board.ContentHash != 0) = p
	}
	return shown
}

// contentHash is a checksum of what a reader sees of a message. It is never 0.
func contentHash(m chat.Message) uint32 {
	text := []byte(m.Text.String())
	for _, row := range m.Buttons {
		for _, b := range row {
			text = append(text, b.Label...)
		}
	}
	return crc32.ChecksumIEEE(text) | 1
}

// phaseLine says in a line what the campaign is waiting for.
func (a audience) phaseLine(p *page) {
	switch phase := a.game.Phase(); {
	case phase == campaign.Stopped && a.world.Exploring != nil && !a.isWhereItCamped(a.game.LastPosted()):
		p.line("The journey is waiting for the GM.")
	case phase == campaign.Stopped && a.townReached() != "":
		p.linef("The party is in %s until the GM moves on.", a.townReached())
	case phase == campaign.Stopped && len(a.game.LastPosted().Ground.Visits) > 0:
		p.linef("The party is at %s until the GM moves on.", a.siteReached())
	case holdIsSecret(a.game):
		p.line("The journey is waiting for the GM.")
	case a.game.NightHeld():
		p.line("The night's encounter is waiting for the GM.")
	case phase == campaign.Encounter && !a.game.Today.Day.Encounter.IsFight():
		p.line(a.today() + ": the scene is waiting for the GM.")
	case phase == campaign.Encounter:
		p.line(a.today() + ": the encounter is waiting for the GM.")
	case phase == campaign.Marching && a.game.Today.Day.Orders.Pace == rules.Rest:
		p.line(a.today() + ": the party rests.")
	case phase == campaign.Marching:
		p.line(a.today() + ": the party sets out at " + phrase.Orders(a.game.Today.Day.Orders) + ".")
	case phase == campaign.Idle:
		p.line("The party has not set off yet.")
	case phase == campaign.Arrived:
		p.line("The party has arrived, and waits for a new route.")
	default:
		p.linef("Day %d's ballot is open.", a.game.DayNumber()+1)
	}
	if a.game.Paused() {
		a.pause(p.add(" "))
	}
}

// campTime adds to a line when the camp is, if the party is marching towards one.
func (a audience) campTime(p *page) {
	if due := a.c.Due(); due != 0 && a.game.Phase() == campaign.Marching {
		p.add(" Camp is ").span(a.time(due)).add(".")
	}
}

// townReached names the town that the last march ended at, if it did.
func (a audience) townReached() string {
	if halt := a.game.LastPosted().Camp.Halt; halt != nil && halt.Kind == rules.Town {
		return halt.Text
	}
	return ""
}

// siteReached names the last site that the last march entered.
func (a audience) siteReached() string {
	visits := a.game.LastPosted().Ground.Visits
	return visits[len(visits)-1].Site.Name
}

// pause adds to a line why the clock is stopped, and what will start it.
func (a audience) pause(p *page) *page {
	switch pause := a.game.Pause; {
	case pause.Why == campaign.Silence:
		return p.add("Nobody has spoken for a while, so the clock is paused. A vote starts it again.")
	case pause.Why == campaign.Exhaustion:
		return p.add("The clock paused, since nobody had voted on the pace and someone was badly exhausted. " +
			"A vote on the pace starts it again.")
	case pause.Until != 0:
		return p.add("The clock is paused until ").span(a.time(pause.Until)).add(".")
	}
	return p.add("The clock is paused until the GM resumes it.")
}

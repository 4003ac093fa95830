package campaign

// Board is the message that carries the ballot, under the latest report if it came with one.
type Board struct {
	// Serial rises with each new board. The message of a board without a report is named by it.
	Serial int `json:"serial,omitzero"`
	// Report and Ballot are day numbers.
	Report int `json:"report,omitzero"`
	Ballot int `json:"ballot,omitzero"`
	Shown
}

// Shown is what the view last put on the board.
type Shown struct {
	// ContentHash tells whether the board needs an edit. It is 0 until the board has been posted.
	ContentHash uint32 `json:"content_hash,omitzero"`
	// Open is set if the board shows something that must be taken off when a newer board replaces it.
	Open bool `json:"open,omitzero"`
}

// boardChangesAt is when time alone next changes the votes that the board counts, or zero. That is when an absence
// ends or a standing vote lapses. If the edit waited for the next command, it could give away a GM's secret one.
func (c *Campaign) boardChangesAt() (first Instant) {
	if !c.Board.Open {
		return 0
	}
	for i := range c.People {
		p := &c.People[i]
		if p.Away(c.Clock.Latest) && p.AwayUntil != UntilBack {
			first = earliest(first, p.AwayUntil)
		}
		if p.Standing != nil && !p.standingLapsed(c.Clock.Latest) {
			first = earliest(first, p.standingLapsesAt())
		}
	}
	return first
}

func (t *Turn) newBoard(report int) {
	c := t.Campaign
	c.Board = Board{Serial: c.Board.Serial + 1, Report: report, Ballot: t.game.DayNumber() + 1}
}

// repostBallot has an open ballot posted anew, where people will see it.
func (t *Turn) repostBallot() {
	if t.game.Phase() == Voting {
		t.newBoard(0)
	}
}

// MoveTo follows the campaign's chat to a new address, where its old messages cannot be edited.
func (t *Turn) MoveTo(chat string) {
	t.Campaign.Chat, t.before.Board.Open = chat, false
	t.repostBallot()
}

package command

import (
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// Answer is what a command was asked to show. It says nothing of who may see what.
type Answer interface{ answer() }

// Page is an [Answer] that needs nothing but the campaign.
type Page uint8

// The pages.
const (
	Welcome Page = iota
	Founded
	Imported
	Status
	Party
	Orders
	Forecast
	PlannedForecast
	Panel
	Routes
	Secrets
	Tables
	Settings
	Hours
	Chosen
	ConfirmForget
	ConfirmEnd
	TableWanted
	MapWanted
	ExportWanted
)

// The answers that look things up.
type (
	// Help is about one command or, without one, about all.
	Help struct{ Command *Command }
	// Rules is about one topic or, without one, lists them.
	Rules struct{ Topic *Topic }
	// Sheet is a character's sheet.
	Sheet struct{ Who rules.ID }
	// Report is a day, told again.
	Report struct{ Day *campaign.Day }
	// Log is some days in brief: the latest, or those that the sender Missed.
	Log struct {
		Days   []*campaign.Day
		Missed bool
	}
	// Why is those rolls of a day whose labels begin with some text.
	Why struct {
		Day   *campaign.Day
		Label string
	}
	// Rulable is one page of the rolls that the GM can overrule.
	Rulable struct{ Page int }
	// Campaigns are those that the sender can choose among.
	Campaigns struct{ All []*campaign.Campaign }
)

// The answers that roll dice.
type (
	// Rolled is a roll of an expression.
	Rolled struct {
		Expr   dice.Expr
		Result dice.Result
	}
	// Checked is a character's check in a skill.
	Checked struct {
		Who   rules.ID
		Skill rules.Skill
		Roll  rules.Roll
	}
	// Moved is a climb, a swim or a crawl, with its check if it had one.
	Moved struct {
		Who        rules.ID
		Gait       rules.Gait
		Feet, Cost int
		Roll       *rules.Roll
	}
	// Jumped is a jump, with the checks to Clear an obstacle and to Land.
	Jumped struct {
		Who            rules.ID
		High, Standing bool
		Obstacle       float64
		Clear, Land    *rules.Roll
	}
)

// The answers that deal in files.
type (
	// Table is a wandering table, perhaps one that was just Read.
	Table struct {
		Table *bestiary.Table
		Read  bool
		Notes []string
	}
	// SheetRead is a sheet that came from a file.
	SheetRead struct {
		Who   rules.ID
		Notes []string
	}
	// LandRead is a map that came from a file.
	LandRead struct {
		Land  *hexmap.Map
		Notes []string
	}
	// Map is the journey so far, as the party or the GM knows it.
	Map struct {
		Land *hexmap.Map
		Days []*campaign.Day
		GMs  bool
		// Rescaled is set when the GM has just changed the miles in a hex.
		Rescaled bool
	}
	// Chronicle is the whole journey as a page to keep.
	Chronicle struct{ Map }
	// Export is the whole campaign as a file. The Final one ends it.
	Export struct {
		campaign.Export
		Final bool
	}
)

func (Page) answer()      {}
func (Help) answer()      {}
func (Rules) answer()     {}
func (Sheet) answer()     {}
func (Report) answer()    {}
func (Log) answer()       {}
func (Why) answer()       {}
func (Rulable) answer()   {}
func (Campaigns) answer() {}
func (Rolled) answer()    {}
func (Checked) answer()   {}
func (Moved) answer()     {}
func (Jumped) answer()    {}
func (Table) answer()     {}
func (SheetRead) answer() {}
func (LandRead) answer()  {}
func (Map) answer()       {}
func (Export) answer()    {}

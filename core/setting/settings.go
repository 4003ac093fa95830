// Package setting holds a table's choices of how its game is run.
//
// Each setting is one row here. Parsing, help, the settings page and storage all follow from the rows.
package setting

import (
	"time"

	"github.com/daymarch/daymarch/core/rules"
)

// UntilPosted is the value of [Review] that holds each camp for as long as the GM takes.
const UntilPosted time.Duration = -1

// The settings, in the order in which they are shown.
// A campaign that was stored before a setting existed has its zero value, whatever its default.
var (
	AutoEncounters = flag("encounters",
		Option{Word: "hold", Meaning: "monsters wait for the GM", Button: "Wait on monsters"},
		Option{Word: "auto", Meaning: "the table is told of monsters, and the day goes on",
			Button: "Don't wait on monsters"})
	AutoPeril = flag("peril",
		Option{Word: "hold", Meaning: "the GM sees a dangerous camp first", Button: "Wait on perils"},
		Option{Word: "auto", Meaning: "a camp is posted even if it kills", Button: "Don't wait on perils"})
	Review = add[time.Duration](Row{Key: "review", Unit: Span, Meaning: "the GM has that long to see each camp",
		Options: []Option{
			{Word: "off", Meaning: "camps are posted at once", Button: "Stop reviewing"},
			{Word: "on", Value: int64(UntilPosted), Meaning: "the GM sees every camp first",
				Button: "Review every camp"},
		}})
	IdleDays = add[int](Row{Key: "idle", Unit: Days, Default: 3, Meaning: "the clock pauses after {n} silent day{s}",
		Options: []Option{{Word: "off", Meaning: "silence never pauses the clock"}}})
	Notice = add[time.Duration](Row{Key: "notice", Unit: Span, Default: int64(6 * time.Hour),
		Meaning: "the least time to vote after a start, a hold or a pause"})
	Closed = flag("joining",
		Option{Word: "open", Meaning: "anyone in the chat can join", Button: "Open to newcomers"},
		Option{Word: "closed", Meaning: "only a GM adds characters", Button: "Close to newcomers"})
	HideDCs = flag("dcs",
		Option{Word: "shown", Meaning: "players see DCs and odds", Button: "Show DCs"},
		Option{Word: "hidden", Meaning: "players see no DCs or odds", Button: "Hide DCs"})
	Resting = add[rules.Resting](Row{Key: "rest", Options: []Option{
		{Word: "nightly", Value: int64(rules.Nightly), Meaning: "a long rest every night"},
		{Word: "lingering", Value: int64(rules.Lingering), Meaning: "a level gained today cannot be slept off tonight"},
		{Word: "haven", Value: int64(rules.Haven), Meaning: "only a Rest day gives a long rest"},
	}})
	Remind = add[time.Duration](Row{Key: "remind", Unit: Span,
		Meaning: "those yet to vote are mentioned that long before a march",
		Options: []Option{{Word: "off", Meaning: "nobody is reminded to vote"}}})
	// Scenes is the n of "a scene on one ballot in n", or 0 for none.
	Scenes = add[int](Row{Key: "scenes", Default: 2, Options: []Option{
		{Word: "often", Value: 2, Meaning: "a scene on one day in two"},
		{Word: "some", Value: 4, Meaning: "a scene on one day in four"},
		{Word: "daily", Value: 1, Meaning: "a scene every day"},
		{Word: "off", Meaning: "only the scenes that the GM calls for"},
	}})
	OnlyOwnScenes = flag("builtin",
		Option{Word: "on", Meaning: "built-in scenes are drawn after the GM's own"},
		Option{Word: "off", Meaning: "only the GM's own scenes are drawn"})
)

package view

import (
	"strconv"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/setting"
)

func writeSetting(p *page, row *setting.Row, values *setting.Values) {
	p.heading(row.Key + "=" + row.Word(values)).add(": " + row.Explain(values))
}

// Configured shows the settings that have changed.
func (r *Renderer) Configured(was setting.Values) {
	p, now := r.reply(), &r.game.Settings
	if was == *now {
		p.line("The settings were already so. See them all with ").hint(action.Settings)
	}
	for _, row := range setting.Rows() {
		if row.Word(now) != row.Word(&was) {
			writeSetting(p, row, now)
			if r.sender.Input.Kind == chat.Tapped {
				p.rows(2, otherOptions(row, now)...)
			}
		}
	}
}

// Settings shows every setting, with buttons that switch from one option to another.
func Settings(r *Renderer) {
	p, values := r.reply(), &r.game.Settings
	var buttons []action.Button
	for _, row := range setting.Rows() {
		writeSetting(p, row, values)
		buttons = append(buttons, otherOptions(row, values)...)
	}
	example := action.Configure(setting.IdleDays.Key, strconv.Itoa(setting.IdleDays.In(values)+2))
	p.line("To change any: ").hint(example).rows(2, append(buttons, action.House.Button("House rules"))...)
}

// otherOptions are the buttons that switch a setting from what it is.
func otherOptions(row *setting.Row, values *setting.Values) (buttons []action.Button) {
	chosen := row.Option(values)
	for _, option := range row.Options {
		if chosen != nil && option != *chosen && option.Button != "" {
			buttons = append(buttons, action.Configure(row.Key, option.Word).Button(option.Button))
		}
	}
	return buttons
}

package command

import (
	"strings"

	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/setting"
	"github.com/daymarch/daymarch/core/view"
)

func settingsDetails() string {
	var usages phrase.List
	for _, row := range setting.Rows() {
		usages.Add(row.Usage())
	}
	return "Settings: " + usages.Commas() + "."
}

func configure(c *call) error {
	if c.args.empty() {
		return c.show(view.Settings)
	}
	values := c.game.Settings
	for _, row := range setting.Rows() {
		if text, given := c.args.option(row.Key); given {
			row.Set(&values, c.args.settingValue(row, text))
		}
	}
	return c.do(func() error {
		c.turn.Configure(values)
		return nil
	})
}

func (a *args) settingValue(row *setting.Row, text string) int64 {
	var words []string
	for _, option := range row.Options {
		if names.Same(text, option.Word) {
			return option.Value
		}
		words = append(words, option.Word)
	}
	switch {
	case row.Unit == setting.NoUnit:
		return row.Options[a.chooseName(text, "setting of "+row.Key, words)].Value
	case isNo(text):
		return 0
	case row.Unit == setting.Days:
		return int64(a.whole(strings.TrimSuffix(names.Fold(text), "d"), row.Key, 1, 10_000))
	}
	return int64(a.span(text))
}

package setting_test

import (
	"testing"
	"time"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/setting"
)

// amounts are values to try for each unit.
var amounts = map[setting.Unit][]int64{
	setting.Days: {1, 10_000},
	setting.Span: {int64(90 * time.Minute), int64(366 * 24 * time.Hour)},
}

func TestEachSettingIsTypedShownAndStored(t *testing.T) {
	for _, row := range setting.Rows() {
		t.Run(row.Key, func(t *testing.T) {
			values := []int64{row.Default}
			for _, option := range row.Options {
				values = append(values, option.Value)
			}
			g := playtest.New(t, "/new Test")
			for _, value := range append(values, amounts[row.Unit]...) {
				want := setting.Defaults()
				row.Set(&want, value)
				pair := row.Key + "=" + row.Word(&want)

				g.Say("/gm config "+pair, "/gm config")
				g.Shows(pair + ": " + row.Explain(&want))
				playtest.Equal(t, "what is stored after "+pair, g.Campaign().Game.Settings, want)
			}
			g.Say("/help gm config")
			g.Shows(row.Usage())
		})
	}
}

func TestAStoredSettingThatIsNotKnownIsRefused(t *testing.T) {
	for _, text := range []string{"colour=red", "dcs=1", "idle=soon", "idle=-1", "notice"} {
		if err := new(setting.Values).UnmarshalText([]byte(text)); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}

package save_test

import (
	"encoding/binary"
	"hash/crc32"
	"os"
	"strings"
	"testing"

	"github.com/klauspost/compress/s2"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/save"
)

// packed and sections spell out the stored layout apart from the product's code, so that a change to it fails here.

func packed(format byte, text string) []byte {
	return append([]byte{format}, s2.Encode(nil, []byte(text))...)
}

func sections(all ...[]byte) []byte {
	data := []byte{2}
	for _, section := range all {
		data = append(binary.BigEndian.AppendUint32(data, uint32(len(section))), section...)
	}
	return data
}

// format2State is a campaign on its second day, with the given history and yesterday's day.
func format2State(history, yesterday string) []byte {
	game := sections(packed(2, `{"ruleset":"hex"}`),
		sections(packed(2, `{"held":true}`), packed(2, `{"number":2}`)),
		sections(packed(2, `{}`), packed(2, yesterday)))
	return sections(packed(2, `{"name":"Vale"}`), packed(2, history), game)
}

const (
	twoEntries = `{"kind":"camp"}` + "\n" + `{"origin":{"line":"gm pause"}}` + "\n"
	firstDay   = `{"number":1,"posted":true}`
)

func TestTheLayoutOfAFormat2StateIsRead(t *testing.T) {
	c, _, err := save.DecodeState(format2State(twoEntries, firstDay), nil)
	if err != nil {
		t.Fatal(err)
	}
	playtest.Equal(t, "the name", c.Name, "Vale")
	playtest.Equal(t, "the first entry", c.History[0].Get().Kind, campaign.CampEntry)
	playtest.Equal(t, "the second entry", c.History[1].Get().Origin.Line, "gm pause")
	playtest.Equal(t, "the phase", c.Game.Phase(), campaign.Encounter)
	playtest.Equal(t, "today", c.Game.DayNumber(), 2)
	playtest.Equal(t, "yesterday", c.Game.LastPosted().Number, 1)
}

func TestWhatIsDecodedLazilyIsStoredWithItsChanges(t *testing.T) {
	c, parts, err := save.DecodeStateLazily(format2State(twoEntries, firstDay), nil)
	if err != nil {
		t.Fatal(err)
	}
	c.History[1].Get().Origin.Line = "gm\nresume"
	c.Game.Yesterday.Get().Revise().Corrected = true
	state, err := parts.EncodeState()
	if err != nil {
		t.Fatal(err)
	}
	c, _, err = save.DecodeState(state, nil)
	if err != nil {
		t.Fatal(err)
	}
	playtest.Equal(t, "the untouched entry", c.History[0].Get().Kind, campaign.CampEntry)
	playtest.Equal(t, "the changed entry", c.History[1].Get().Origin.Line, "gm\nresume")
	playtest.Equal(t, "yesterday's correction", c.Game.LastPosted().Corrected, true)
}

func TestDamageToWhatCanBeDecodedLazilyIsReportedAndKept(t *testing.T) {
	for _, state := range [][]byte{format2State(`{"odd":1}`+"\n", firstDay), format2State(twoEntries, `{"odd":1}`)} {
		c, _, err := save.DecodeStateLazily(state, nil)
		if err != nil {
			t.Fatal(err)
		}
		again, err := save.EncodeState(c)
		if err != nil {
			t.Fatal(err)
		}
		for _, stored := range [][]byte{state, again} {
			if _, _, err := save.DecodeState(stored, nil); err == nil || !strings.Contains(err.Error(), "odd") {
				t.Errorf("the damage was reported as: %v", err)
			}
		}
	}
}

func TestTheDictionaryIsAsItWasWhenFormat2WasMade(t *testing.T) {
	text, err := os.ReadFile("dictionary.txt")
	if sum := crc32.ChecksumIEEE(text); err != nil || sum != 0x597ee37e {
		t.Errorf("its checksum is now %#x (%v), and stored campaigns could not be read", sum, err)
	}
}

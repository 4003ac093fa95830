package save_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/tidwall/gjson"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/save"
)

// format1Export is of a campaign in the middle of a day, so it has both today's record and yesterday's.
func format1Export(t testing.TB) []byte {
	file, err := os.ReadFile("../../cmd/daymarch/testdata/format-1/miles-review/export.json.gz")
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(unpacked)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func currentExport(t testing.TB) []byte {
	g := playtest.Open(t, t.TempDir(), 1, playtest.FakePainter{})
	g.Say(everything...)
	g.Say("gm@dm: /gm export")
	return g.Seen[0].File.Data
}

// stateOf puts the JSON of a campaign and of its game into the layout of a stored state.
func stateOf(format byte, head, game []byte) []byte {
	if format == save.Format {
		game = sections(packed(format, string(game)), nil, nil)
		return sections(packed(format, string(head)), packed(format, ""), game)
	}
	head, game = packed(format, string(head)), packed(format, string(game))
	return binary.BigEndian.AppendUint32(slices.Concat(head, game), uint32(len(game)))
}

func member(text []byte, path string) []byte { return []byte(gjson.GetBytes(text, path).Raw) }

// eachDamage calls try with copies of some JSON, in each of which one value is null or is a large number.
// Of a list it damages only the first item.
func eachDamage(t *testing.T, text []byte, try func(t *testing.T, damaged []byte)) {
	var root any
	if err := json.Unmarshal(text, &root); err != nil {
		t.Fatal(err)
	}
	var damage func(path string, value any, set func(any))
	damage = func(path string, value any, set func(any)) {
		wrong := []any{nil}
		switch value := value.(type) {
		case float64:
			wrong = append(wrong, 99)
		case []any:
			if len(value) > 0 {
				damage(path+"[0]", value[0], func(v any) { value[0] = v })
			}
		case map[string]any:
			for _, name := range slices.Sorted(maps.Keys(value)) {
				damage(path+"."+name, value[name], func(v any) { value[name] = v })
			}
		}
		for _, v := range wrong {
			set(v)
			damaged, _ := json.Marshal(root)
			t.Run(fmt.Sprint(path, "=", v), func(t *testing.T) { try(t, damaged) })
		}
		set(value)
	}
	damage("", root, func(v any) { root = v })
}

func TestAnExportWithAnyValueDamagedIsRefusedOrPlaysOn(t *testing.T) {
	for _, export := range [][]byte{format1Export(t), currentExport(t)} {
		eachDamage(t, export, importAndPlay)
	}
}

func TestAFormat1StateWithAnyValueDamagedCausesNoPanic(t *testing.T) {
	whole := member(format1Export(t), "campaign")
	decode := func(text []byte) error {
		_, _, err := save.DecodeState(stateOf(1, member(text, "frame"), member(text, "game")), nil)
		return err
	}
	if err := decode(whole); err != nil {
		t.Fatal(err)
	}
	eachDamage(t, whole, func(_ *testing.T, damaged []byte) { _ = decode(damaged) })
}

func FuzzImport(f *testing.F) {
	f.Add(format1Export(f))
	f.Add(currentExport(f))
	f.Fuzz(importAndPlay)
}

// importAndPlay checks that an export is refused, or else can be played on with no error.
func importAndPlay(t *testing.T, data []byte) {
	_, err := save.Import(data, save.NewParts(new(campaign.Campaign), nil))
	if refusal.As(err) != nil {
		return
	}
	g := playtest.Open(t, t.TempDir(), 1, playtest.FakePainter{})
	g.Say("/gm import < " + playtest.TempFile(t, "x.json", data))
	for _, line := range []string{"/status", "/party", "/log", "/log 1", "/why", "/map", "/gm", "/gm rule",
		"/gm rule nav 3", "/gm resume", "/gm post", "/gm day 2", "/gm undo", "/gm chronicle"} {
		g.Try(line)
	}
}

// FuzzDecodeState varies both a state's bytes and the JSON inside them, which compression would hide from the fuzzer.
func FuzzDecodeState(f *testing.F) {
	g := playtest.Open(f, f.TempDir(), 1, playtest.FakePainter{})
	g.Say(everything...)
	old, current := format1Export(f), currentExport(f)
	f.Add(byte(1), member(old, "campaign.frame"), member(old, "campaign.game"))
	f.Add(byte(save.Format), member(current, "campaign"), member(current, "game"))
	f.Add(byte(0), g.Stored(), []byte{})
	f.Fuzz(func(t *testing.T, format byte, head, game []byte) {
		for _, state := range [][]byte{head, stateOf(format, head, game)} {
			c, _, err := save.DecodeState(state, nil)
			if err != nil {
				continue
			}
			if _, err := save.EncodeState(c); err != nil {
				t.Errorf("a state was read, and cannot be written: %v", err)
			}
		}
	})
}

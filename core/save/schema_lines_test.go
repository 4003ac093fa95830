package save_test

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/calendar"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/scene"
	"github.com/daymarch/daymarch/core/setting"
	"github.com/daymarch/daymarch/core/view"
)

// shapeNames are the types that are described once, under a name. The rest are described wherever
// they are used. No line holds the name of a Go type or field, so those can change freely.
var shapeNames = map[reflect.Type]string{
	reflect.TypeFor[campaign.Campaign]():      "campaign",
	reflect.TypeFor[campaign.Game]():          "game",
	reflect.TypeFor[journey.Record]():         "record",
	reflect.TypeFor[journey.Day]():            "day",
	reflect.TypeFor[journey.World]():          "world",
	reflect.TypeFor[journey.Route]():          "route",
	reflect.TypeFor[journey.Edit]():           "edit",
	reflect.TypeFor[bestiary.Table]():         "table",
	reflect.TypeFor[campaign.WaitingTables](): "waiting-tables",
	reflect.TypeFor[hexmap.Map]():             "map",
	reflect.TypeFor[atlas.Region]():           "region",
	reflect.TypeFor[atlas.Index]():            "map-index",
	reflect.TypeFor[atlas.KnownRegion]():      "known",
	reflect.TypeFor[view.Job]():               "job",
	reflect.TypeFor[chat.Envelope]():          "envelope",
	reflect.TypeFor[rules.Party]():            "party",
	reflect.TypeFor[rules.Character]():        "character",
	reflect.TypeFor[rules.Sheet]():            "sheet",
	reflect.TypeFor[rules.Leg]():              "leg",
	reflect.TypeFor[rules.Stop]():             "stop",
	reflect.TypeFor[rules.Orders]():           "orders",
	reflect.TypeFor[rules.Encounter]():        "encounter",
	reflect.TypeFor[rules.Terrain]():          "terrain",
	reflect.TypeFor[rules.RollKind]():         "roll-kind",
}

// schema gathers the lines of the snapshot.
type schema struct {
	t     *testing.T
	lines map[string]bool
}

func describeSchema(t *testing.T) map[string]bool {
	s := schema{t, map[string]bool{}}
	for typ, name := range shapeNames {
		s.describe(name, typ)
	}
	for name, empty := range journey.ChangeKinds {
		s.describe("change:"+name, reflect.TypeOf(empty()).Elem())
	}
	for _, kind := range rules.Values[rules.RollKind]() {
		s.add("roll-kind %s has dice key %d", kind, kind)
	}
	s.add("knowledge has seen as %d, walked as %d, entered as %d and played as %d",
		atlas.Seen, atlas.Walked, atlas.Entered, atlas.Played)
	for _, ability := range rules.Values[rules.Ability]() {
		s.add("sheet.scores[%d] is %s", ability, ability)
	}
	for _, field := range journey.Fields {
		for _, option := range field.Options {
			s.add("sheet-field %s may hold %q", field.Name, option)
		}
	}
	s.add("a distance of 1 is %d", rules.Unit)
	s.add("an amount of 1 is %d", rules.One)
	s.describeParts()
	g := playtest.New(t, everything...)
	g.Say("gm@dm: /gm export")
	for name, value := range s.members(g.Seen[0].File.Data) {
		s.add("export.%s is %s", name, value.Kind())
	}
	return s.lines
}

func (s schema) add(format string, args ...any) { s.lines[fmt.Sprintf(format, args...)] = true }

// refer describes a type that is found inside another.
func (s schema) refer(path string, typ reflect.Type) {
	if name, named := shapeNames[typ]; named {
		s.add("%s is %s", path, name)
	} else {
		s.describe(path, typ)
	}
}

func (s schema) describe(path string, typ reflect.Type) {
	if typ.Kind() == reflect.Pointer {
		s.refer(path, typ.Elem())
		return
	}
	switch value := reflect.New(typ).Interface(); value.(type) {
	case *jsontext.Value:
		s.add("%s is JSON", path)
	case interface{ Stored() []byte }: // a campaign.Lazy
		s.refer(path, reflect.ValueOf(value).MethodByName("Get").Type().Out(0))
	case *hexmap.Map:
		s.describeMap()
	case *journey.Edit:
		edit := journey.Edit{Change: &journey.TurnBack{}, Late: true, Secret: true}
		for name, value := range s.members(s.marshal(edit)) {
			s.add("edit.%s is %s", name, value.Kind())
		}
	case *calendar.Weekdays:
		for day := range time.Saturday + 1 {
			days, _ := calendar.ParseDays(day.String())
			s.add("%s has %s as %s", path, day, s.marshal(days))
		}
	case encoding.TextUnmarshaler:
		for _, sample := range s.samples(path, value) {
			if text := s.marshal(sample); string(text) != `""` {
				s.add("%s may be %s", path, text)
			}
		}
	case json.Unmarshaler, json.UnmarshalerFrom:
		s.t.Fatalf("%s is a %s, which has its own JSON. Give it a case in describe.", path, typ)
	default:
		s.describePlain(path, typ)
	}
}

// describePlain describes a type that the codec stores by its own rules.
func (s schema) describePlain(path string, typ reflect.Type) {
	switch typ.Kind() {
	case reflect.Struct:
		s.add("%s is {", path)
		s.describeFields(path, typ)
	case reflect.Slice:
		s.refer(path+"[]", typ.Elem())
	case reflect.Array:
		s.refer(fmt.Sprintf("%s[of %d]", path, typ.Len()), typ.Elem())
	case reflect.Map:
		s.refer(path+"{key}", typ.Key())
		s.refer(path+"{value}", typ.Elem())
	default:
		s.add("%s is %s", path, typ.Kind())
	}
	if typ.Kind() == reflect.Uint8 {
		for _, value := range enumValues(typ) {
			if name, ok := value.(fmt.Stringer); ok {
				s.add("%s has %s as %d", path, name, value)
			}
		}
	}
}

func (s schema) describeFields(path string, typ reflect.Type) {
	for field := range typ.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case name == "" && field.Anonymous:
			s.describeFields(path, field.Type)
		case name != "-" && field.IsExported():
			s.refer(path+"."+cmp.Or(name, field.Name), field.Type)
		}
	}
}

// enumValues returns each value of a small number type that has a name.
func enumValues(typ reflect.Type) []any {
	var values []any
	for n := range 256 {
		value := reflect.ValueOf(n).Convert(typ).Interface()
		if appender, ok := value.(encoding.TextAppender); ok {
			if name, err := appender.AppendText(nil); err != nil || len(name) == 0 {
				continue
			}
		}
		if name, ok := value.(fmt.Stringer); !ok || name.String() != "" {
			values = append(values, value)
		}
	}
	return values
}

// samples returns values that between them show each word of a type that is stored as text.
func (s schema) samples(path string, pointer any) (samples []any) {
	switch pointer.(type) {
	case *dice.Seed:
		return []any{dice.Seed{1, 0xab}}
	case *dice.Expr:
		return []any{dice.MustParse("2d6+1")}
	case *hexmap.Coord:
		return []any{hexmap.Coord{Col: 1, Row: -2}, hexmap.Coord{Col: 100, Row: 4}}
	case *journey.Heading:
		for _, direction := range rules.Values[hexmap.Direction]() {
			samples = append(samples, journey.Along(direction))
		}
		return append(samples, journey.Towards(hexmap.Coord{Col: 9, Row: 5}))
	case *rules.Ruleset:
		return asAny(rules.Rulesets)
	case *journey.Field:
		return asAny(journey.Fields)
	case *scene.Skill:
		for _, name := range slices.Concat(rules.Names(rules.Values[rules.Skill]()),
			rules.Names(rules.Values[rules.Ability]())) {
			var skill scene.Skill
			if err := skill.UnmarshalText([]byte(name)); err != nil {
				s.t.Fatal(err)
			}
			samples = append(samples, skill)
		}
		return samples
	case *setting.Values:
		return settingSamples()
	case *rules.StatedBonuses:
		for _, skill := range rules.Values[rules.Skill]() {
			var sheet rules.Sheet
			sheet.State(skill, -1)
			samples = append(samples, sheet.Stated)
		}
		return samples
	}
	switch typ := reflect.TypeOf(pointer).Elem(); typ.Kind() {
	case reflect.Uint8:
		return enumValues(typ)
	case reflect.Uint64: // a rules.Set
		for bit := range 64 {
			samples = append(samples, reflect.ValueOf(uint64(1)<<bit).Convert(typ).Interface())
		}
	default:
		s.t.Fatalf("%s is a %s, which is stored as text. Give it a case in samples.", path, typ)
	}
	return samples
}

func asAny[T any](values []T) (all []any) {
	for _, value := range values {
		all = append(all, value)
	}
	return all
}

func settingSamples() (samples []any) {
	for _, row := range setting.Rows() {
		values := map[setting.Unit][]int64{setting.Days: {7}, setting.Span: {int64(time.Hour)}}[row.Unit]
		for _, option := range row.Options {
			values = append(values, option.Value)
		}
		for _, value := range values {
			var settings setting.Values
			row.Set(&settings, value)
			samples = append(samples, settings)
		}
	}
	return samples
}

// describeMap shows how a map is packed, by maps of one hex.
func (s schema) describeMap() {
	at := hexmap.Coord{Col: 2, Row: 3}
	show := func(what, member string, m hexmap.Map) {
		s.add("map.%s has %s as %s", member, what, s.members(s.marshal(m))[member])
	}
	oneHex := func(hex hexmap.Hex) hexmap.Map {
		hex.At = at
		return hexmap.Map{Hexes: []hexmap.Hex{hex}, Scale: rules.Unit}
	}
	show("hex 0203", "strips", oneHex(hexmap.Hex{}))
	show("one mile", "scale", oneHex(hexmap.Hex{}))
	show("a label", "labels", oneHex(hexmap.Hex{Label: "Ford"}))
	show("water", "ground", oneHex(hexmap.Hex{Water: true}))
	for _, terrain := range rules.Values[rules.Terrain]() {
		show(terrain.String(), "ground", oneHex(hexmap.Hex{Terrain: terrain}))
	}
	for _, settlement := range rules.Values[hexmap.Settlement]() {
		show(settlement.String(), "ground", oneHex(hexmap.Hex{Settlement: settlement}))
	}
	for _, next := range at.Neighbours() {
		m, network := oneHex(hexmap.Hex{}), hexmap.Network{}
		network.Join(at, next)
		m.Roads, m.Rivers = network, network
		show("0203 to "+next.String(), "roads", m)
		show("0203 to "+next.String(), "rivers", m)
	}
}

// describeParts shows the names that parts are stored under, and so the sizes of their rings.
func (s schema) describeParts() {
	parts := save.NewParts(nil, nil)
	parts.PutIndex(&atlas.Index{})
	parts.PutRegion(atlas.RegionID{Col: 2, Row: 3}, &atlas.Region{})
	parts.PutWaitingMap(&hexmap.Map{})
	parts.PutWaitingTables(&campaign.WaitingTables{})
	parts.PutTable(&bestiary.Table{Name: "woods"})
	parts.PutDay(&journey.Day{Number: 1000})
	parts.PutDayStart(1000, &journey.World{})
	parts.PutCheckpoint(campaign.MaxUndo-1, &campaign.Game{})
	written, err := parts.Written()
	if err != nil {
		s.t.Fatal(err)
	}
	for i, what := range []string{"the map's index", "region 0203", "the waiting map", "the waiting tables",
		"table woods", "day 1000", "day 1000's start", "the last checkpoint"} {
		s.add("part %s holds %s", written[i].Name, what)
	}
}

func (s schema) marshal(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		s.t.Fatal(err)
	}
	return text
}

func (s schema) members(object []byte) (members map[string]jsontext.Value) {
	if err := json.Unmarshal(object, &members); err != nil {
		s.t.Fatal(err)
	}
	return members
}

package dice

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
)

// faces throws the given faces in turn.
func faces(list ...int) func(int) int {
	return func(int) int {
		face := list[0]
		list = list[1:]
		return face
	}
}

// everyTotal is the chance of each total, from every way that the dice can fall.
func everyTotal(e Expr) map[int]float64 {
	ways := 1
	e.Sum(func(sides int) int { ways *= sides; return 1 })
	totals := make(map[int]float64)
	for way := range ways {
		totals[e.Sum(func(sides int) int {
			face := way%sides + 1
			way /= sides
			return face
		})] += 1 / float64(ways)
	}
	return totals
}

var notations = []struct {
	typed, canonical string
	mean             float64
}{
	{"D8 + 2", "1d8+2", 6.5},
	{"d% − 10", "1d100-10", 40.5},
	{"1d12+-3", "1d12-3", 3.5},
	{"9", "9", 9},
	{"d10–d4", "1d10-1d4", 3},
	{"-(1d4+1)", "-(1d4+1)", -3.5},
	{"10-(d4-d6)", "10-(1d4-1d6)", 11},
	{"2d4 x 100", "2d4×100", 500},
	{"1+d4*2", "1+1d4×2", 6},
	{"((d4+1))*2", "(1d4+1)×2", 7},
	{"(d4-2)/2", "(1d4-2)/2", 0},
	{"2d4kh", "2d4kh1", 3.125},
	{"2d4dh1", "2d4kl1", 1.875},
	{"3d2dl", "3d2kh2", 3.375},
	{"3d2k2", "3d2kh2", 3.375},
	{"3d2d1", "3d2kh2", 3.375},
	{"2d4ph1", "2d4kl1", 1.875},
	{"1d20mi10", "1d20min10", 12.75},
	{"d4max3min2", "1d4min2max3", 2.5},
	{"[[/r 1d8[fire]+2]]", "1d8+2", 6.5},
	{"1d20+4 # Stealth", "1d20+4", 14.5},
	{"1d4+d20 ADV", "1d4+2d20kh1", 16.325},
	{"d20-1 disadvantage", "2d20kl1-1", 6.175},
}

func TestParse(t *testing.T) {
	for _, c := range notations {
		e, mean := MustParse(c.typed), 0.0
		least, most := math.MaxInt, math.MinInt
		for total, chance := range everyTotal(e) {
			mean, least, most = mean+float64(total)*chance, min(least, total), max(most, total)
		}
		if e.String() != c.canonical || math.Abs(mean-c.mean) > 1e-9 || e.Min() != least || e.Max() != most {
			t.Errorf("%s is %s, %d to %d; it rolls %d to %d with mean %v",
				c.typed, e, e.Min(), e.Max(), least, most, mean)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for typed, cause := range map[string]string{
		"": "no dice", "ogres": "no dice", "3d": "sides", "2d0": "one side", "0d6": "one die", "2.5d4": "whole",
		"d8-": "ends in", "d8 2": "sign is missing", "(d8": "never closed", "d8)": "closing", "2d6kh3": "keeps more",
		"2d6dl2": "no die", "d8/(d2-1)": "zero", "d8+@prof": "sheet", "d8!": "Exploding", "d8q": "“q”",
		"d20kx1": "“kx1”", "4d6k3d1": "only once", "d6rr1": "only once", "d6ro<1": "no face", "d6ro7": "no face",
		"d6min7": "least", "d6min4max3": "least", "d6max0": "least",
		"2d6 adv": "d20", "1001d2": "1,000", "600d2+600d2": "1,000", "d1000000*d1000000": "billion",
		"d" + strings.Repeat("9", 30):  "million",
		strings.Repeat("(", 30) + "1":  "deep",
		strings.Repeat("1+", 60) + "1": "parts",
		strings.Repeat("1", 3000):      "too long",
	} {
		if _, err := Parse(typed); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.30q: got %v, want %q", typed, err, cause)
		}
	}
}

func TestShowListsTheFaces(t *testing.T) {
	e := MustParse("(2d20kh1+5)*2-3d4kl2")
	r := e.Roll(faces(14, 3, 2, 2, 1))
	if r.Total != 35 || !slices.Equal(r.Faces, []int{14, 3, 2, 2, 1}) {
		t.Errorf("got %+v", r)
	}
	if got, want := e.Show(r), "([14, (3)] + 5) × 2 - [2, (2), 1]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	many := MustParse("1000d6")
	if got := many.Show(many.Roll(func(int) int { return 6 })); !strings.HasSuffix(got, "6, and 970 more]") {
		t.Errorf("got %s", got)
	}
}

var rerolls = []struct {
	typed, canonical, shown string
	faces                   []int
	total                   int
}{
	{"2d6ro<3", "2d6ro<3", "[2→1, 3]", []int{2, 1, 3}, 4},
	{"2d6r<=2", "2d6ro<3", "[6, 1→5]", []int{6, 1, 5}, 11},
	{"d20ro=1 adv", "2d20ro1kh1", "[(1→4), 9]", []int{1, 4, 9}, 9},
	{"3d6k2ro>=5", "3d6ro>4kh2", "[5→6, 4, (1)]", []int{5, 6, 4, 1}, 10},
	{"d20min10ro1", "1d20ro1min10", "[1→10]", []int{1, 3}, 10},
}

func TestADieIsRerolledOnce(t *testing.T) {
	for _, c := range rerolls {
		e := MustParse(c.typed)
		r := e.Roll(faces(c.faces...))
		if e.String() != c.canonical || e.Show(r) != c.shown || r.Total != c.total {
			t.Errorf("%s is %s, and rolls %s = %d", c.typed, e, e.Show(r), r.Total)
		}
	}
}

func TestSumDoesNotAllocate(t *testing.T) {
	e := MustParse("20d6+4d6kh3")
	if n := testing.AllocsPerRun(10, func() { e.Sum(func(sides int) int { return sides }) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestOdds(t *testing.T) {
	for _, typed := range []string{"d12+d8", "3d6-2", "5-(d4-2d3)", "7"} {
		e := MustParse(typed)
		got, want := e.Odds(), everyTotal(e)
		for total, chance := range want {
			if len(got) != len(want) || math.Abs(got[total]-chance) > 1e-12 {
				t.Errorf("%s: %d has %v, want %v", typed, total, got[total], chance)
			}
		}
	}
	for _, typed := range []string{"2d20kh1", "d6*2", "d6/2", "1000d1000", "2d6ro1", "d6min2"} {
		if MustParse(typed).Odds() != nil {
			t.Errorf("%s has odds", typed)
		}
	}
}

func TestJSON(t *testing.T) {
	var got []Expr
	data, _ := json.Marshal([]Expr{{}, MustParse("d4x2")})
	err := json.Unmarshal(data, &got)
	if err != nil || !got[0].IsZero() || !got[1].Equal(MustParse("1d4×2")) {
		t.Errorf("%s gave %v, %v", data, got, err)
	}
}

func TestFind(t *testing.T) {
	for text, want := range map[string]string{
		"2d4+1 wolves and D6 pups":     "2d4+1|D6",
		"1d4 × 10 gold, 2d6x1,000gp":   "1d4 × 10|2d6x1,000",
		"(1d6+2)×10 feet (1d4 hours)":  "(1d6+2)×10|1d4",
		"1d4 - 1 orcs, 1d6 - 30 feet":  "1d4 - 1|1d6",
		"1d4 xorn, 1d6-foot pit, 1d8!": "1d4|1d6|1d8",
		"30 feet, 3rd, add4, d20s":     "",
		"1.5d6, 2+1d0 or 5000d6":       "",
	} {
		var got []string
		for _, m := range Find(text) {
			got = append(got, text[m.Start:m.End])
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range notations {
		f.Add(c.typed)
	}
	for _, c := range rerolls {
		f.Add(c.typed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		end := 0
		for _, m := range Find(text) {
			if m.Start < end || m.End > len(text) || m.Expr.Count() == 0 {
				t.Fatalf("found %+v", m)
			}
			end = m.End
		}
		e, err := Parse(text)
		if err != nil {
			return
		}
		again, err := Parse(e.String())
		if err != nil || !again.Equal(e) || again.Min() != e.Min() || again.Max() != e.Max() {
			t.Fatalf("%s reads back as %s, %v", e, again, err)
		}
		throw := func(sides int) int { return len(text)%sides + 1 }
		r := e.Roll(throw)
		if r.Total != e.Sum(throw) || r.Total < e.Min() || r.Total > e.Max() || len(r.Faces) != e.Count() {
			t.Fatalf("%s rolled %s", e, e.Show(r))
		}
	})
}

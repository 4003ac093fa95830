package render_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/core/picture"
)

func chronicle(t *testing.T, c picture.Chronicle, wanted ...string) string {
	t.Helper()
	file, err := render.Painter{}.Chronicle(c)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range wanted {
		if !strings.Contains(string(file), want) {
			t.Errorf("the page lacks %s", want)
		}
	}
	return string(file)
}

func TestAChronicleKeepsTextAsTextAndNeedsNothingElse(t *testing.T) {
	const typed = `"><script>alert(1)</script>`
	page := chronicle(t, picture.Chronicle{
		Title: typed, Subtitle: typed, Party: []string{typed}, Map: &picture.Map{},
		Days: []picture.ChronicleDay{{Number: 1, Heading: typed, Lines: []string{typed}}},
	}, `src="data:image/png;base64,iVBOR`, "&lt;script&gt;")
	if found := regexp.MustCompile(`<script|<link|url\(|https?:|ZgotmplZ`).FindString(page); found != "" {
		t.Errorf("the page has %s", found)
	}
}

func TestAChronicleChartsExhaustionAndSupplies(t *testing.T) {
	c := picture.Chronicle{Party: []string{"Kael", "Mira"}, Days: []picture.ChronicleDay{
		{Number: 1, Exhaustion: []int{0}, Food: 8},
		{Number: 2, Exhaustion: []int{3, -1}, Food: 4},
		{Number: 3, Exhaustion: []int{3, 6}, Food: 2.5},
	}}
	page := chronicle(t, c, `class="l3" d="M1 13V6H3V13z"`, `class="l6" d="M2 13V0H3V13z"`, "V4.0H1V52.0H2V70.0H3",
		"2.5 lb left")
	if strings.Contains(page, "Water") || strings.Contains(page, "<img") {
		t.Error("the page has water or a map, and was given neither")
	}
	c.ShowWater = true
	chronicle(t, c, "0 gal left")
	chronicle(t, picture.Chronicle{}, "not yet set off")
}

func TestALongChronicleHasEveryDayAndHidesNoBadOne(t *testing.T) {
	c := picture.Chronicle{Party: make([]string, 50)}
	for day := range 1000 {
		c.Days = append(c.Days, picture.ChronicleDay{Number: day + 1, Exhaustion: make([]int, 50)})
	}
	c.Days[500].Exhaustion[7] = 5
	page := chronicle(t, c, `href="#day-951"`, `id="day-951"`, "worst of 8 days", `<path class="l5"`)
	if days := strings.Count(page, "<article>"); days != 1000 {
		t.Errorf("the page has %d days", days)
	}
}

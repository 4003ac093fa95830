package scene_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/core/scene"
)

const mule = `- name: bolted-mule
  where: [forest, swamp]
  text: A mule has bolted. {who} is nearest.
  choices:
    - label: Catch it
      check: animal-handling 12
      success: {text: "{who} talks it out.", food: 2, remember: burner, then: {scene: kin, days: 3}}
      failure: {hours: -1d2}
    - label: Press on
`

func TestAFileReadsTheSameAsPeopleSaveIt(t *testing.T) {
	want, err := scene.Read([]byte(mule))
	if err != nil || want[0].Choices[0].Success.Then.Days != 3 || want[0].Choices[0].Failure.Hours.MostLost() != 2 {
		t.Fatalf("read %+v, %v", want, err)
	}
	for name, text := range map[string]string{
		"a byte-order mark":  "\ufeff" + mule,
		"Windows lines":      strings.ReplaceAll(mule, "\n", "\r\n"),
		"pasted from a page": "```yaml\n" + strings.ReplaceAll(mule, ": ", ":\u00a0") + "```",
		"a title":            "# My scenes\n\n---\n" + mule,
		"other spellings": strings.NewReplacer("where: [forest", "Where: [Forest", "{who}", "{Who}",
			"animal-handling 12", "Animal Handling DC 12", "bolted-mule", "Bolted Mule").Replace(mule),
	} {
		if got, err := scene.Read([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("with %s: read %+v, %v", name, got, err)
		}
	}
}

func TestAMistakeGetsItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ right, wrong, line, cause string }{
		{"swamp", "moon", "Line 2", "moon"},
		{"{who} is", "{hero} is", "Line 3", "{hero}"},
		{"animal-handling", "juggling", "Line 6", "juggling"},
		{"food: 2", "gold: 2", "Line 7", "gold"},
		{"-1d2", "lots", "Line 8", "lots"},
		{"    - label: Press on\n", "", "Line 5", "2 to 4 choices"},
	} {
		_, err := scene.Read([]byte(strings.Replace(mule, c.right, c.wrong, 1)))
		if err == nil || !strings.Contains(err.Error(), c.line) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("with %q: %v", c.wrong, err)
		}
	}
}

func TestAnAliasBombAndAnOversizedFileAreRefused(t *testing.T) {
	var bomb strings.Builder
	bomb.WriteString("- name: x\n  text: X.\n  choices: [A, B]\n  needs:\n  - &a0 [x]\n")
	for i := range 30 {
		fmt.Fprintf(&bomb, "  - &a%d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	for name, text := range map[string]string{"a bomb": bomb.String(), "3 MB": mule + strings.Repeat("#", 3<<20)} {
		if _, err := scene.Read([]byte(text)); err == nil {
			t.Errorf("%s was read", name)
		}
	}
}

func TestNamesAreFilledInAsText(t *testing.T) {
	got := scene.Fill("{monsters} wait. {who} and {roller} pass {monsters}. {monsters} go.", "{roller}", "Mira",
		"the elk")
	if want := "The elk wait. {roller} and Mira pass the elk. The elk go."; got != want {
		t.Errorf("got %q", got)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{mule, "- &a {name: a, text: b, choices: [*a, *a]}", "scenes: []", "---\n---", ""} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		scenes, err := scene.Read(data)
		for _, s := range scenes {
			if n := len(s.Choices); err == nil && (s.Name == "" || n < scene.MinChoices || n > scene.MaxChoices) {
				t.Fatalf("read %+v", s)
			}
		}
	})
}

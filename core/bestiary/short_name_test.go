package bestiary_test

import (
	"testing"

	"github.com/daymarch/daymarch/core/bestiary"
)

func TestMonstersHaveAShortName(t *testing.T) {
	for text, want := range map[string]string{
		"4 wolves, the leader in a collar": "the wolves",
		"A giant spider mending its web":   "the giant spider",
		"12 bog wights on stilts":          "the bog wights",
		"7":                                "the creatures",
	} {
		if got := bestiary.ShortName(text); got != want {
			t.Errorf("%q are %q, not %q", text, got, want)
		}
	}
}

package bestiary

import (
	"slices"
	"strings"
)

var (
	articles = strings.Fields("a an the some one two")
	// joiningWords end the name of some monsters, and begin what is said of them.
	joiningWords = strings.Fields("in on at with and that who which from by for to under over up down out off " +
		"behind beside between among across along around about as like after inside is are has have")
)

// ShortName names an encounter's monsters within a sentence: "3 wolves at a kill" are "the wolves".
// It takes the fewest words that name a known creature, or else those before the first joining word.
func ShortName(text string) string {
	clause := text
	if end := strings.IndexAny(text, ".,:;("); end >= 0 {
		clause = text[:end]
	}
	words := strings.Fields(clause)
	for len(words) > 0 && (slices.Contains(articles, strings.ToLower(words[0])) || words[0][0] <= '9') {
		words = words[1:]
	}
	whole, _, known := Identify(clause)
	for n := 1; n <= min(len(words), 5); n++ {
		name := strings.ToLower(strings.Join(words[:n], " "))
		found, _, _ := Identify("2 " + name)
		ends := n == len(words) || slices.Contains(joiningWords, words[n]) || strings.HasSuffix(words[n], "ing")
		if known && found == whole || ends {
			return "the " + name
		}
	}
	return "the creatures"
}

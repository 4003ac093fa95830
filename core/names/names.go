// Package names compares the names that people give to characters, routes and the like.
package names

import (
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

// Fold returns the form in which names are compared: without differences of letter case.
func Fold(name string) string { return strings.ToLower(strings.ToUpper(name)) }

// Same reports whether two spellings are one name.
func Same(a, b string) bool { return a == b || Fold(a) == Fold(b) }

// Alike reports whether a reader could take one name for the other, as with a Cyrillic а for a Latin a.
func Alike(a, b string) bool {
	return Same(a, b) || shape(a) == shape(b) || shape(Fold(a)) == shape(Fold(b))
}

// shape is the same for texts that look the same, by Unicode's table of confusable characters.
func shape(name string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, norm.NFKC.String(name))
	return confusables.Skeleton(Fold(confusables.Skeleton(strings.TrimSpace(visible))))
}

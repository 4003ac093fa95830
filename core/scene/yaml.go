package scene

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/daymarch/daymarch/core/phrase"
)

// reader walks a file's nodes, and keeps the first mistake. It goes no deeper than a scene
// does and bounds each list, so aliases cannot make it do much more work than the file's size.
type reader struct {
	err error
	// textRead counts the bytes of text, which aliases may repeat.
	textRead int
}

func (r *reader) fail(n *yaml.Node, format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("Line %d: %s", n.Line, fmt.Sprintf(format, args...))
	}
}

func resolved(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// keys says what to do with the value of each key that a mapping may have.
type keys map[string]func(value *yaml.Node)

// mapping reads a node that has some of a set of keys. What names the node, as in "a choice".
func (r *reader) mapping(n *yaml.Node, what string, known keys) {
	n = resolved(n)
	if n.Kind != yaml.MappingNode {
		r.fail(n, "%s is written as keys with values, such as text: ….", phrase.Title(what))
		return
	}
	var seen []string
	for pair := range slices.Chunk(n.Content, 2) {
		key := strings.ToLower(pair[0].Value)
		switch {
		case r.err != nil:
			return
		case known[key] == nil:
			r.fail(pair[0], "%s has no key %s. It takes %s. Text with a comma between { and } needs quotes.",
				phrase.Title(what), phrase.Quote(key), phrase.And(slices.Sorted(maps.Keys(known))))
		case slices.Contains(seen, key):
			r.fail(pair[0], "%s is given twice.", key)
		default:
			seen = append(seen, key)
			known[key](resolved(pair[1]))
		}
	}
}

// scalar returns a single value, on one line.
func (r *reader) scalar(n *yaml.Node, key string) string {
	r.textRead += len(n.Value)
	switch {
	case n.Kind != yaml.ScalarNode:
		r.fail(n, "%s takes a single value. Text that begins with { or [ needs quotes.", key)
	case r.textRead > maxFileSize:
		r.fail(n, "With its aliases, the file comes to more than %d MB.", maxFileSize>>20)
	}
	isGap := func(c rune) bool { return unicode.IsSpace(c) || unicode.IsControl(c) }
	return strings.Join(strings.FieldsFunc(n.Value, isGap), " ")
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

func (r *reader) text(n *yaml.Node, key string, most int) string {
	text := r.scalar(n, key)
	if utf8.RuneCountInString(text) > most {
		r.fail(n, "%s is at most %d letters long.", key, most)
	}
	return placeholder.ReplaceAllStringFunc(text, func(found string) string {
		if lower := strings.ToLower(found); lower == "{who}" || lower == "{roller}" || lower == "{monsters}" {
			return lower
		}
		r.fail(n, "Text can hold {who}, {roller} and {monsters}, but not %s.", phrase.Quote(found))
		return found
	})
}

var nameShape = regexp.MustCompile(`^[\pL\pN][\pL\pN_'-]{0,63}$`)

// IsName reports whether a scene can have a folded name.
func IsName(name string) bool { return nameShape.MatchString(name) && name != "off" }

// FoldName returns the one spelling of the name of a scene, or of something remembered.
func FoldName(name string) string { return strings.Join(strings.Fields(strings.ToLower(name)), "-") }

func (r *reader) name(n *yaml.Node, key string) string {
	name := FoldName(r.scalar(n, key))
	if !IsName(name) {
		r.fail(n, "%s takes a name of letters, digits and hyphens, 64 at most, other than off.", key)
	}
	return name
}

// maxList bounds every list but the file's own.
const maxList = 20

// items returns those of a list. A single value counts as a list, parted by any commas.
func (r *reader) items(n *yaml.Node, key string) (items []*yaml.Node) {
	switch {
	case n.Kind == yaml.ScalarNode:
		for _, value := range strings.SplitN(n.Value, ",", maxList) {
			items = append(items, &yaml.Node{Kind: yaml.ScalarNode, Value: value, Line: n.Line})
		}
	case n.Kind != yaml.SequenceNode || len(n.Content) > maxList:
		r.fail(n, "%s takes a list of at most %d.", key, maxList)
	default:
		for _, item := range n.Content {
			items = append(items, resolved(item))
		}
	}
	return items
}

func (r *reader) names(n *yaml.Node, key string) (names []string) {
	for _, item := range r.items(n, key) {
		names = append(names, r.name(item, key))
	}
	return names
}

// oneOf returns the place of a value among some words.
func (r *reader) oneOf(n *yaml.Node, key string, words []string) int {
	i := slices.Index(words, strings.ToLower(r.scalar(n, key)))
	if i < 0 {
		r.fail(n, "%s takes %s, not %s.", key, phrase.Or(words), phrase.Quote(n.Value))
	}
	return max(i, 0)
}

func (r *reader) yes(n *yaml.Node, key string) bool {
	return r.oneOf(n, key, []string{"true", "false", "yes", "no"})%2 == 0
}

func (r *reader) whole(n *yaml.Node, key string, low, high int) int {
	number, err := strconv.Atoi(r.scalar(n, key))
	if err != nil || number < low || number > high {
		r.fail(n, "%s takes a whole number from %d to %d, not %s.", key, low, high, phrase.Quote(n.Value))
	}
	return number
}

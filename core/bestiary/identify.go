package bestiary

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/daymarch/daymarch/core/rules"
)

// Identify finds the SRD monster that a text is about. A name may be singular or plural, or inverted as in an index
// ("Dragon, Green"). Of several monsters it takes the first, unless that is only mentioned, as in "wolf tracks".
// A dragon of no stated age is an adult.
func Identify(text string) (name string, senses rules.Senses, ok bool) {
	words := appendWords(make([]string, 0, 32), text)
	var found *monster
	for start := 0; start < len(words); start++ {
		node, end := longestName(words, start)
		if node == nil {
			continue
		}
		// Of names that share a word, the longer is meant.
		for next := start + 1; next < end; next++ {
			if other, otherEnd := longestName(words, next); other != nil && other.weight > node.weight {
				node, start, end = other, next, otherEnd
			}
		}
		if !isOnlyMentioned(node.monster, words[:start], words[end:]) {
			return node.monster.name, node.monster.senses, true
		}
		if found == nil || slices.Contains(everydayThings, found.name) || slices.Contains(everydayPeople, found.name) {
			found = node.monster
		}
		start = end - 1
	}
	if found == nil {
		return "", rules.Senses{}, false
	}
	return found.name, found.senses, true
}

// longestName returns the longest name that begins at a word, and where it ends. It returns nil if none does.
func longestName(words []string, start int) (longest *trieNode, end int) {
	node := nameTrie()
	for i := start; i < len(words) && node != nil; i++ {
		node = node.next[words[i]]
		if node != nil && node.monster != nil {
			longest, end = node, i+1
		}
	}
	return longest, end
}

var (
	// everydayThings and everydayPeople are monsters' names that often mean something else, as in "in the shadow of
	// an oak" or "a noble elk".
	everydayThings = strings.Fields("Shadow Solar Nightmare")
	everydayPeople = strings.Fields("Guard Scout Spy Noble Veteran Commoner")
	// countWords come before those who are met. The d is what appendWords leaves of 2d4.
	countWords = strings.Fields("d a an one two three four five six some of")
	deadWords  = strings.Fields("dead slain")
	// traceWords follow the name of a creature that is not there. The s is that of "an ogre's".
	traceWords = strings.Fields("s tracks track prints footprints trail spoor droppings carcass corpse corpses " +
		"bones skull skulls pelt pelts hide statue")
)

// isOnlyMentioned reports whether the words around a monster's name suggest that it is not what is met.
func isOnlyMentioned(m *monster, before, after []string) bool {
	previous, next := "", ""
	if len(before) > 0 {
		previous = before[len(before)-1]
	}
	if len(after) > 0 {
		next = after[0]
	}
	switch {
	case slices.Contains(deadWords, previous) || slices.Contains(traceWords, next):
		return true
	case slices.Contains(everydayThings, m.name):
		return previous != "d"
	case slices.Contains(everydayPeople, m.name):
		following, _ := longestName(after, 0)
		return following != nil || previous != "" && !slices.Contains(countWords, previous)
	}
	return false
}

// comma is the word that appendWords gives for a comma or an opening bracket.
const comma = ","

// appendWords appends a text's words, in lower case.
func appendWords(to []string, text string) []string {
	text = strings.ToLower(text) + " "
	start := 0
	for i, r := range text {
		if unicode.IsLetter(r) {
			if start < 0 {
				start = i
			}
			continue
		}
		if 0 <= start && start < i {
			to = append(to, text[start:i])
		}
		start = -1
		if r == ',' || r == '(' {
			to = append(to, comma)
		}
	}
	return to
}

// trieNode is a node in a trie of monsters' names, with a child for each word that can come next.
type trieNode struct {
	next    map[string]*trieNode
	monster *monster // set if a name ends here
	weight  int      // the match with the highest weight wins
}

var nameTrie = sync.OnceValue(func() *trieNode {
	root := new(trieNode)
	for _, m := range srdMonsters() {
		for _, name := range m.names() {
			nameWords := appendWords(nil, name)
			weight := 2 * len(nameWords)
			root.insert(nameWords, m, weight)
			for _, inverted := range inversions(nameWords) {
				root.insert(inverted, m, weight-1)
			}
		}
	}
	return root
})

// inversions are the ways to index a name: "dragon, young green", "green
// dragon, young" and "dragon, green, young".
func inversions(name []string) [][]string {
	var all [][]string
	for i := 1; i < len(name); i++ {
		all = append(all, slices.Concat(name[i:], []string{comma}, name[:i]))
	}
	if len(name) == 3 {
		all = append(all, []string{name[2], comma, name[1], comma, name[0]})
	}
	return all
}

// insert adds a name, in which any word may be plural.
func (p *trieNode) insert(name []string, m *monster, weight int) {
	for _, word := range name {
		if p.next == nil {
			p.next = make(map[string]*trieNode)
		}
		if p.next[word] == nil {
			p.next[word] = new(trieNode)
			for _, plural := range plurals(word) {
				if p.next[plural] == nil {
					p.next[plural] = p.next[word]
				}
			}
		}
		p = p.next[word]
	}
	if weight > p.weight {
		p.monster, p.weight = m, weight
	}
}

func plurals(word string) []string {
	forms := []string{word + "s"}
	for _, ending := range [...][2]string{
		{"s", "ses"}, {"x", "xes"}, {"z", "zes"}, {"ch", "ches"}, {"sh", "shes"}, {"o", "oes"},
		{"y", "ies"}, {"f", "ves"}, {"us", "i"}, {"pus", "podes"}, {"nx", "nges"}, {"man", "men"}, {"a", "ae"},
	} {
		if stem, ok := strings.CutSuffix(word, ending[0]); ok {
			forms = append(forms, stem+ending[1])
		}
	}
	return forms
}

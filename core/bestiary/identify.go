package bestiary

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/daymarch/daymarch/core/rules"
)

// Identify finds the SRD monster that a text names, in the singular or plural, or inverted as in an index
// ("Dragon, Green"). If several names match, it takes the one with the most words, and then the earliest.
// A dragon of no stated age is an adult.
func Identify(text string) (name string, senses rules.Senses, ok bool) {
	root := nameTrie()
	words := appendWords(make([]string, 0, 32), text)
	best := root
	for start := range words {
		node := root
		for _, word := range words[start:] {
			node = node.next[word]
			if node == nil {
				break
			}
			if node.weight > best.weight {
				best = node
			}
		}
	}
	if best.monster == nil {
		return "", rules.Senses{}, false
	}
	return best.monster.name, best.monster.senses, true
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

// everydayWords are monsters' names that usually mean something else, as in "in the shadow of an oak, two ogres".
// Any other name in the text is preferred.
var everydayWords = strings.Fields("Shadow Guard Scout Spy Noble Veteran Solar Nightmare Commoner")

var nameTrie = sync.OnceValue(func() *trieNode {
	root := new(trieNode)
	for _, m := range srdMonsters() {
		for _, name := range m.names() {
			nameWords := appendWords(nil, name)
			weight := 2 * len(nameWords)
			if slices.Contains(everydayWords, m.name) {
				weight--
			}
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
		{"s", "ses"}, {"x", "xes"}, {"ch", "ches"}, {"y", "ies"}, {"f", "ves"},
		{"us", "i"}, {"man", "men"}, {"a", "ae"},
	} {
		if stem, ok := strings.CutSuffix(word, ending[0]); ok {
			forms = append(forms, stem+ending[1])
		}
	}
	return forms
}

package main

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// account is a person, a chat or a workspace, as whoever hosts the bot names one.
type account struct{ platform, id string }

func (a account) String() string { return a.platform + ":" + a.id }

// parseAccount does not quote what it refuses, which may be a token in the wrong place.
func parseAccount(text string) (account, error) {
	name, typedID, _ := strings.Cut(text, ":")
	if p, known := platformNamed(strings.ToLower(strings.TrimSpace(name))); known {
		if id, ok := p.ParseID(strings.TrimSpace(typedID)); ok {
			return account{p.Name, id}, nil
		}
	}
	var examples []string
	for _, p := range platforms {
		for _, id := range p.ExampleIDs {
			examples = append(examples, account{p.Name, id}.String())
		}
	}
	return account{}, fmt.Errorf("an ID looks like %s, and is never a name", orList(examples))
}

// allowList holds, for each platform, the entries of DAYMARCH_ALLOW that apply
// to it. A platform that has none keeps its default.
type allowList map[string][]string

func parseAllowList(text string) (allowList, error) {
	list := allowList{}
	isSeparator := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	for i, entry := range strings.FieldsFunc(text, isSeparator) {
		if entry == "*" {
			for _, p := range platforms {
				list[p.Name] = append(list[p.Name], entry)
			}
			continue
		}
		a, err := parseAccount(entry)
		if strings.Contains(a.id, "/") {
			err = errors.New("a topic cannot be allowed alone, and nor can a Discord channel, " +
				"so leave out the / and what follows it")
		}
		if err != nil {
			return nil, fmt.Errorf("entry %d of DAYMARCH_ALLOW is mistaken: %w", i+1, err)
		}
		list[a.platform] = append(list[a.platform], a.String())
	}
	return list, nil
}

package command

import (
	"errors"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
)

// exampleName is the character in every example. A refusal puts one of the party's own in his place.
const exampleName = "Kael"

// complete gives a refusal a line that would work, and keeps a secret command's private.
func (c *Call) complete(err error) error {
	var refusal *campaign.Refusal
	if errors.As(err, &refusal) {
		refusal.Line = c.suggestion(refusal)
		if meant, _, _ := lookUp(refusal.Line, true); meant != nil && meant.Access == GM && !c.IsGM(c.By) {
			refusal.Line = "help"
		}
		refusal.Secret = (refusal.Secret || c.Secret) && c.IsGM(c.By)
	}
	return err
}

// maxSuggestion is the longest line of somebody's own that is given back to them corrected.
const maxSuggestion = 300

func (c *Call) suggestion(refusal *campaign.Refusal) string {
	typed := strings.TrimSpace(c.Request.rest)
	if fixed := corrected(typed, refusal.Typo, refusal.Meant); fixed != "" && len(fixed) <= maxSuggestion {
		return c.Request.Name + " " + strings.ReplaceAll(fixed, "\n", "; ")
	}
	line := refusal.Line
	switch {
	case line != "" || len(refusal.Choices) > 0:
	case c.understood:
		// The line was right and the moment wrong, so no other form of it would do better.
		return "help " + c.Request.Name
	default:
		line = c.Request.Example
	}
	if members := c.World.Party.Members; len(members) > 0 && !strings.HasPrefix(line, "join") && c.Called(exampleName) == nil {
		return strings.Replace(line, exampleName, Word(c.NameOf(members[0].ID)), 1)
	}
	if strings.HasPrefix(line, "join") && c.Called(exampleName) != nil {
		return strings.Replace(line, exampleName, "Wren", 1)
	}
	return line
}

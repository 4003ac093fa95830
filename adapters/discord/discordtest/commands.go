package discordtest

import (
	"cmp"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// Command is a registered slash command.
type Command struct {
	ID               string   `json:"id"`
	ApplicationID    string   `json:"application_id"`
	Type             int      `json:"type"`
	Name             string   `json:"name"`
	Description      string   `json:"description"`
	Options          []Option `json:"options,omitempty"`
	Contexts         []int    `json:"contexts"`
	IntegrationTypes []int    `json:"integration_types"`
	// DefaultPermissions, if set, hides the command from people who lack them.
	DefaultPermissions *string `json:"default_member_permissions"`
}

// Option is one of a command's arguments.
type Option struct {
	Type         int    `json:"type"`
	Name         string `json:"name"`
	Description  string `json:"description"`
	Required     bool   `json:"required,omitempty"`
	Autocomplete bool   `json:"autocomplete,omitempty"`
	MaxLength    int    `json:"max_length,omitempty"`
	Choices      []struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	} `json:"choices,omitempty"`
}

// The types of option that the fake's people can fill in.
const (
	stringOption     = 3
	attachmentOption = 11
)

// Commands lists the registered commands.
func (s *Server) Commands() (all []Command) {
	s.locked(func() { all = slices.Clone(s.commands) })
	return all
}

func findCommand(among []Command, name string) *Command {
	if i := slices.IndexFunc(among, func(c Command) bool { return c.Name == name }); i >= 0 {
		return &among[i]
	}
	return nil
}

func (s *Server) getCommands(*call) (any, *apiError) { return append([]Command{}, s.commands...), nil }

func (s *Server) setCommands(c *call) (any, *apiError) {
	var commands []Command
	refused := decode(c.payload, &commands)
	refused = cmp.Or(refused, checkCount("commands", len(commands), 0, 100))
	created := s.created
	for i := range commands {
		command := &commands[i]
		refused = cmp.Or(refused, command.check())
		if findCommand(commands[:i], command.Name) != nil {
			return nil, invalid("there are two commands named %s", command.Name)
		}
		command.ID, command.ApplicationID, command.Type = s.newID(), AppID, 1
		if old := findCommand(s.commands, command.Name); old != nil {
			command.ID = old.ID
		} else {
			created++
		}
	}
	if created > 200 {
		refused = cmp.Or(refused, violation(http.StatusBadRequest, 30034, "over 200 commands were created in a day"))
	}
	if refused != nil {
		return nil, refused
	}
	s.commands, s.created = commands, created
	s.connected.Broadcast()
	return s.getCommands(c)
}

var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}]{1,32}$`)

func checkNaming(name, description string) *apiError {
	if !commandName.MatchString(name) || name != strings.ToLower(name) {
		return invalid("%q is no name for a command or an option", name)
	}
	return checkLength("the description of "+name, description, 1, 100)
}

func (c *Command) check() *apiError {
	refused := cmp.Or(checkNaming(c.Name, c.Description), checkCount("options", len(c.Options), 0, 25))
	if c.Type > 1 || slices.ContainsFunc(c.Contexts, func(n int) bool { return n < 0 || n > 2 }) ||
		slices.ContainsFunc(c.IntegrationTypes, func(n int) bool { return n != 0 }) {
		return invalid("%s has a type, a context or an integration type that the application lacks", c.Name)
	}
	all := c.Name + c.Description
	for i, o := range c.Options {
		switch {
		case o.Type != stringOption && o.Type != attachmentOption:
			return invalid("the option %s is neither a string nor an attachment", o.Name)
		case slices.ContainsFunc(c.Options[:i], func(other Option) bool { return other.Name == o.Name }):
			return invalid("%s has two options named %s", c.Name, o.Name)
		case o.Required && i > 0 && !c.Options[i-1].Required:
			return invalid("the required option %s follows an optional one", o.Name)
		case o.Autocomplete && (o.Type != stringOption || len(o.Choices) > 0):
			return invalid("the option %s cannot have autocomplete", o.Name)
		}
		refused = cmp.Or(refused, checkNaming(o.Name, o.Description), checkCount("choices", len(o.Choices), 0, 25),
			checkCount("characters allowed by max_length", o.MaxLength, 0, 6000))
		all += o.Name + o.Description
		for _, choice := range o.Choices {
			refused = cmp.Or(refused, checkChoice(choice.Name, choice.Value))
			all += choice.Name + choice.Value
		}
	}
	return cmp.Or(refused, checkLength("the command "+c.Name, all, 0, 8000))
}

func checkChoice(name, value string) *apiError {
	return cmp.Or(checkLength("a choice's name", name, 1, 100), checkLength("a choice's value", value, 0, 100))
}

package engine

import (
	"errors"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/rules"
)

// address works out which command an input is, and which campaign it is for.
func (e *errand) address() (command.Request, *opened, error) {
	found, err := e.reached()
	if err != nil {
		return command.Request{}, nil, err
	}
	in, reached := e.in, found.readable
	if isBareUpload(in) {
		in.Text, reached = e.awaited(reached)
	}
	request, err := command.Recognise(in, slices.ContainsFunc(reached, func(o *opened) bool { return o.IsGM(e.sender(o)) }))
	if refusal, ok := errors.AsType[*campaign.Refusal](err); ok {
		refusal.Secret = refusal.Secret && len(reached) > 0 && reached[0].IsGM(e.sender(reached[0]))
	}
	if err != nil {
		return request, nil, err
	}
	if request.Access == command.Founding {
		open, err := e.vacancy(reached)
		return request, open, err
	}
	reached = slices.DeleteFunc(reached, func(o *opened) bool { return !o.Founded() })
	for _, unreadable := range found.unreadable {
		if len(reached) == 0 || string(unreadable.ID) == request.Campaign {
			return request, nil, unreadable
		}
	}
	open, err := e.choose(request, reached)
	if err != nil {
		return request, nil, err
	}
	return request, open, e.confirmChoice(request, open, found.unreadable)
}

func isBareUpload(in chat.Input) bool { return in.File != nil && strings.TrimSpace(in.Text) == "" }

// reached opens the chat's campaign or, in private, all those in which the sender has a place.
func (e *errand) reached() (matches, error) {
	key := chatKey(e.in.Chat)
	if e.in.Chat == "" {
		key = personKey(e.in.From.ID)
	}
	found, err := e.find(e.ctx, key)
	if err != nil {
		return found, err
	}
	if e.in.Chat == "" {
		found.readable = slices.DeleteFunc(found.readable, func(o *opened) bool { return !o.Reaches(e.sender(o)) })
	}
	return found, found.onlyUnreadable()
}

func (e *errand) sender(o *opened) campaign.PersonID { return o.Find(string(e.in.From.ID)) }

// awaited gives a file that came with no command to the command that asked for
// one. Failing that, it is taken for a character sheet.
func (e *errand) awaited(reached []*opened) (line string, among []*opened) {
	for _, o := range reached {
		if id := e.sender(o); id != campaign.Nobody {
			if pending := o.Person(id).Waiting(campaign.At(e.Now())); pending.File {
				return pending.Line, []*opened{o}
			}
		}
	}
	return "sheet", reached
}

func (e *errand) choose(request command.Request, reached []*opened) (*opened, error) {
	e.outside.Reached = nil
	for _, o := range reached {
		e.outside.Reached = append(e.outside.Reached, o.Campaign)
	}
	drawnFor := slices.IndexFunc(reached, func(o *opened) bool { return o.ID == request.Campaign })
	switch {
	case drawnFor >= 0:
		return reached[drawnFor], nil
	case len(reached) == 0 && request.Access == command.Anywhere:
		return &opened{Campaign: campaign.New("", "", string(e.in.Chat), rules.Hex, dice.Seed{})}, nil
	case request.Campaign != "" && request.Access != command.Anywhere:
		return nil, campaign.Refuse("That button belongs to a campaign that has ended, or that you are no longer in.").Try("status")
	case len(reached) == 0 && e.in.Chat == "":
		return nil, campaign.Refuse("You are in no campaign yet. Start one, or join one, in your group's chat.").Try("help")
	case len(reached) == 0:
		return nil, campaign.Refuse("There is no campaign in this chat yet.").Try("new Highpass").Offer("Start a campaign", "new")
	case e.in.Chat != "":
		return reached[0], nil
	}
	i, err := request.Choose(e.outside.Reached, string(e.in.From.ID))
	return reached[i], err
}

// vacancy returns the campaign that a founding command may fill: a new one, or
// the one that keeps a chat's place for an import.
func (e *errand) vacancy(reached []*opened) (*opened, error) {
	i := slices.IndexFunc(reached, func(o *opened) bool { return !o.Founded() })
	switch {
	case e.in.Chat == "" && (i < 0 || e.in.File == nil):
		return nil, campaign.Refuse("A campaign lives in a group's chat. Add me to one, and send that command there.")
	case e.in.Chat == "":
		return reached[i], nil
	case len(reached) > 0 && i < 0:
		return nil, campaign.Refuse("This chat already has a campaign, %s.", reached[0].Name).Try("status")
	}
	if err := e.admit(e.ctx, e.in); err != nil {
		return nil, err
	}
	if i >= 0 {
		return reached[i], nil
	}
	return e.blank(e.ctx, e.in.Chat)
}

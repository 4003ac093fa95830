package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"
)

const (
	callbackWithin = 3 * time.Second
	tokenLife      = 15 * time.Minute
)

// The types of interaction.
const (
	commandInteraction      = 2
	tapInteraction          = 3
	autocompleteInteraction = 4
)

// The types of callback.
const (
	replyCallback       = 4
	deferCallback       = 5
	acknowledgeCallback = 6
	updateCallback      = 7
	choicesCallback     = 8
)

var allowedCallbacks = map[int][]int{
	commandInteraction:      {replyCallback, deferCallback},
	tapInteraction:          {replyCallback, deferCallback, acknowledgeCallback, updateCallback},
	autocompleteInteraction: {choicesCallback},
}

// InteractionTokenPrefix begins every interaction's token, so that a test can look for one in a log.
const InteractionTokenPrefix = "interaction-token-"

// ErrLost means that Discord showed "The application did not respond".
// That is a violation only if the bot was connected throughout, and no fault was injected.
var ErrLost = errors.New("the application did not respond")

// interaction is a command, a tap or a request for suggestions.
type interaction struct {
	id, what string
	kind     int
	from     *User
	in       *Channel
	sent     time.Time // by real time
	expires  time.Time
	// pressed is the ID of the message that was tapped.
	pressed       string
	answered      bool
	answeredAfter time.Duration
	// original is the ID of @original, and deferred is that message if it began as "thinking".
	original string
	deferred *Message
	choices  []Choice
	// disturbed excuses a missing, late or second callback. refused excuses being left thinking.
	disturbed, refused bool
}

// Choice is a suggestion.
type Choice struct{ Name, Value string }

func (i *interaction) thinking() bool { return i.deferred != nil && i.deferred.thinking }

// interact takes the lock. It waits for the bot to be connected, sends it an interaction, and awaits the callback.
func (s *Server) interact(i *interaction, payload object) error {
	var sockets []*socket
	connected := s.await(&s.connected, waitLimit, func() bool {
		sockets = s.identifiedSockets()
		if len(sockets) > 0 && s.opts.InteractionsEndpoint == "" {
			s.send(i, payload)
		}
		return len(sockets) > 0
	})
	if !connected || s.opts.InteractionsEndpoint != "" {
		return ErrLost
	}
	if s.await(&i.in.changed, callbackWithin, func() bool { return i.answered }) {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if i.answered {
		return nil
	}
	if !i.disturbed && s.closing.Err() == nil && slices.ContainsFunc(sockets, (*socket).working) {
		s.addViolation("%s was never answered", i.what)
	}
	i.disturbed = true
	return ErrLost
}

func (s *Server) send(i *interaction, payload object) {
	token := InteractionTokenPrefix + s.newID()
	i.id, i.sent, i.expires = s.newID(), time.Now(), s.opts.Now().Add(tokenLife)
	i.disturbed = s.repeats > 0 || s.cutAtNextEvent || len(s.identifiedSockets()) > 1
	s.interactions[token] = i
	if i.kind != autocompleteInteraction {
		i.from.latest = i
	}
	payload["id"], payload["token"], payload["type"], payload["application_id"] = i.id, token, i.kind, AppID
	payload["version"], payload["locale"], payload["entitlements"] = 1, "en-US", []object{}
	payload["channel_id"], payload["channel"] = i.in.ID, i.in.json()
	payload["app_permissions"] = i.in.botPermissions().String()
	if g := i.in.Guild; g != nil {
		member := object{"user": i.from.json(), "roles": []string{}, "permissions": i.from.permissionsIn(g).String()}
		if i.from.nickname != "" {
			member["nick"] = i.from.nickname
		}
		payload["guild_id"], payload["context"], payload["member"] = g.ID, 0, member
	} else {
		payload["context"], payload["user"] = 1, i.from.json()
	}
	s.dispatch(0, "INTERACTION_CREATE", payload)
}

func (s *Server) callback(c *call) (any, *apiError) {
	var body struct {
		Type int
		Data json.RawMessage
	}
	refused := decode(c.payload, &body)
	switch i := s.interactions[c.PathValue("token")]; {
	case refused != nil:
		return nil, refused
	case i == nil || i.id != c.PathValue("id"):
		return nil, violation(http.StatusNotFound, 10062, "Unknown interaction")
	case i.answered:
		return nil, &apiError{http.StatusBadRequest, 40060, "Interaction has already been acknowledged.", !i.disturbed}
	case time.Since(i.sent) >= callbackWithin:
		// The wait for the callback has judged whether that is the bot's fault.
		return nil, refusal(http.StatusNotFound, 10062, "Unknown interaction")
	case !slices.Contains(allowedCallbacks[i.kind], body.Type):
		return nil, invalid("%s cannot take a callback of type %d", i.what, body.Type)
	default:
		if body.Data == nil {
			body.Data = json.RawMessage("{}")
		}
		refused = i.answer(body.Type, body.Data, c.files)
		i.answered, i.answeredAfter = refused == nil, time.Since(i.sent)
		i.in.changed.Broadcast()
		return nil, refused
	}
}

func (i *interaction) answer(callback int, data []byte, files []File) *apiError {
	if callback == choicesCallback {
		return i.suggest(data)
	}
	d, refused := readDraft(data, files)
	if refused != nil {
		return refused
	}
	if callback == acknowledgeCallback || callback == updateCallback {
		i.original = i.pressed
		if m := i.in.find(i.pressed); m != nil && callback == updateCallback {
			_, refused = m.edit(d)
		}
		return refused
	}
	m := i.newMessage(d)
	if callback == deferCallback {
		m.thinking, i.deferred, d = true, m, &draft{}
	}
	refused = i.in.add(m, d)
	i.original = m.ID
	return refused
}

func (i *interaction) newMessage(d *draft) *Message {
	m := &Message{answers: i}
	if d.flags()&flagEphemeral != 0 {
		m.OnlyFor = i.from.ID
	}
	return m
}

func (i *interaction) suggest(data []byte) *apiError {
	var body struct{ Choices []Choice }
	refused := decode(data, &body)
	if body.Choices == nil {
		return cmp.Or(refused, invalid("there is no list of choices"))
	}
	for _, choice := range body.Choices {
		refused = cmp.Or(refused, checkChoice(choice.Name, choice.Value))
	}
	i.choices = body.Choices
	return cmp.Or(refused, checkCount("choices", len(body.Choices), 0, 25))
}

// webhook finds the interaction whose token a call uses.
func (s *Server) webhook(c *call) (*interaction, *apiError) {
	switch i := s.interactions[c.PathValue("token")]; {
	case i == nil || i.kind == autocompleteInteraction:
		return nil, violation(http.StatusNotFound, 10015, "Unknown Webhook")
	case !i.answered:
		return nil, &apiError{http.StatusNotFound, 10015, "Unknown Webhook", !i.disturbed}
	case s.opts.Now().After(i.expires):
		i.refused = true
		return nil, refusal(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
	case i.in.gone():
		i.refused = true
		return nil, refusal(http.StatusNotFound, 10003, "Unknown Channel")
	default:
		return i, nil
	}
}

// followUp takes the place of "thinking" if that still shows, and is then as ephemeral as the deferral was.
func (s *Server) followUp(c *call) (any, *apiError) {
	i, dead := s.webhook(c)
	d, bad := readDraft(c.payload, c.files)
	if refused := cmp.Or(bad, dead); refused != nil {
		return nil, refused
	}
	if i.thinking() {
		return i.deferred.edit(d)
	}
	m := i.newMessage(d)
	if refused := i.in.add(m, d); refused != nil {
		return nil, refused
	}
	return m.json(), nil
}

// answerOf finds @original, or a follow-up by its ID.
func (s *Server) answerOf(c *call) (*Message, *apiError) {
	i, refused := s.webhook(c)
	if refused != nil {
		return nil, refused
	}
	id := c.PathValue("message")
	if id == "@original" {
		id = i.original
	}
	m := i.in.find(id)
	if m == nil || m.answers != i && id != i.original {
		return nil, errNoMessage
	}
	return m, nil
}

func (s *Server) editAnswer(c *call) (any, *apiError) {
	m, missing := s.answerOf(c)
	d, bad := readDraft(c.payload, c.files)
	if refused := cmp.Or(bad, missing); refused != nil {
		return nil, refused
	}
	return m.edit(d)
}

func (s *Server) deleteAnswer(c *call) (any, *apiError) {
	m, refused := s.answerOf(c)
	if refused == nil {
		m.thinking = false
		m.in.remove(m.ID)
	}
	return nil, refused
}

package slacktest

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// method is one call of the Web API.
type method struct {
	scope     string
	perMinute int
	run       func(*Server, url.Values) object
}

var methods = map[string]method{
	"auth.test":                    {"", 0, (*Server).authTest},
	"apps.connections.open":        {"", 50, (*Server).openConnection},
	"chat.postMessage":             {"chat:write", 0, (*Server).post}, // limited by channel
	"chat.update":                  {"chat:write", 50, (*Server).update},
	"chat.postEphemeral":           {"chat:write", 100, (*Server).postEphemeral},
	"conversations.open":           {"im:write", 50, (*Server).openDirect},
	"conversations.members":        {"", 100, (*Server).listMembers}, // its scope depends on the channel
	"users.conversations":          {"", 50, (*Server).listChannels},
	"conversations.history":        {"channels:history", 50, nil},
	"users.info":                   {"users:read", 100, (*Server).describeUser},
	"files.info":                   {"files:read", 100, (*Server).describeFile},
	"files.getUploadURLExternal":   {"files:write", 100, (*Server).beginUpload},
	"files.completeUploadExternal": {"files:write", 100, (*Server).completeUpload},
}

func apiError(code string) object { return object{"ok": false, "error": code} }

// violationError is an error that is the app's own fault, and so a violation too.
func (s *Server) violationError(code, detail string) object {
	s.addViolation("%s: %s", code, detail)
	return apiError(code)
}

func bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

func (s *Server) serveAPI(w http.ResponseWriter, r *http.Request) {
	name, token, scope := r.PathValue("method"), cmp.Or(r.FormValue("token"), bearer(r)), ""
	if name == "chat.postMessage" {
		scope = r.FormValue("channel")
	}
	var granted string
	s.locked(func() { granted = strings.Join(s.opts.Scopes, ",") })
	w.Header().Set("X-OAuth-Scopes", granted)
	s.serveCall(w, name, scope, func() (int, object) {
		m := methods[name]
		switch {
		case token == "":
			return http.StatusOK, s.violationError("not_authed", name)
		case token != BotToken && token != AppToken:
			return http.StatusOK, apiError("invalid_auth")
		case s.revoked:
			return http.StatusOK, apiError("token_revoked")
		case (token == AppToken) != (name == "apps.connections.open"):
			return http.StatusOK, apiError("not_allowed_token_type")
		case m.scope != "" && !slices.Contains(s.opts.Scopes, m.scope):
			return http.StatusOK, object{"ok": false, "error": "missing_scope", "needed": m.scope, "provided": granted}
		case m.run == nil:
			return http.StatusOK, s.violationError("unknown_method", name)
		}
		return http.StatusOK, m.run(s, r.Form)
	})
}

func (s *Server) authTest(url.Values) object {
	return object{
		"ok": true, "team": "Fake", "team_id": TeamID, "user": "daymarch", "user_id": BotUserID, "bot_id": "B0BOT",
	}
}

func (s *Server) openConnection(url.Values) object {
	return object{"ok": true, "url": "ws" + strings.TrimPrefix(s.URL, "http") + "/link/?ticket=" + s.newID("ticket-")}
}

func (s *Server) describeUser(args url.Values) object {
	u := s.users[args.Get("user")]
	if u == nil {
		return apiError("user_not_found")
	}
	return object{"ok": true, "user": object{
		"id": u.ID, "team_id": TeamID, "name": u.handle(), "is_admin": u.admin, "deleted": u.deactivated,
		"profile": object{"display_name": u.Name},
	}}
}

func (s *Server) openDirect(args url.Values) object {
	switch u := s.users[args.Get("users")]; {
	case u == nil:
		return apiError("user_not_found")
	case u.deactivated:
		return apiError("user_disabled")
	default:
		return object{"ok": true, "channel": object{"id": u.Direct.ID}}
	}
}

// writable finds a channel that the bot may write in, or the refusal. Slack's word for an archived one varies.
func (s *Server) writable(id, archived string) (*Channel, object) {
	switch c := s.channels[id]; {
	case s.users[id] != nil:
		return nil, s.violationError("channel_not_found", "a person's ID was given for a channel's")
	case c == nil || c.private && !c.members[BotUserID]:
		return nil, apiError("channel_not_found")
	case !c.members[BotUserID]:
		return nil, apiError("not_in_channel")
	case c.archived:
		return nil, apiError(archived)
	case c.restricted:
		return nil, apiError("restricted_action")
	default:
		return c, nil
	}
}

// compose checks the arguments that posts and edits share.
func (s *Server) compose(args url.Values, archived string) (*Channel, Message, object) {
	c, apiErr := s.writable(args.Get("channel"), archived)
	if apiErr != nil {
		return nil, Message{}, apiErr
	}
	m, apiErr := s.readMessage(args.Get("text"), args.Get("blocks"))
	return c, m, apiErr
}

func (s *Server) post(args url.Values) object {
	c, m, apiErr := s.compose(args, "is_archived")
	if apiErr != nil {
		return apiErr
	}
	return object{"ok": true, "channel": c.ID, "ts": c.add(m).TS}
}

func (s *Server) postEphemeral(args url.Values) object {
	c, m, apiErr := s.compose(args, "is_archived")
	if apiErr != nil {
		return apiErr
	}
	m.OnlyFor = args.Get("user")
	if !c.members[m.OnlyFor] {
		return apiError("user_not_in_channel")
	}
	return object{"ok": true, "message_ts": c.add(m).TS}
}

func (s *Server) update(args url.Values) object {
	c, m, apiErr := s.compose(args, "is_inactive")
	if apiErr != nil {
		return apiErr
	}
	switch old := c.byTS[args.Get("ts")]; {
	case len(m.Fallback) > 4000:
		return s.violationError("msg_too_long", "an edit's text is over 4,000 bytes")
	case old == nil:
		return apiError("message_not_found")
	case old.byPerson:
		return s.violationError("cant_update_message", "the message is not the bot's")
	default:
		old.replace(m)
		return object{"ok": true, "channel": c.ID, "ts": old.TS}
	}
}

package telegramtest

import (
	"encoding/json"
	"maps"
	"net/http"
	"regexp"
	"unicode/utf8"
)

const maxDownload = 20 << 20

var commandName = regexp.MustCompile(`^[a-z0-9_]{1,32}$`)

func (s *Server) getMe(*call) (any, *refusal) {
	me := maps.Clone(botUser)
	me["can_join_groups"], me["can_read_all_group_messages"] = !s.opts.NoGroups, s.opts.PrivacyOff
	return me, nil
}

func (s *Server) setMyCommands(c *call) (any, *refusal) {
	var commands []struct{ Command, Description string }
	if json.Unmarshal([]byte(c.params["commands"]), &commands) != nil || len(commands) > 100 {
		return nil, bad("BOT_COMMANDS_TOO_MUCH").blame()
	}
	scope := struct{ Type string }{"default"}
	if given := c.params["scope"]; given != "" && json.Unmarshal([]byte(given), &scope) != nil {
		return nil, bad("can't parse BotCommandScope JSON object").blame()
	}
	var names []string
	for _, item := range commands {
		if n := utf8.RuneCountInString(item.Description); !commandName.MatchString(item.Command) || n < 1 || n > 256 {
			return nil, bad("BOT_COMMAND_INVALID").blame()
		}
		names = append(names, item.Command)
	}
	s.menus[scope.Type] = names
	return true, nil
}

func (s *Server) getChatAdministrators(c *call) (any, *refusal) {
	r, no := s.reach(c)
	if no != nil {
		return nil, no
	}
	if r.user != nil {
		return nil, bad("there are no administrators in the private chat").blame()
	}
	admins := []object{{"status": "creator", "user": r.admins[0].json()}}
	for _, admin := range r.admins[1:] {
		admins = append(admins, object{"status": "administrator", "user": admin.json()})
	}
	if r.status == "administrator" {
		admins = append(admins, object{"status": "administrator", "user": botUser})
	}
	return admins, nil
}

func (s *Server) getFile(c *call) (any, *refusal) {
	id := c.params["file_id"]
	switch file := s.files[id]; {
	case file == nil:
		return nil, bad("invalid file_id").blame()
	case len(file.Data) > maxDownload:
		return nil, bad("file is too big")
	}
	return object{"file_id": id, "file_unique_id": id, "file_path": "documents/" + id}, nil
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	file := s.files[r.PathValue("id")]
	s.mu.Unlock()
	if file == nil || r.PathValue("bot") != "bot"+Token {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(file.Data) // the bot may stop reading
}

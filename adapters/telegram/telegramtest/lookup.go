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

func (s *Server) getMe(*call) (any, *apiError) {
	me := maps.Clone(botUser)
	me["can_join_groups"], me["can_read_all_group_messages"] = !s.opts.NoGroups, s.opts.PrivacyOff
	return me, nil
}

func (s *Server) setMyCommands(c *call) (any, *apiError) {
	var commands []struct{ Command, Description string }
	if json.Unmarshal([]byte(c.params["commands"]), &commands) != nil || len(commands) > 100 {
		return nil, badRequest("BOT_COMMANDS_TOO_MUCH").asViolation()
	}
	scope := struct{ Type string }{"default"}
	if given := c.params["scope"]; given != "" && json.Unmarshal([]byte(given), &scope) != nil {
		return nil, badRequest("can't parse BotCommandScope JSON object").asViolation()
	}
	var names []string
	for _, item := range commands {
		if n := utf8.RuneCountInString(item.Description); !commandName.MatchString(item.Command) || n < 1 || n > 256 {
			return nil, badRequest("BOT_COMMAND_INVALID").asViolation()
		}
		names = append(names, item.Command)
	}
	s.menus[scope.Type] = names
	return true, nil
}

func (s *Server) getChatAdministrators(c *call) (any, *apiError) {
	r, apiErr := s.roomOf(c)
	if apiErr != nil {
		return nil, apiErr
	}
	if r.user != nil {
		return nil, badRequest("there are no administrators in the private chat").asViolation()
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

func (s *Server) getFile(c *call) (any, *apiError) {
	id := c.params["file_id"]
	switch file := s.files[id]; {
	case file == nil:
		return nil, badRequest("invalid file_id").asViolation()
	case len(file.Data) > maxDownload:
		return nil, badRequest("file is too big")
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

package discordtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
)

const apiPath = "/api/v10"

// Route names a call, in [Server.Calls] and [Server.Inject].
type Route string

// The routes. Download is the CDN's, and the rest are the REST API's.
const (
	GetGateway     Route = "GET /gateway"
	GetGatewayBot  Route = "GET /gateway/bot"
	GetApplication Route = "GET /applications/@me"
	GetUser        Route = "GET /users/@me"
	GetGuilds      Route = "GET /users/@me/guilds"
	GetChannel     Route = "GET /channels/{channel}"
	GetCommands    Route = "GET /applications/{app}/commands"
	SetCommands    Route = "PUT /applications/{app}/commands"
	OpenDM         Route = "POST /users/@me/channels"
	Post           Route = "POST /channels/{channel}/messages"
	Edit           Route = "PATCH /channels/{channel}/messages/{message}"
	Callback       Route = "POST /interactions/{id}/{token}/callback"
	FollowUp       Route = "POST /webhooks/{app}/{token}"
	EditAnswer     Route = "PATCH /webhooks/{app}/{token}/messages/{message}"
	DeleteAnswer   Route = "DELETE /webhooks/{app}/{token}/messages/{message}"
	Download       Route = "GET /attachments/{id}/{name}"
)

// call is a request with its body read.
type call struct {
	*http.Request
	route   Route
	payload []byte
	files   []File
	// header is the answer's.
	header http.Header
}

// apiError is a refusal.
type apiError struct {
	status, code int
	message      string
	// violation is set if the refusal is the bot's own fault.
	violation bool
}

func violation(status, code int, format string, args ...any) *apiError {
	return &apiError{status, code, fmt.Sprintf(format, args...), true}
}

func refusal(status, code int, message string) *apiError {
	return &apiError{status, code, message, false}
}

func invalid(format string, args ...any) *apiError {
	return violation(http.StatusBadRequest, 50035, "Invalid Form Body: "+format, args...)
}

// handler runs under the lock. Its result is sent as JSON, or as it is if it is bytes, and nil is 204.
type handler func(*call) (any, *apiError)

func (s *Server) handleREST(mux *http.ServeMux) {
	for route, act := range map[Route]handler{
		GetGateway: s.getGateway, GetGatewayBot: s.getGatewayBot, GetApplication: s.getApplication,
		GetUser: getUser, GetGuilds: s.getGuilds, GetChannel: s.getChannel, GetCommands: s.getCommands,
		SetCommands: s.setCommands, OpenDM: s.openDM, Post: s.post, Edit: s.edit, Callback: s.callback,
		FollowUp: s.followUp, EditAnswer: s.editAnswer, DeleteAnswer: s.deleteAnswer, GetPerson: s.getPerson,
	} {
		mux.Handle(strings.Replace(string(route), " ", " "+apiPath, 1), s.serveCall(route, act))
	}
	mux.Handle("GET "+apiPath+"/oauth2/applications/@me", s.serveCall(GetApplication, s.getApplication))
	mux.Handle(string(Download), s.serveCall(Download, s.download))
	mux.Handle("/", s.serveCall("an unknown route", func(c *call) (any, *apiError) {
		return nil, violation(http.StatusNotFound, 0, "404: Not Found: %s %s", c.Method, c.URL.Path)
	}))
}

// serveCall serves a route with latency, faults and rate limits.
func (s *Server) serveCall(route Route, act handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return // the bot has hung up
		}
		c := &call{Request: r, route: route, header: w.Header()}
		time.Sleep(s.opts.Latency / 2)
		s.mu.Lock()
		s.calls[route]++
		fault := s.faultFor(c)
		var result any
		refused := fault.refusal
		if fault == (Fault{}) || fault == Cut {
			refused = cmp.Or(s.authorize(c), c.read(body))
			if refused == nil {
				result, refused = act(c)
			}
		}
		if refused != nil && refused.violation {
			s.addViolation("%s: %d: %s", route, refused.code, refused.message)
		}
		s.mu.Unlock()
		time.Sleep(s.opts.Latency / 2)
		if !fault.write(w) {
			writeResult(w, result, refused)
		}
	}
}

func writeResult(w http.ResponseWriter, result any, refused *apiError) {
	file, isFile := result.([]byte)
	switch {
	case refused != nil:
		chattest.WriteJSON(w, refused.status, object{"code": refused.code, "message": refused.message})
	case result == nil:
		w.WriteHeader(http.StatusNoContent)
	case isFile:
		_, _ = w.Write(file) // the bot may have hung up
	default:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(result)
	}
}

var userAgent = regexp.MustCompile(`^DiscordBot \(\S+, [^)]+\)`)

// needsToken is false for the calls that an interaction's token or a link's signature authorizes.
func (c *call) needsToken() bool {
	return c.route != Download && c.route != GetGateway && c.PathValue("token") == ""
}

func (s *Server) authorize(c *call) *apiError {
	switch app := c.PathValue("app"); {
	case c.route != Download && !userAgent.MatchString(c.UserAgent()):
		return violation(http.StatusForbidden, 40333, "the User-Agent is %q", c.UserAgent())
	case c.needsToken() && (s.revoked || c.Header.Get("Authorization") != "Bot "+Token):
		return refusal(http.StatusUnauthorized, 0, "401: Unauthorized")
	case app != "" && app != AppID:
		return violation(http.StatusNotFound, 10002, "Unknown Application")
	}
	return nil
}

// read takes the JSON and the files out of a body.
func (c *call) read(body []byte) *apiError {
	kind, params, _ := mime.ParseMediaType(c.Header.Get("Content-Type"))
	if len(body) == 0 || kind == "application/json" {
		c.payload = body
		return nil
	}
	form, err := multipart.NewReader(bytes.NewReader(body), params["boundary"]).ReadForm(1 << 30)
	if err != nil || len(form.Value) != 1 || len(form.Value["payload_json"]) != 1 {
		return invalid("the body is neither JSON nor a form with payload_json")
	}
	c.payload = []byte(form.Value["payload_json"][0])
	for i := range len(form.File) {
		parts := form.File[fmt.Sprintf("files[%d]", i)]
		if len(parts) != 1 {
			return invalid("there is no files[%d]", i)
		}
		content, _ := parts[0].Open() // it is in memory
		data, _ := io.ReadAll(content)
		if len(data) > 10<<20 {
			return refusal(http.StatusRequestEntityTooLarge, 40005, "Request entity too large")
		}
		c.files = append(c.files, File{Name: parts[0].Filename, Data: data})
	}
	return nil
}

func decode(payload []byte, into any) *apiError {
	if err := json.Unmarshal(payload, into); err != nil {
		return invalid("%v", err)
	}
	return nil
}

func (s *Server) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(s.URL, "http") + path
}

func (s *Server) getGateway(*call) (any, *apiError) {
	return object{"url": s.socketURL(gatewayPath)}, nil
}

func (s *Server) getGatewayBot(*call) (any, *apiError) {
	return object{"url": s.socketURL(gatewayPath), "shards": 1, "session_start_limit": object{
		"total": identifiesADay, "remaining": s.identifiesLeft(), "reset_after": 4 * time.Hour.Milliseconds(),
		"max_concurrency": 1,
	}}, nil
}

func botJSON() object {
	return object{"id": AppID, "username": "Daymarch", "discriminator": "1234", "bot": true}
}

func getUser(*call) (any, *apiError) { return botJSON(), nil }

func (s *Server) getApplication(*call) (any, *apiError) {
	app := object{
		"id": AppID, "name": "Daymarch", "bot": botJSON(), "bot_public": s.opts.Public, "owner": s.Owner.json(),
		"bot_require_code_grant": false, "team": nil, "interactions_endpoint_url": nil,
	}
	if s.opts.InteractionsEndpoint != "" {
		app["interactions_endpoint_url"] = s.opts.InteractionsEndpoint
	}
	if s.team != nil {
		const teamID = "900000000000000002"
		var members []object
		for _, u := range s.team {
			members = append(members,
				object{"membership_state": 2, "team_id": teamID, "user": u.json(), "role": "admin"})
		}
		maps.Copy(app, object{
			"team":  object{"id": teamID, "name": "Team", "owner_user_id": s.Owner.ID, "members": members},
			"owner": object{"id": teamID, "username": "team" + teamID, "discriminator": "0000"},
		})
	}
	return app, nil
}

func (s *Server) getGuilds(c *call) (any, *apiError) {
	query := c.URL.Query()
	limit, err := strconv.Atoi(cmp.Or(query.Get("limit"), "200"))
	if err != nil || limit < 1 || limit > 200 {
		return nil, invalid("the limit is %q", query.Get("limit"))
	}
	after, _ := strconv.ParseInt(query.Get("after"), 10, 64)
	page := []object{}
	for _, g := range s.guilds {
		id, _ := strconv.ParseInt(g.ID, 10, 64)
		if !g.removed && id > after && len(page) < limit {
			page = append(page, object{"id": g.ID, "name": g.Name, "permissions": g.permissions.String()})
		}
	}
	return page, nil
}

func (s *Server) getChannel(c *call) (any, *apiError) {
	channel, refused := s.visibleChannel(c)
	if refused != nil {
		return nil, refused
	}
	return channel.json(), nil
}

// openDM succeeds even for somebody who takes no direct messages.
func (s *Server) openDM(c *call) (any, *apiError) {
	var body struct {
		Recipient string `json:"recipient_id"`
	}
	if refused := decode(c.payload, &body); refused != nil {
		return nil, refused
	}
	u := s.users[body.Recipient]
	if u == nil {
		return nil, refusal(http.StatusBadRequest, 50033, "Invalid Recipient(s)")
	}
	return u.Direct.json(), nil
}

type storedFile struct {
	File
	query   string
	expires time.Time
}

// attach puts a file on the CDN, behind a signed link.
func (s *Server) attach(file File) object {
	id, expires := s.newID(), s.opts.Now().Add(24*time.Hour)
	query := fmt.Sprintf("ex=%x&is=%x&hm=signature%s&", expires.Unix(), s.opts.Now().Unix(), s.newID())
	s.files[id] = storedFile{file, query, expires}
	link := s.URL + "/attachments/" + id + "/file?" + query
	return object{"id": id, "filename": file.Name, "size": len(file.Data), "url": link, "proxy_url": link}
}

func (s *Server) download(c *call) (any, *apiError) {
	switch file, found := s.files[c.PathValue("id")]; {
	case c.Header.Get("Authorization") != "":
		return nil, violation(http.StatusForbidden, 0, "the token was sent to the CDN")
	case !found || c.URL.RawQuery != file.query:
		return nil, violation(http.StatusNotFound, 0, "the link was changed")
	case s.opts.Now().After(file.expires):
		return nil, refusal(http.StatusNotFound, 0, "This content is no longer available.")
	default:
		return file.Data, nil
	}
}

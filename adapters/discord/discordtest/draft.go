package discordtest

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// draft is the body of a post, an edit or an answer. A nil field was omitted.
type draft struct {
	Content     *string
	Embeds      *[]embed
	Components  *[]actionRow
	Flags       *int
	Attachments *[]struct {
		ID          json.Number
		Description string
	}
	Mentions     *allowedMentions `json:"allowed_mentions"`
	Reference    object           `json:"message_reference"`
	Nonce        string
	EnforceNonce bool `json:"enforce_nonce"`

	files []File
}

type embed struct{ Title, Description string }

type actionRow struct {
	Type       int      `json:"type"`
	Components []Button `json:"components"`
}

type allowedMentions struct{ Parse, Users, Roles []string }

func (d *draft) flags() int { return *cmp.Or(d.Flags, new(int)) }

// readDraft decodes a body, and checks it against every limit.
func readDraft(payload []byte, files []File) (*draft, *apiError) {
	d := &draft{files: files}
	if refused := decode(payload, d); refused != nil {
		return nil, refused
	}
	if d.flags()&^(flagNoPreviews|flagEphemeral|flagSilent) != 0 {
		return nil, invalid("the flags are %d", d.flags())
	}
	return d, cmp.Or(
		checkLength("the content", *cmp.Or(d.Content, new(string)), 0, 2000), checkLength("the nonce", d.Nonce, 0, 25),
		d.checkEmbeds(), d.checkButtons(), d.checkMentions(), d.describeFiles(),
	)
}

func checkLength(what, text string, least, most int) *apiError {
	return checkCount("characters in "+what, utf8.RuneCountInString(text), least, most)
}

func checkCount(what string, n, least, most int) *apiError {
	if n < least || n > most {
		return invalid("there are %d %s, and there must be %d to %d", n, what, least, most)
	}
	return nil
}

func (d *draft) checkEmbeds() (refused *apiError) {
	if d.Embeds == nil {
		return nil
	}
	all := ""
	for _, e := range *d.Embeds {
		all += e.Title + e.Description
		refused = cmp.Or(refused, checkLength("an embed's title", e.Title, 0, 256),
			checkLength("an embed's description", e.Description, 0, 4096))
	}
	return cmp.Or(refused, checkCount("embeds", len(*d.Embeds), 0, 10), checkLength("the embeds", all, 0, 6000))
}

func (d *draft) checkButtons() *apiError {
	if d.Components == nil {
		return nil
	}
	refused, taken := checkCount("rows", len(*d.Components), 0, 5), map[string]bool{}
	for _, row := range *d.Components {
		refused = cmp.Or(refused, checkCount("buttons in a row", len(row.Components), 1, 5))
		for _, b := range row.Components {
			const linkStyle = 5
			switch {
			case row.Type != 1 || b.Type != 2 || b.Style < 1 || b.Style > linkStyle:
				return invalid("a component is not a button with a style, in a row")
			case (b.Style == linkStyle) != (b.URL != "") || (b.URL == "") == (b.CustomID == ""):
				return invalid("[%s] needs a custom_id, or the link style and a URL", b.Label)
			case taken[b.CustomID]:
				return invalid("the custom_id %q is repeated", b.CustomID)
			}
			taken[b.CustomID] = b.CustomID != ""
			refused = cmp.Or(refused, checkLength("a label", strings.TrimSpace(b.Label), 1, 80),
				checkLength("a custom_id", b.CustomID, 0, 100))
		}
	}
	return refused
}

func (d *draft) checkMentions() *apiError {
	m := d.allowed()
	for _, kind := range m.Parse {
		switch {
		case kind != "users" && kind != "roles" && kind != "everyone":
			return invalid("allowed_mentions parses %q", kind)
		case kind == "users" && len(m.Users) > 0, kind == "roles" && len(m.Roles) > 0:
			return invalid("%s are both parsed and listed", kind)
		}
	}
	if len(slices.Compact(slices.Sorted(slices.Values(m.Users)))) < len(m.Users) {
		return invalid("allowed_mentions lists somebody twice")
	}
	return checkCount("users in allowed_mentions", len(m.Users), 0, 100)
}

// describeFiles gives each file its alt text.
func (d *draft) describeFiles() *apiError {
	refused := checkCount("files", len(d.files), 0, 10)
	if d.Attachments == nil {
		return refused
	}
	for _, a := range *d.Attachments {
		index, err := a.ID.Int64()
		if err != nil || index < 0 || int(index) >= len(d.files) {
			return invalid("the attachment %s has no file", a.ID)
		}
		d.files[index].AltText = a.Description
		refused = cmp.Or(refused, checkLength("a file's description", a.Description, 0, 1024))
	}
	return refused
}

// allowed is every kind of mention, unless this very call says otherwise.
func (d *draft) allowed() *allowedMentions {
	return cmp.Or(d.Mentions, &allowedMentions{Parse: []string{"users", "roles", "everyone"}})
}

// These find a mention even in code or after a backslash, which do not stop a ping.
var (
	everyoneMention = regexp.MustCompile(`@(everyone|here)`)
	roleMention     = regexp.MustCompile(`<@&\d+\\?>`)
	userMention     = regexp.MustCompile(`<@!?(\d+)>`)
)

func (d *draft) pingsCrowd(content string) bool {
	m := d.allowed()
	return slices.Contains(m.Parse, "everyone") && everyoneMention.MatchString(content) ||
		(slices.Contains(m.Parse, "roles") || len(m.Roles) > 0) && roleMention.MatchString(content)
}

func (d *draft) pingedPeople(content string) (ids []string) {
	m := d.allowed()
	for _, match := range userMention.FindAllStringSubmatch(content, -1) {
		id := match[1]
		if (slices.Contains(m.Parse, "users") || slices.Contains(m.Users, id)) && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

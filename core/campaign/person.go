package campaign

import (
	"crypto/sha256"
	"encoding/hex"
	"math"
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

// PersonID is a person's number within one campaign. Everything else refers to
// people by it, so that forgetting someone is one change.
type PersonID int

// Nobody is the clock, a stranger, or the player of a character who has none.
const Nobody PersonID = 0

// UntilBack is the [Person.AwayUntil] of someone who named no date.
const UntilBack Instant = math.MaxInt32 << 8

// Identity is who somebody is on their platform.
type Identity struct {
	Account string `json:"account,omitzero"`
	Name    string `json:"name,omitzero"`
	Handle  string `json:"handle,omitzero"`
}

// Person is a GM or a player. One who has been forgotten has no identity.
type Person struct {
	Identity
	GM bool `json:"gm,omitzero"`
	// Fingerprint is all that is kept of the account of someone who asked to be forgotten, so that their limits hold.
	Fingerprint string `json:"fingerprint,omitzero"`
	// Gone is set while they are not in the chat.
	Gone bool `json:"gone,omitzero"`
	// Seen is the time of their last command or tap, and SeenDay the last day posted by then.
	Seen      Instant `json:"seen,omitzero"`
	SeenDay   int     `json:"seen_day,omitzero"`
	AwayUntil Instant `json:"away_until,omitzero"`
	// Standing is their vote on the pace for any day on which they cast none.
	Standing *rules.Orders `json:"standing,omitzero"`
	// Edits counts their changes on day EditsDay.
	Edits    int `json:"edits,omitzero"`
	EditsDay int `json:"edits_day,omitzero"`
	// Chosen is when they last picked this campaign for their private chat.
	Chosen Instant `json:"chosen,omitzero"`
	// HasPrivateChat is set once the bot can write to them in private. Unreachable is set for a GM after that failed.
	HasPrivateChat bool     `json:"opened,omitzero"`
	Unreachable    bool     `json:"unreachable,omitzero"`
	Pending        *Pending `json:"pending,omitzero"`
}

// Pending is a command that waits for a while to be confirmed or, if File is set, for its file.
type Pending struct {
	Line  string  `json:"line"`
	File  bool    `json:"file,omitzero"`
	Until Instant `json:"until"`
}

// Waiting returns what the person has left unfinished, unless it has lapsed.
func (p *Person) Waiting(now Instant) Pending {
	if p.Pending == nil || now > p.Pending.Until {
		return Pending{}
	}
	return *p.Pending
}

// Away reports whether the person is neither counted nor reminded.
func (p *Person) Away(now Instant) bool { return p.AwayUntil > now }

func (p *Person) standingLapsesAt() Instant { return p.Seen.Add(standingDays * aDay) }

func (p *Person) standingLapsed(now Instant) bool { return now >= p.standingLapsesAt() }

// Person returns the person of a number other than [Nobody].
func (c *Campaign) Person(id PersonID) *Person { return &c.People[id-1] }

// Find returns the person with an account, or [Nobody].
func (c *Campaign) Find(account string) PersonID {
	return c.personWho(func(p Person) bool { return account != "" && p.Account == account })
}

// findEvenIfForgotten also finds the number that an account had before it was forgotten.
func (c *Campaign) findEvenIfForgotten(account string) PersonID {
	fingerprint := c.fingerprint(account)
	return c.personWho(func(p Person) bool { return p.Account == account || p.Fingerprint == fingerprint })
}

func (c *Campaign) personWho(is func(Person) bool) PersonID {
	return PersonID(1 + slices.IndexFunc(c.People, is))
}

// fingerprint stands for an account without keeping it.
func (c *Campaign) fingerprint(account string) string {
	sum := sha256.Sum256([]byte(c.ID + account))
	return hex.EncodeToString(sum[:8])
}

func (c *Campaign) isBarred(account string) bool {
	return slices.Contains(c.Barred, c.fingerprint(account))
}

// IsGM reports whether a person may act as a GM.
func (c *Campaign) IsGM(id PersonID) bool {
	return id != Nobody && c.Person(id).GM && !c.Person(id).Gone
}

// GMs lists those who may act as a GM.
func (c *Campaign) GMs() []PersonID {
	var gms []PersonID
	for i := range c.People {
		if id := PersonID(i + 1); c.IsGM(id) {
			gms = append(gms, id)
		}
	}
	return gms
}

// IsOnlyGM reports whether the campaign would have no GM without a person.
func (c *Campaign) IsOnlyGM(id PersonID) bool { return c.IsGM(id) && len(c.GMs()) == 1 }

// IsMember reports whether a person is in the chat, as a GM or with a character.
func (c *Campaign) IsMember(id PersonID) bool {
	return id != Nobody && !c.Person(id).Gone && (c.Person(id).GM || len(c.CharactersOf(id)) > 0)
}

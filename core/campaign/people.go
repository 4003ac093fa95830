package campaign

import (
	"crypto/sha256"
	"encoding/hex"
	"math"
	"slices"
	"time"

	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/rules"
)

// PersonID is a person's number within one campaign. Nothing else refers to
// people, so forgetting someone is one change.
type PersonID int

// Nobody is the clock, a stranger, or the player of a character who has none.
const Nobody PersonID = 0

// Identity is who somebody is on their platform.
type Identity struct {
	Account string `json:"account,omitempty"`
	Name    string `json:"name,omitempty"`
	Handle  string `json:"handle,omitempty"`
}

// Person is a GM or a player. One who has been forgotten has no identity.
type Person struct {
	Identity
	GM bool `json:"gm,omitempty"`
	// Fingerprint is all that is kept of the account of someone who asked to be forgotten, so that their limits hold.
	Fingerprint string `json:"fingerprint,omitempty"`
	// Gone is set while they are not in the chat.
	Gone bool `json:"gone,omitempty"`
	// Seen is their last command or tap, and SeenDay the last day posted by then.
	Seen      Instant       `json:"seen,omitempty"`
	SeenDay   int           `json:"seen_day,omitempty"`
	AwayUntil Instant       `json:"away_until,omitempty"`
	Standing  *rules.Orders `json:"standing,omitempty"`
	// Edits counts their changes on day EditsDay.
	Edits    int `json:"edits,omitempty"`
	EditsDay int `json:"edits_day,omitempty"`
	// Chosen is when they last picked this campaign for their private chat.
	Chosen Instant `json:"chosen,omitempty"`
	// Opened is set once they can be written to in private, and Unreachable while secrets wait for that.
	Opened      bool     `json:"opened,omitempty"`
	Unreachable bool     `json:"unreachable,omitempty"`
	Pending     *Pending `json:"pending,omitempty"`
}

// Pending is a command that waits for a while: to be confirmed, or for its File.
type Pending struct {
	Line  string  `json:"line"`
	File  bool    `json:"file,omitempty"`
	Until Instant `json:"until"`
}

// Waiting returns what the person has left unfinished, unless it has lapsed.
func (p *Person) Waiting(now Instant) Pending {
	if p.Pending == nil || now > p.Pending.Until {
		return Pending{}
	}
	return *p.Pending
}

// UntilBack is the [Person.AwayUntil] of someone who named no date.
const UntilBack Instant = math.MaxInt32 << 8

// Away reports whether the person is neither counted nor reminded.
func (p *Person) Away(now Instant) bool { return p.AwayUntil > now }

func (p *Person) lapsed(now Instant) bool { return now >= p.Seen.Add(standingDays*aDay) }

// Person returns the person of a number other than [Nobody].
func (c *Campaign) Person(id PersonID) *Person { return &c.People[id-1] }

// Find returns the person with an account, or [Nobody].
func (c *Campaign) Find(account string) PersonID {
	return PersonID(1 + slices.IndexFunc(c.People, func(p Person) bool { return account != "" && p.Account == account }))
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

// Reaches reports whether a person's private chat reaches the campaign.
func (c *Campaign) Reaches(id PersonID) bool {
	return id != Nobody && !c.Person(id).Gone && (c.Person(id).GM || len(c.CharactersOf(id)) > 0)
}

// Enrol returns the number of a person, giving them one if they have none.
func (t *Turn) Enrol(who Identity) (PersonID, error) {
	if slices.Contains(t.Barred, t.fingerprint(who.Account)) {
		return Nobody, Refuse("%s was removed from this campaign by a GM, and may not rejoin.", who.Name)
	}
	if id := t.Find(who.Account); id != Nobody {
		return id, nil
	}
	if id := t.findForgotten(who.Account); id != Nobody {
		p := t.Person(id)
		p.Identity, p.Fingerprint, p.Seen, p.SeenDay = who, "", t.Now, t.DaysPosted()
		return id, nil
	}
	if len(t.People) >= maxEverSeated {
		return Nobody, Refuse("A campaign takes at most %d people in its life.", maxEverSeated)
	}
	t.People = append(t.People, Person{Identity: who, Seen: t.Now, SeenDay: t.DaysPosted()})
	return PersonID(len(t.People)), nil
}

// findForgotten returns the number that an account had before it was forgotten, or [Nobody].
func (c *Campaign) findForgotten(account string) PersonID {
	fingerprint := c.fingerprint(account)
	return PersonID(1 + slices.IndexFunc(c.People, func(p Person) bool { return p.Fingerprint == fingerprint }))
}

// fingerprint stands for an account without keeping it.
func (c *Campaign) fingerprint(account string) string {
	sum := sha256.Sum256([]byte(c.ID + account))
	return hex.EncodeToString(sum[:8])
}

// Found makes the campaign's first GM its founder, and the turn's actor.
func (t *Turn) Found(who Identity) {
	t.People = []Person{{Identity: who, GM: true}}
	t.Founder, t.By = 1, 1
}

// Greet makes someone the turn's actor, and takes from them whatever their last
// command left unfinished. Someone who is reachable needs no private chat opened.
func (t *Turn) Greet(who Identity, reachable bool) (pending Pending) {
	if t.By = t.Find(who.Account); t.By == Nobody {
		return pending
	}
	p := t.Person(t.By)
	pending, p.Pending = p.Waiting(t.Now), nil
	if p.lapsed(t.Now) {
		p.Standing = nil
	}
	if who.Name != "" {
		p.Identity = who
	}
	p.Opened = p.Opened || t.Private || reachable
	if t.Private {
		p.Unreachable = false
	} else {
		p.Gone = false
	}
	if t.IsGM(t.By) {
		t.Claim = nil
	}
	if t.IsGM(t.By) && t.Private && (t.Phase() == Review || t.HasSecretEdits()) {
		t.World, t.Unseen = t.GMsWorld(), true
	}
	return pending
}

// Heard notes that the actor's command was obeyed: the table is not idle. Coming
// back does not count as having read anything, so that there is still some catching up to do.
func (t *Turn) Heard() {
	t.Clock.ActiveDay = t.DayNumber()
	if t.By == Nobody || t.Person(t.By).Account == "" {
		return
	}
	p := t.Person(t.By)
	if p.Seen = t.Now; !Happened[CameBack](t) {
		p.SeenDay = t.DaysPosted()
	}
}

// GoAway stops counting somebody, for a while or, given zero, until they are back.
func (t *Turn) GoAway(id PersonID, stay time.Duration) {
	p := t.Person(id)
	p.AwayUntil = UntilBack
	if stay > 0 {
		p.AwayUntil = t.Now.Add(stay)
	}
	t.withdrawVotes(id)
	t.emit(WentAway{Who: id})
}

// ComeBack counts somebody again.
func (t *Turn) ComeBack(id PersonID) {
	t.Person(id).AwayUntil = 0
	t.emit(CameBack{Who: id})
}

// Depart takes away the access of someone who has left the chat, and benches their characters.
func (t *Turn) Depart(id PersonID) {
	t.Person(id).Gone = true
	t.withdrawVotes(id)
	if benched := t.benchAll(id); len(benched) > 0 {
		t.emit(Departed{Benched: benched})
	}
}

// Forget removes a person's name and account. Their characters are benched and
// left to whoever claims them, under a new name if they bore the person's own.
func (t *Turn) Forget(id PersonID) {
	p := t.Person(id)
	t.actOpenly()
	t.withdrawVotes(id)
	t.benchAll(id)
	for i := range t.Seats {
		seat, who := &t.Seats[i], rules.ID(i+1)
		if seat.Player != id {
			continue
		}
		seat.Player, seat.LeftBy, seat.Placeholder = Nobody, id, false
		if names.Same(seat.Name, p.Name) || names.Same(seat.Name, p.Handle) {
			t.rename(who)
		}
	}
	if t.Claim != nil && t.Claim.By == id {
		t.Claim = nil
	}
	t.emit(Forgotten{LastGM: t.IsOnlyGM(id)})
	left := Person{Edits: p.Edits, EditsDay: p.EditsDay}
	if t.By == id {
		left.Fingerprint = t.fingerprint(p.Account)
	}
	*p = left
}

// MissPrivately notes that a person's private chat cannot be reached.
func (t *Turn) MissPrivately(id PersonID) {
	if t.IsGM(id) && !t.Person(id).Unreachable {
		t.Person(id).Opened, t.Person(id).Unreachable = false, true
		t.emit(GMUnreachable{Who: id})
	}
}

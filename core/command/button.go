package command

import (
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/names"
)

// Guard is the state that a button was drawn for. The zero guard suits any.
type Guard struct {
	kind  guardKind
	stamp int
}

type guardKind byte

const (
	ballotGuard guardKind = 'b'
	sceneGuard  guardKind = 's'
	stateGuard  guardKind = 't'
)

// ThisBallot holds until the coming march.
func ThisBallot(c *campaign.Campaign) Guard { return Guard{ballotGuard, c.DayNumber() + 1} }

// ThisScene holds while the GM is being asked the same thing. Like [ThisState],
// it counts secret changes too, and so belongs only in private.
func ThisScene(c *campaign.Campaign) Guard { return Guard{sceneGuard, c.Stamps.Scene} }

// ThisState holds until the next step or GM change.
func ThisState(c *campaign.Campaign) Guard { return Guard{stateGuard, c.Stamps.State} }

// ButtonData is what a button carries: a command line, for one campaign, under a
// guard. A tap is checked like the same line typed, so forging one gains nothing.
func ButtonData(campaignID string, guard Guard, line string) string {
	stamp := ""
	if guard.kind != 0 {
		stamp = string(guard.kind) + strconv.Itoa(guard.stamp)
	}
	return campaignID + ":" + stamp + ":" + line
}

func parseButton(data string) (campaignID string, guard Guard, line string, ok bool) {
	parts := strings.SplitN(data, ":", 3)
	if len(parts) != 3 {
		return "", guard, "", false
	}
	if stamp := parts[1]; stamp != "" {
		n, err := strconv.Atoi(stamp[1:])
		if err != nil {
			return "", guard, "", false
		}
		guard = Guard{guardKind(stamp[0]), n}
	}
	return parts[0], guard, parts[2], true
}

func (g Guard) countsSecrets() bool { return g.kind == sceneGuard || g.kind == stateGuard }

func (g Guard) check(t *campaign.Turn) error {
	switch {
	case g.kind == ballotGuard && g != ThisBallot(t.Campaign):
		return campaign.Refuse("That button was for day %d, whose ballot is not open. Nothing changed.", g.stamp).Try("vote normal")
	case g.kind == sceneGuard && g != ThisScene(t.Campaign):
		return overtaken(t, t.Stamps.SceneBy)
	case g.kind == stateGuard && g != ThisState(t.Campaign):
		return overtaken(t, t.Stamps.StateBy)
	}
	return nil
}

func overtaken(t *campaign.Turn, by campaign.PersonID) error {
	who := "The clock"
	switch {
	case by == t.By:
		who = "You"
	case by != campaign.Nobody:
		who = t.Person(by).Name
	}
	return campaign.Refuse("%s acted first, so that button is out of date. Nothing changed.", who).Try("gm")
}

// Ref is how a button's line names a character or a route, in few bytes.
func Ref[N ~int | ~uint16](n N) string { return "#" + strconv.Itoa(int(n)) }

// ref reads a [Ref]. Only a button can use one, since anything typed may be a name.
func (c *Call) ref(text string) (int, bool) {
	digits, ok := strings.CutPrefix(text, "#")
	n, err := strconv.Atoi(digits)
	return n, ok && err == nil && c.Request.tapped
}

// RouteRef is how a ballot's button names a route: by a checksum of its name, which no other change can shift.
func RouteRef(name string) string {
	return "#" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(names.Fold(name)))), 36) + "r"
}

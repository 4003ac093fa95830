package command

import (
	"cmp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

func needsMap() *refusal.Error {
	return refusal.New("That needs a map, and this campaign has none. Send one, or have one made.").Try(action.NewMap)
}

// wholeMap returns the campaign's map with all its secrets, reading it at most once.
func (c *call) wholeMap() *hexmap.Map {
	if c.land == nil {
		c.land = c.campaign.Land().Whole().Map
	}
	return c.land
}

// parseHex reads a hex's number, on the grid of the campaign's map. Commands read every hex through it.
func (c *call) parseHex(text string) (at hexmap.Coord, isHex bool) {
	written, err := hexmap.ParseCoord(text)
	return c.campaign.Land().OnGrid(written), err == nil
}

// findPlace reads a place as a GM names it: by its hex, its label or its site, or as "here".
func (c *call) findPlace(text string) (hexmap.Coord, *refusal.Error) {
	at, onMap := c.world.Hex()
	text = strings.TrimSpace(text)
	switch {
	case !c.campaign.HasMap:
		return at, needsMap()
	case text == "":
		return at, refusal.New("That needs a place: a hex such as 0304, a name on the map, or here.")
	case names.Same(text, "here") && !onMap:
		return at, refusal.New("The party is not on the map, so here is nowhere on it.")
	case names.Same(text, "here"):
		return at, nil
	}
	var err error
	at, isHex := c.parseHex(text)
	switch {
	case !isHex:
		at, err = c.wholeMap().Find(text)
	case !c.campaign.Land().Hex(at).OnMap:
		at, err = hexmap.Coord{}, c.wholeMap().OffMapError(at)
	}
	if err != nil {
		return at, refusalFrom(err).AsSecret()
	}
	return at, nil
}

// place is [call.findPlace], keeping any mistake among the arguments'.
func (c *call) place(text string) hexmap.Coord {
	at, refused := c.findPlace(text)
	if refused != nil {
		c.args.refuse(refused)
	}
	return at
}

// dryPlace is [call.place] for where the party is to stand.
func (c *call) dryPlace(text string) atlas.Hex {
	hex := c.campaign.Land().Hex(c.place(text))
	if err := hex.CheckDry(); err != nil {
		c.args.refuse(refusalFrom(err).AsSecret())
	}
	return hex
}

// leadingPlace takes the place that the words begin with: a hex, "here", a name in quotes, or else the longest run of
// words that spells a name on the map, or else one word that begins one.
func (c *call) leadingPlace() hexmap.Coord {
	a := &c.args
	if len(a.words) > 1 && names.Same(a.words[0].text, "hex") {
		a.first()
	}
	if len(a.words) > 0 && !a.words[0].quoted && c.campaign.HasMap {
		a.words[0].text = strings.TrimRight(a.words[0].text, ":,")
		if _, isHex := c.parseHex(a.words[0].text); !isHex && !names.Same(a.words[0].text, "here") {
			return c.place(a.take(0, c.wordsOfName()))
		}
	}
	return c.place(a.first())
}

// wordsOfName is the most of the first words that spell a whole name on the map, or 1 if none do.
func (c *call) wordsOfName() int {
	const longestName = 10
	var texts []string
	most := 1
	for i, w := range c.args.words[:min(len(c.args.words), longestName)] {
		texts = append(texts, w.text)
		if c.wholeMap().HasName(strings.Join(texts, " ")) {
			most = i + 1
		}
	}
	return most
}

var wordJoiners = strings.NewReplacer(" ", "", "-", "", "_", "")

// direction reads "ne", "north-east" and the like.
func direction(text string) (hexmap.Direction, bool) {
	word := wordJoiners.Replace(names.Fold(text))
	i := slices.IndexFunc(rules.Values[hexmap.Direction](), func(d hexmap.Direction) bool {
		return word == d.String() || word == wordJoiners.Replace(d.Phrase())
	})
	return hexmap.Direction(max(0, i)), i >= 0
}

// withoutLeadIn drops the words that people put before a place, and any full stop after it.
func withoutLeadIn(text string) string {
	for _, lead := range []string{"to ", "towards ", "for ", "hex "} {
		if len(text) > len(lead) && strings.EqualFold(text[:len(lead)], lead) {
			text = text[len(lead):]
		}
	}
	return strings.TrimRight(text, ".!")
}

// heading reads a direction, or a place as the party knows it. It gives away nothing that the party has not seen.
func (c *call) heading(text string) (journey.Heading, error) {
	if c.world.Exploring == nil {
		return journey.Heading{}, journey.NotExploring()
	}
	text = withoutLeadIn(text)
	if d, isDirection := direction(text); isDirection {
		return journey.Along(d), nil
	}
	word := names.Fold(text)
	switch at, isHex := c.parseHex(text); {
	case isHex:
		return journey.Towards(at), nil
	case word == "":
		return journey.Heading{}, refusal.New("Which way? Give a direction, or a place that the party knows.")
	case word == "home" || word == "back":
		return c.turn.Home()
	case word == "here":
		return journey.Towards(c.world.Exploring.Hex), nil
	case slices.Contains([]string{"e", "east", "w", "west"}, word):
		side := word[:1]
		return journey.Heading{},
			refusal.New("A hex has no side due east or west. Choose one of these, or head for a hex.").
				Offer("N"+strings.ToUpper(side), action.Go("n"+side)).
				Offer("S"+strings.ToUpper(side), action.Go("s"+side)).
				Try(action.Go("n" + side))
	}
	return c.knownPlace(text)
}

// knownPlaces lists the places that an exploring party has seen or heard of, the nearest first.
func (c *call) knownPlaces() []journey.Place {
	here := c.world.Exploring.Hex
	var places []journey.Place
	for _, hex := range c.campaign.Land().KnownPlaces(here, atlas.Anywhere) {
		for _, name := range []string{hex.Name(), hex.Site.Name, hex.Label} {
			places = append(places, journey.Place{At: hex.At, Name: name})
		}
	}
	for _, rumour := range c.world.Rumours {
		places = append(places, journey.Place{At: rumour.At, Name: cmp.Or(rumour.Name, rumour.Text)})
	}
	slices.SortStableFunc(places, func(x, y journey.Place) int {
		return cmp.Or(here.Steps(x.At)-here.Steps(y.At), x.At.Compare(y.At))
	})
	return places
}

// knownPlace finds by its name a place that the party has seen or heard of.
func (c *call) knownPlace(text string) (journey.Heading, error) {
	places := c.knownPlaces()
	known := make([]string, len(places))
	for i, place := range places {
		known[i] = place.Name
	}
	found := matching(text, known)
	if bare, ok := strings.CutPrefix(names.Fold(text), "the "); ok && len(found) == 0 {
		found = matching(bare, known)
	}
	found = slices.CompactFunc(found, func(i, j int) bool { return places[i].At == places[j].At })
	switch len(found) {
	case 0:
		refused := refusal.New("The party knows of no place called %s.", phrase.Quote(text))
		if meant := nearest(text, known); meant != "" {
			refused = didYouMean(refused, text, meant)
		}
		return journey.Heading{}, refused.Try(action.Map)
	case 1:
		return journey.Towards(places[found[0]].At), nil
	}
	first, second := places[found[0]], places[found[1]]
	first.Name, second.Name = phrase.Clip(first.Name, 40), phrase.Clip(second.Name, 40)
	return journey.Heading{}, refusal.New("%s could be %s or %s. Give the hex.", phrase.Quote(text), first, second).
		Try(action.Go(first.At.String()))
}

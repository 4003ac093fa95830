package view

import "github.com/daymarch/daymarch/core/rules"

// scenery is the phrases that describe a terrain. The reports take each list in turn, day by day.
// The lists differ in length, so that the same pair of phrases seldom comes round.
type scenery struct {
	// kept and lost follow the guide's name.
	kept, lost []string
	// camp follows "Camp".
	camp []string
}

var sceneries = [...]scenery{
	rules.Road: {
		kept: []string{"kept to the road", "read the milestones", "took the right fork", "followed the cart ruts"},
		lost: []string{"took the wrong fork", "trusted a fallen signpost"},
		camp: []string{"on the verge", "beside a milestone", "in an old drovers' field"},
	},
	rules.Coast: {
		kept: []string{
			"followed the shoreline", "timed the tide",
			"found the cliff path", "led the way along the dunes",
		},
		lost: []string{"was cut off by the tide", "led the party on to a dead-end headland"},
		camp: []string{"above the tideline", "in the lee of the dunes", "by a driftwood fire"},
	},
	rules.Plains: {
		kept: []string{
			"held a line across the grass", "steered by a far hill",
			"followed a herd track", "kept the sun on one shoulder",
		},
		lost: []string{"drifted off course in the long grass", "mistook one skyline for another"},
		camp: []string{"under a wide sky", "in a fold of the grass", "by a lone thorn tree"},
	},
	rules.Forest: {
		kept: []string{
			"kept the trail through the forest", "found a deer path",
			"followed old blazes on the trunks", "led the way along a stream",
		},
		lost: []string{"lost the trail among the trees", "came round to the same oak twice"},
		camp: []string{"in a clearing", "under the pines", "among mossy roots"},
	},
	rules.Hills: {
		kept: []string{
			"kept to the ridge", "picked the right valley",
			"followed a sheep track", "steered from cairn to cairn",
		},
		lost: []string{"went down the wrong valley", "mistook one ridge for the next"},
		camp: []string{"below the ridge", "in a ruined sheepfold", "on a terrace of heather"},
	},
	rules.Jungle: {
		kept: []string{
			"cut a true line through the vines", "followed a brown river",
			"found a tapir's trail", "climbed a tree for a bearing",
		},
		lost: []string{"lost the sun under the canopy", "cut a long circle through the vines"},
		camp: []string{"in hammocks, off the ground", "between buttress roots", "on a sandbar"},
	},
	rules.Swamp: {
		kept: []string{
			"found firm ground", "sounded a way with a pole",
			"followed a sunken causeway", "led from tussock to tussock",
		},
		lost: []string{"ran out of firm ground", "followed a channel to nowhere"},
		camp: []string{"on the only dry hummock", "among dead willows", "on a mat of cut reeds"},
	},
	rules.Mountains: {
		kept: []string{
			"found the pass", "picked a line across the scree",
			"followed a goat track", "led up the switchbacks",
		},
		lost: []string{"climbed into a blind gully", "made for the wrong saddle"},
		camp: []string{"under an overhang", "on a ledge out of the wind", "beside a black tarn"},
	},
	rules.Underground: {
		kept: []string{
			"chose the right passage", "followed a breath of air",
			"read the old chalk marks", "kept to the sound of water",
		},
		lost: []string{"led into a dead end", "came back to the party's own footprints"},
		camp: []string{"in a dry side cave", "among the stalagmites", "by a still pool"},
	},
	rules.Arctic: {
		kept: []string{
			"held a line across the ice", "steered by the wind's ridges",
			"skirted the thin ice", "followed a caribou trail",
		},
		lost: []string{"lost the horizon in the glare", "was turned back by open water"},
		camp: []string{"behind a wall of snow blocks", "on the frozen shore", "under green lights"},
	},
	rules.Snow: {
		kept: []string{
			"broke a true trail through the drifts", "found the marker poles",
			"kept to the wind-scoured ground", "probed a way over the crust",
		},
		lost: []string{"lost the way in a whiteout", "crossed the party's own tracks"},
		camp: []string{"in a snow hole", "under laden firs", "behind a drift"},
	},
	rules.Desert: {
		kept: []string{
			"held a bearing over the dunes", "followed a dry riverbed",
			"found the caravan cairns", "kept to the hard pan",
		},
		lost: []string{"made for a mirage", "lost the way in blowing sand"},
		camp: []string{"in the lee of a dune", "among cooling rocks", "under hard, bright stars"},
	},
}

// lostAnywhere are ways to get lost on any ground, and noProgress ways to say that the day came to nothing.
var (
	lostAnywhere = []string{"misread the land", "was sure of a short cut", "led the party in a wide circle"}
	noProgress   = []string{"Lost, and no nearer", "Lost, with nothing to show for the day", "A day lost"}
)

// placeName names a terrain as a place: "Mountains ahead."
func placeName(t rules.Terrain) string {
	return rules.EnumName(t, "a road", "the coast", "plains", "forest", "hills", "jungle", "swamp",
		"mountains", "caves", "ice", "deep snow", "desert")
}

var weatherLines = [...][]string{
	rules.NoWeather: {""},
	rules.Clear:     {"Clear skies.", "A fine day."},
	rules.Rain:      {"Steady rain.", "Rain from dawn."},
	rules.Mist:      {"Mist lay low.", "A thin mist all day."},
	rules.Fog:       {"Thick fog.", "Fog, and nothing to be seen."},
	rules.Snowfall:  {"Heavy snow.", "Snow fell all day."},
	rules.Chill:     {"Bitter cold.", "A freezing wind."},
	rules.Heat:      {"Fierce heat.", "The heat never let up."},
}

// onDay picks a day's phrase from a list.
func onDay(day int, phrases []string) string { return phrases[day%len(phrases)] }

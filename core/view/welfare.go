package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/rules"
)

// helping is what those who had one share of food, or of water, are said to have done.
type helping struct {
	share     rules.Share
	predicate string
}

// shares says who had what. The last to be named, if they are many and all who are left, are "the rest".
func (r dayReport) shares(of func(*rules.Fate) rules.Share, helpings ...helping) string {
	var told []string
	var named rules.Set[rules.Share]
	for _, h := range helpings {
		had := func(f *rules.Fate) bool { return of(f) == h.share && !f.Died() }
		sentence, these, others := r.did(h.predicate, had), 0, 0
		for i := range r.camp.Fates {
			if f := &r.camp.Fates[i]; had(f) {
				these++
			} else if !f.Died() && !named.Has(of(f)) {
				others++
			}
		}
		if len(told) > 0 && these > 2 && others == 0 {
			sentence = "The rest " + h.predicate + "."
		}
		if named = named.With(h.share); these > 0 {
			told = append(told, sentence)
		}
	}
	return strings.Join(told, " ")
}

func (r dayReport) meals() string {
	camp := r.camp
	food, water := func(f *rules.Fate) rules.Share { return f.Food }, func(f *rules.Fate) rules.Share { return f.Water }
	provided := helping{rules.Provided, either(camp.InTown, "ate and slept under a roof", "had food provided")}
	hungry := helping{rules.NoShare, "went hungry"}
	if r.hexes() {
		ration := helping{rules.FullShare, "ate a ration (" + either(camp.Food > 0, number(camp.Food.Float()), "none") + " left)"}
		return r.shares(food, helping{rules.Foraged, "foraged"}, provided, ration, hungry)
	}
	return joined(" ",
		r.did("gathered "+r.stores(camp.FoundFood, camp.FoundWater), func(f *rules.Fate) bool { return f.Gathered }),
		r.shares(food, provided, helping{rules.HalfShare, "ate half a ration"}, hungry),
		r.shares(water, helping{rules.HalfShare, "had half their water"}, helping{rules.NoShare, "had no water"}),
		"Stores: "+r.stores(camp.Food, camp.Water)+".")
}

// wear tells of exhaustion, with those who suffered from the same causes in one sentence.
func (r dayReport) wear() string {
	var told []string
	var seen []rules.Set[rules.Strain]
	for _, fate := range r.camp.Fates {
		if fate.Strains == 0 || slices.Contains(seen, fate.Strains) {
			continue
		}
		seen = append(seen, fate.Strains)
		causes := title(listed(spelled(fate.Strains)))
		worn := r.levels(func(f *rules.Fate) bool { return f.Strains == fate.Strains && f.Exhaustion > 0 && !f.Died() })
		mended := r.those(func(f *rules.Fate) bool { return f.Strains == fate.Strains && f.Exhaustion == 0 })
		told = append(told, when(worn != "", causes+" wore down "+worn+"."), when(mended != "", causes+" tired "+mended+", who slept it off."))
	}
	better := r.levels(func(f *rules.Fate) bool { return f.Strains == 0 && f.SleptOff && f.Exhaustion > 0 })
	return joined(" ", append(told,
		r.did("slept off their exhaustion", func(f *rules.Fate) bool { return f.Strains == 0 && f.SleptOff && f.Exhaustion == 0 }),
		when(better != "", "Sleep took a level off "+better+"."),
		when(!r.camp.Rested && *cmp.Or(r.day.Resting, &r.Settings.Resting) != rules.Haven, "Nobody had a long rest."))...)
}

// levels names characters with their exhaustion, the worst first: "Mira (exhaustion 3), Kael and Tam (1)".
func (r dayReport) levels(is func(*rules.Fate) bool) string {
	var groups []string
	for level := rules.NoSpeed; level > 0; level-- {
		if who := r.those(func(f *rules.Fate) bool { return f.Exhaustion == level && is(f) }); who != "" {
			groups = append(groups, who+" ("+when(len(groups) == 0, "exhaustion ")+strconv.Itoa(level)+")")
		}
	}
	return strings.Join(groups, ", ")
}

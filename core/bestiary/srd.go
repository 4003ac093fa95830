package bestiary

// This work includes material taken from the System Reference Document 5.1
// (“SRD 5.1”) by Wizards of the Coast LLC and available at
// https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is
// licensed under the Creative Commons Attribution 4.0 International License
// available at https://creativecommons.org/licenses/by/4.0/legalcode.

import (
	_ "embed" // for the list of monsters
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/rules"
)

// srdRows has a row for each monster. A lycanthrope's figures are those of its hybrid form.
//
//go:embed srd.tsv
var srdRows string

type monster struct {
	name   string
	senses rules.Senses
}

func srdMonsters() []*monster {
	var all []*monster
	for _, cells := range dataRows(srdRows) {
		perception, _ := strconv.Atoi(cells[1])
		stealth, _ := strconv.Atoi(cells[2])
		dexterity, _ := strconv.Atoi(cells[4])
		senses := rules.Senses{
			Perception: perception, Stealth: stealth, Initiative: dexterity, Darkvision: cells[3] == "yes",
		}
		all = append(all, &monster{cells[0], senses})
	}
	return all
}

// otherNames are names that wandering tables use for SRD monsters, but the SRD does not.
var otherNames = map[string][]string{
	"Animated Armor":      {"animated armour"},
	"Brown Bear":          {"bear", "grizzly"},
	"Deep Gnome":          {"svirfneblin"},
	"Djinni":              {"djinn"},
	"Drow":                {"dark elf"},
	"Efreeti":             {"efreet"},
	"Gray Ooze":           {"grey ooze"},
	"Griffon":             {"griffin", "gryphon"},
	"Hell Hound":          {"hellhound"},
	"Lizardfolk":          {"lizardman", "lizard man", "lizard folk"},
	"Merfolk":             {"merman", "mermaid"},
	"Owlbear":             {"owl bear"},
	"Plesiosaurus":        {"plesiosaur"},
	"Rhinoceros":          {"rhino"},
	"Saber-Toothed Tiger": {"sabre toothed tiger", "sabre tooth tiger", "saber tooth tiger"},
	"Specter":             {"spectre"},
	"Succubus":            {"incubus"},
	"Tyrannosaurus Rex":   {"tyrannosaurus", "t rex"},
	"Warhorse":            {"war horse"},
	"Will-o'-Wisp":        {"will o the wisp"},
}

// names lists every name of a monster, without plurals or inversions.
func (m *monster) names() []string {
	names := append([]string{m.name}, otherNames[m.name]...)
	if dragon, ok := strings.CutPrefix(m.name, "Adult "); ok {
		names = append(names, dragon) // a dragon of no stated age
	}
	if kind, ok := strings.CutPrefix(m.name, "Swarm of "); ok {
		names = append(names, strings.TrimSuffix(kind, "s")+" swarm")
	}
	if dragon, ok := strings.CutSuffix(m.name, " Dragon Wyrmling"); ok {
		names = append(names, dragon+" wyrmling")
	}
	return names
}

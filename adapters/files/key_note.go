package files

import (
	"regexp"
	"strings"
	"unicode"
)

// hexStyle is how a note begins a hex. Within one hex, a line in a weaker style is text, even if it begins with a hex.
type hexStyle uint8

const (
	lineStyle hexStyle = iota
	itemStyle
	boldStyle
	headingStyle
)

// noteSection is the part of a note about one hex.
type noteSection struct {
	entry *keyEntry
	style hexStyle
	// start is the block that began it.
	start markdownBlock
	// hasTerrainLine is set once a line has given the terrain, which counts over one in the title.
	hasTerrainLine bool
}

// holds reports whether a block can be part of the section.
func (s *noteSection) holds(b markdownBlock) bool {
	switch {
	case s.style == headingStyle:
		return b.kind != headingBlock || b.level > s.start.level
	case b.kind == headingBlock:
		return false
	case s.start.kind == itemBlock:
		return b.level > s.start.level || b.level == s.start.level && b.kind != itemBlock
	}
	return true
}

// readNote reads Markdown with a heading, a bold line or a list item for each hex, or with tables of hexes.
func (k *keyReader) readNote(content string) error {
	blocks, err := markdownBlocks(content)
	if err != nil {
		return err
	}
	var section *noteSection
	for _, b := range blocks {
		next := k.startSection(b, section)
		if section != nil && (next != nil || !section.holds(b)) {
			if err := k.add(section.entry); err != nil {
				return err
			}
			section = nil
		}
		switch {
		case next != nil:
			section = next
		case section != nil:
			k.readSectionBlock(section, b)
		default:
			if err := k.readLooseBlock(b); err != nil {
				return err
			}
		}
	}
	if section != nil {
		err = k.add(section.entry)
	}
	k.settleTerrainTitles()
	return err
}

// settleTerrainTitles takes titles such as "Volcano" for names, unless most of the note's hexes have a terrain.
func (k *keyReader) settleTerrainTitles() {
	withTerrain := 0
	for _, e := range k.entries {
		if e.terrain != "" {
			withTerrain++
		}
	}
	for _, e := range k.entries {
		if 2*withTerrain <= len(k.entries) && e.name == "" && e.terrainTitle != "" {
			e.name, e.terrain = e.terrainTitle, ""
		}
	}
}

// readLooseBlock reads a block that is under no hex.
func (k *keyReader) readLooseBlock(b markdownBlock) error {
	if _, ok := findKeySheet(b.rows); ok {
		return k.readSheet(b.rows)
	}
	if !strings.ContainsFunc(plainText(b.text), isWordRune) {
		return nil
	}
	if b.kind != headingBlock {
		k.notes.underNoHex.addText(b.number, b.text)
	} else if mayNameHex.MatchString(b.start()) {
		k.notes.notHexes.addText(b.number, b.text)
	}
	return nil
}

var (
	// mayBeginWithHex spares most lines the cost of being parsed.
	mayBeginWithHex = regexp.MustCompile(`^[^\pL\d]{0,12}(?:<\w+>)?(?i:hex[^\pL\d]{0,8})?\d`)
	// mayNameHex matches a heading that was probably meant to begin a hex.
	mayNameHex = regexp.MustCompile(`(?i)\d{3}|\b(?:hex \w*|[a-z])\d`)
	// hexAfterName matches "Owl Wood (0304)" and "Owl Wood - Hex 0304".
	hexAfterName = regexp.MustCompile(`(?i)[(\[](?:hex )?[\d., ]{4,9}[)\]]|[-–—,:] *(?:hex [\d., ]+|\d{4})\x00?$`)
)

// startSection returns the section that a block begins, or nil if it begins none.
func (k *keyReader) startSection(b markdownBlock, open *noteSection) *noteSection {
	raw, style, kind := b.text, lineStyle, proseTitle
	if len(b.itemNumber) >= len("0304. ") {
		raw = b.itemNumber + raw
	}
	switch {
	case b.kind == headingBlock:
		style, kind = headingStyle, headingTitle
	case b.kind == tableBlock || b.kind == literalBlock || !mayBeginWithHex.MatchString(raw):
		return nil
	case b.kind == itemBlock:
		style = itemStyle
	case strings.HasPrefix(raw, "**") || strings.HasPrefix(raw, "__"):
		style = boldStyle
	}
	isInside := open != nil && open.holds(b)
	if isInside && style != headingStyle && (style < open.style || open.start.kind == itemBlock) {
		return nil
	}
	hex, title, ok := cutTitleHex(titleText(raw), style)
	if !ok {
		return nil
	}
	section := &noteSection{entry: &keyEntry{at: hex.at}, style: style, start: b}
	k.readTitle(section.entry, title, kind)
	return section
}

// cutTitleHex takes the hex out of a title. It reports false for other numbers, such as "300 gp" or "1.2 Rules".
func cutTitleHex(title string, style hexStyle) (hex keyHex, rest string, ok bool) {
	title = strings.TrimLeftFunc(title, func(r rune) bool { return !isWordRune(r) && !strings.ContainsRune("-([", r) })
	hex, rest, ok = cutKeyHex(title)
	if !ok && style == headingStyle {
		if at := hexAfterName.FindStringIndex(title); at != nil {
			hex, _, ok = cutKeyHex(strings.TrimLeft(title[at[0]:at[1]], mapDashes+",:([ "))
			rest = title[:at[0]] + " — " + title[at[1]:]
		}
	}
	if !ok || hex.named {
		return hex, rest, ok
	}
	word, _ := cutMapWord(strings.TrimSpace(rest))
	_, isMapWord := lookUpMapWord(strings.TrimRight(word, ".:"))
	goesOn := beginsWith(word, unicode.IsLower) && !isMapWord && word != "hidden" && !strings.Contains(word, "=")
	isSure := style != lineStyle && strings.HasPrefix(hex.column, "0") || style >= boldStyle && word != "years"
	isOutline := hex.separator == "." && len(hex.column) == 1 && len(hex.row) == 1
	return hex, rest, !hex.couldBeRolls() && !isOutline && (isSure || !goesOn)
}

// readSectionBlock adds a block to the hex that it is under.
func (k *keyReader) readSectionBlock(s *noteSection, b markdownBlock) {
	switch {
	case b.kind == tableBlock:
		for _, r := range b.rows {
			if len(r.cells) != 2 || !k.readLabelled(s, r.cell(0)+": "+r.cell(1)) {
				s.entry.addText(strings.Join(r.cells, ", ") + ";")
			}
		}
	case b.kind == headingBlock:
		s.entry.addAside(strings.TrimRight(b.text, ":") + ":")
	case b.kind == literalBlock:
		s.entry.addText(b.text)
	case !toolLine.MatchString(b.start()):
		k.readSectionLine(s, b.itemNumber+b.text)
	}
}

// fieldBreak parts the fields of "Terrain: forest | Hidden: 15".
var fieldBreak = regexp.MustCompile(` [|·•] `)

func (k *keyReader) readSectionLine(s *noteSection, line string) {
	for _, part := range fieldBreak.Split(line, maxColumns) {
		if k.readLabelled(s, part) {
			continue
		}
		// A line may hold marks alone.
		if len(part) < 100 && !strings.Contains(part, ":") {
			part = k.cutOptions(s.entry, part)
			if k.readMarks(s.entry, strings.Trim(part, " *_`()[].#")) {
				continue
			}
		}
		s.entry.addText(part)
	}
}

// dropTitleTerrain makes way for a line that gives the terrain. A title such as "Volcano" was then a name, unless the
// line says the same.
func (s *noteSection) dropTitleTerrain(value string) {
	if s.hasTerrainLine {
		return
	}
	e := s.entry
	if e.name == "" && !strings.Contains(strings.ToLower(value), e.terrain) {
		e.name = e.terrainTitle
	}
	e.terrain, e.terrainTitle, s.hasTerrainLine = "", "", true
}

// readLabelled reads a line such as "**Terrain:** forest", and reports false for any that is only text.
func (k *keyReader) readLabelled(s *noteSection, line string) bool {
	label, value, ok := strings.Cut(line, ":")
	if !ok {
		return false
	}
	label = strings.Trim(label, "*_ ")
	field := fieldOf(label)
	switch field {
	case terrainField:
		s.dropTitleTerrain(value)
	case nameField, kindField, townField, hiddenField, secretField, visibleField, sceneField:
	default:
		return false
	}
	// A DC under a hex is more often for a trap or a climb than for finding the site.
	if strings.EqualFold(label, "dc") {
		return false
	}
	value = strings.TrimLeft(value, ":")
	if rest := strings.TrimLeft(value, "*_"); rest == "" || rest[0] == ' ' {
		value = rest
	}
	k.setField(s.entry, field, label, strings.TrimSpace(value))
	return true
}

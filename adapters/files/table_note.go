package files

import (
	"slices"
	"strings"
)

// notePart is a table or a list in a note.
type notePart struct {
	reader *tableReader
	// A table has rows, and a list has lines.
	rows  []gridRecord
	lines []tableLine
	// inItems is set if the lines are Markdown's items, and inHeadings if they are headings such as "3. Wolves".
	inItems, inHeadings bool
	// nextRoll would follow on from the last row. It is 0 if that has no roll.
	nextRoll int
}

// noteReader finds the tables and lists in a Markdown note.
type noteReader struct {
	// headings are those over the place that has been reached.
	headings []markdownBlock
	// section is the blocks since the last heading or table, with each item's nested lines joined to it.
	section []markdownBlock
	// numbered is the run of numbered headings that is open, and numberedLevel is their level.
	numbered      *notePart
	numberedLevel int
	parts         []*notePart
	// sections counts the stretches of text under headings.
	sections int
}

// noteTables returns the tables in a note. It reports false for a file that is one plain list or grid.
func noteTables(content string) (found []*tableReader, isNote bool, err error) {
	blocks, err := markdownBlocks(content)
	if err != nil {
		return nil, false, err
	}
	var n noteReader
	for _, b := range blocks {
		n.add(b)
		if len(n.parts) > maxFileTables {
			return nil, false, errTooManyTables
		}
	}
	n.endSection()
	n.endNumberedHeadings()
	isLong := n.sections > 2
	switch {
	case len(n.parts) == 0 && isLong:
		return nil, true, errNoTable
	case len(n.parts) == 0, len(n.parts) == 1 && n.parts[0].rows == nil && n.sections == 0:
		return nil, false, nil
	}
	for _, part := range n.parts {
		part.reader.inLongNote = isLong
		found = append(found, part.read()...)
		if len(found) > maxFileTables {
			return nil, false, errTooManyTables
		}
	}
	return found, true, nil
}

func (p *notePart) read() []*tableReader {
	t := p.reader
	if p.rows != nil {
		return t.readCells(p.rows)
	}
	var found []*tableReader
	if p.inItems || p.inHeadings {
		found = t.only(t.readList(p.lines))
	} else {
		found = t.readLines(p.lines)
	}
	for _, t := range found {
		t.doubtful = t.doubtful || !t.seemsRolled()
	}
	if p.inHeadings {
		t.note("Each numbered heading is an entry, and what is under it is left out")
		t.doubtful = t.doubtful || len(t.namedDice) == 0 && !encountersHeading.MatchString(t.heading())
	}
	return found
}

// lastPart returns the latest table or list, or an empty one.
func (n *noteReader) lastPart() *notePart {
	if len(n.parts) == 0 {
		return &notePart{}
	}
	return n.parts[len(n.parts)-1]
}

func (n *noteReader) add(b markdownBlock) {
	last := len(n.section) - 1
	switch {
	case b.kind == tableBlock:
		n.addTable(b)
	case b.kind == headingBlock && b.underlined && mayBeRow(b.text):
		for i, line := range strings.Split(b.text, "\n") { // A rule under some rows does not make a heading of them.
			n.add(markdownBlock{tableLine: tableLine{b.number + i, strings.TrimSpace(line)}})
		}
	case b.kind == headingBlock:
		n.endSection()
		n.addHeading(b)
	case isRule(b.text) || toolLine.MatchString(b.start()):
	case last < 0 && n.lastPart().goesOnWith(b, n.headings): // A blank line has cut a table in two.
		n.lastPart().addRows(splitRecords([]tableLine{b.tableLine}, "|"))
	case last >= 0 && (b.level > 1 || b.level == 1 && b.kind != itemBlock && !isNumbered(b)):
		n.section[last].text = joinText(n.section[last].text, " ", b.text)
	default:
		n.section = append(n.section, b)
	}
}

// goesOnWith reports whether a line is a row of the table, with no heading between them.
func (p *notePart) goesOnWith(b markdownBlock, headings []markdownBlock) bool {
	isRow := strings.HasPrefix(b.text, "|") || strings.Contains(b.text, "|") && isNumbered(b)
	return p.rows != nil && b.kind == textBlock && isRow &&
		(len(headings) == 0 || headings[len(headings)-1].number < p.rows[0].line)
}

func (p *notePart) addRows(rows []gridRecord) {
	for _, row := range rows {
		if len(row.cells) == 1 && toolLine.MatchString(row.cell(0)) || isRule(strings.Join(row.cells, "")) {
			continue
		}
		p.rows = append(p.rows, row)
		if r, ok := row.rolls(0); ok {
			p.nextRoll = r.high + 1
		}
	}
}

// addTable adds a table, which is the rest of the last one if its rolls follow on, as after the end of a page.
func (n *noteReader) addTable(b markdownBlock) {
	part := &notePart{reader: n.newReader(n.section, b.number)}
	n.endSection()
	last := n.lastPart()
	for i, row := range b.rows[:min(len(b.rows), 2)] {
		r, ok := row.rolls(0)
		if ok && last.rows != nil && r.low == last.nextRoll && r.low > 2 {
			last.addRows(b.rows[i:])
			return
		} else if ok {
			break
		}
	}
	part.addRows(b.rows)
	if part.rows != nil {
		n.parts = append(n.parts, part)
	}
}

func mayBeRow(text string) bool {
	return strings.ContainsAny(text, "\n\t|") || beginsWith(text, isDigit)
}

func (n *noteReader) addHeading(b markdownBlock) {
	n.headings = slices.DeleteFunc(n.headings, func(h markdownBlock) bool { return h.level >= b.level })
	line := tableLine{b.number, plainText(b.start())}
	number, isNumbered := leadingNumber(line)
	if b.level < n.numberedLevel || b.level == n.numberedLevel && (!isNumbered || number.low <= 1) {
		n.endNumberedHeadings()
	}
	if isNumbered && n.numbered == nil {
		n.numberedLevel, n.numbered = b.level, &notePart{reader: n.newReader(nil, b.number), inHeadings: true}
	}
	if isNumbered && b.level == n.numberedLevel {
		n.numbered.lines = append(n.numbered.lines, line)
	}
	b.text = headingText(b.text)
	n.headings = append(n.headings, b)
}

func (n *noteReader) endNumberedHeadings() {
	if n.numbered != nil && len(n.numbered.lines) > 2 {
		n.parts = append(n.parts, n.numbered)
	}
	n.numbered, n.numberedLevel = nil, 0
}

// newReader returns a reader for a table that begins at a line, after some blocks of its section.
func (n *noteReader) newReader(before []markdownBlock, line int) *tableReader {
	t := &tableReader{unit: "line"}
	for _, h := range n.headings {
		t.headings = append(t.headings, h.text)
	}
	if last := len(before) - 1; last >= 0 && before[last].level == 0 && !isNumbered(before[last]) {
		t.addNamedDice(before[last].text)
		if caption := headingText(before[last].text); isCaption(before[last].text) && caption != t.heading() &&
			line-before[last].number <= 4 {
			t.headings = append(t.headings, caption)
		}
	}
	t.title = t.heading()
	t.addNamedDice(t.title)
	return t
}

// isCaption reports whether a line is a name for what follows, and not a sentence about it.
func isCaption(raw string) bool {
	const mostWords = 6
	text := plainText(raw[:min(len(raw), 300)])
	isBold := strings.HasPrefix(raw, "**") && strings.HasSuffix(strings.TrimRight(raw, ":"), "**") &&
		!strings.HasSuffix(text, ".")
	isShort := len(strings.Fields(text)) <= mostWords && !strings.ContainsAny(strings.TrimRight(text, ":"), ".:!?,")
	return strings.ContainsFunc(text, isWordRune) && (isBold || isShort || strings.HasPrefix(raw, "[!"))
}

func isBullet(b markdownBlock) bool { return b.kind == itemBlock && b.itemNumber == "" }

func rowNumber(b markdownBlock) (numberedLine, bool) {
	return leadingNumber(tableLine{b.number, strings.TrimLeft(b.itemNumber+b.text, "| ")})
}

func isNumbered(b markdownBlock) bool {
	_, ok := rowNumber(b)
	return ok && !isBullet(b)
}

// endSection reads the lists among the blocks since the last heading or table.
func (n *noteReader) endSection() {
	blocks := n.section
	n.section = nil
	if len(n.headings) > 0 && len(blocks) > 0 {
		n.sections++
	}
	for done, at := 0, 0; at < len(blocks) && len(n.parts) <= maxFileTables; {
		start, end, rows := at, at+1, 0
		switch {
		case isBullet(blocks[at]):
			for end < len(blocks) && isBullet(blocks[end]) {
				end++
			}
			rows = end - start
		case isNumbered(blocks[at]):
			end, rows = numberedEnd(blocks, at)
			start = paragraphStart(blocks, done, at)
		case len(n.headings) > 0 && at == 0 && isBareList(blocks):
			end, rows = len(blocks), len(blocks)
		}
		first, _ := rowNumber(blocks[at])
		if last := n.lastPart(); rows > 0 && last.lines != nil && first.low > 2 && first.low == last.nextRoll {
			last.addLines(blocks[at:end]) // The list goes on under a subheading.
			done = end
		} else if rows > 1 {
			part := &notePart{reader: n.newReader(blocks[done:start], blocks[start].number)}
			part.inItems = blocks[start].kind == itemBlock
			part.addLines(blocks[start:end])
			n.parts, done = append(n.parts, part), end
		}
		at = end
	}
}

// isBareList reports whether a section is only short lines, one after another.
func isBareList(blocks []markdownBlock) bool {
	const longest = 100
	return blocks[len(blocks)-1].number-blocks[0].number < len(blocks) &&
		!slices.ContainsFunc(blocks, func(b markdownBlock) bool { return b.kind != textBlock || len(b.text) > longest })
}

// paragraphStart returns where the lines begin that lead without a gap to a row. A single one may be a caption.
func paragraphStart(blocks []markdownBlock, least, row int) int {
	start := row
	for blocks[row].kind != itemBlock && start > least && blocks[start-1].number >= blocks[start].number-2 &&
		(blocks[start-1].number == blocks[start].number-1 || strings.ContainsAny(blocks[start-1].text, "|\t")) {
		start--
	}
	first, _ := rowNumber(blocks[row])
	if start == row-1 && first.low == 1 && !strings.ContainsAny(blocks[start].text, "|\t") {
		return row
	}
	return start
}

// numberedEnd returns where a numbered list ends, and how many of its lines have numbers. Another list begins where
// the numbers begin again after a gap.
func numberedEnd(blocks []markdownBlock, start int) (end, rows int) {
	first, _ := rowNumber(blocks[start])
	last := first
	end, rows = start+1, 1
	for i := end; i < len(blocks); i++ {
		b := blocks[i]
		adjoins := i == end && b.number == blocks[i-1].number+1
		number, _ := rowNumber(b)
		switch {
		case !isNumbered(b):
			if adjoins && b.level == 0 && blocks[i-1].level == 0 {
				end++
			}
		case !adjoins && number.low <= max(first.low, 1) && (last.high > first.low || i > end):
			return end, rows
		default:
			end, rows, last = i+1, rows+1, number
		}
	}
	return end, rows
}

func (p *notePart) addLines(blocks []markdownBlock) {
	for _, b := range blocks {
		line := tableLine{b.number, b.itemNumber + b.text}
		if isBullet(b) {
			line.text = "- " + b.text
		}
		p.lines = append(p.lines, line)
		if number, ok := rowNumber(b); ok {
			p.nextRoll = number.high + 1
		}
	}
}

// seemsRolled reports whether a list's numbers are more likely rolls than the steps of a procedure.
func (t *tableReader) seemsRolled() bool {
	if len(t.rows) < 2 {
		return false
	}
	first, last := t.rows[0], t.rows[len(t.rows)-1]
	hasRange := slices.ContainsFunc(t.rows, func(row tableRow) bool { return !row.single() })
	if first.low > 4 && first.low != 11 {
		return false
	}
	fitsDie := slices.Contains(usualSides, last.high) && last.high > 4
	return hasRange || len(t.rows) > 12 || fitsDie && !t.inLongNote ||
		len(t.rows) == last.high && last.high > 3 && t.namesCreatures() ||
		len(t.namedDice) > 0 && t.namedDice[0].Max() == last.high ||
		encountersHeading.MatchString(t.heading()) || isTerrain(t.heading())
}

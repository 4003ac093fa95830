package files

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markdownBlock is a heading, a table, or one line of any other block. Its text and cells keep their inline marks,
// which plainText takes out.
type markdownBlock struct {
	tableLine
	kind blockKind
	// level is a heading's level, or else the number of lists that the block is in.
	level int
	// itemNumber is what a numbered list's item begins with, as typed.
	itemNumber string
	// underlined is set for a heading that is marked by a rule under it.
	underlined bool
	rows       []gridRecord
}

type blockKind uint8

const (
	textBlock blockKind = iota
	headingBlock
	// itemBlock is the first line of a list's item.
	itemBlock
	// literalBlock is a line of code or of a comment.
	literalBlock
	tableBlock
)

// maxIndent is the most bytes of indents, bullets and quote marks before a line's text. The parser's work for each
// line grows with their depth.
const maxIndent = 100

// maxListMarks bounds the bullets, numbers and quote marks of a whole note, since the parser keeps a node for each.
const maxListMarks = 500_000

// markdownBlocks returns the blocks of a Markdown note in order.
func markdownBlocks(content string) ([]markdownBlock, error) {
	if countMarks(content) > maxFileMarks {
		return nil, errTooMuchMarkup
	}
	content = normalize(blankFrontMatter(content))
	r := markdownReader{source: []byte(content)}
	start, allDepths := 0, 0
	for line := range strings.Lines(content) {
		r.lineStarts = append(r.lineStarts, start)
		start += len(line)
		marks := line[:len(line)-len(strings.TrimLeft(line, " \t>-+*.)0123456789"))]
		depth := strings.Count(marks, ">") + len(strings.Fields(marks))
		allDepths += depth
		if allDepths > maxListMarks {
			return nil, errTooMuchMarkup
		}
		if len(marks) > maxIndent && depth > maxIndent/4 {
			return nil, fmt.Errorf("Line %d has lists or quotations nested too deep to read.", len(r.lineStarts))
		}
	}
	tables := &boundedTables{ParagraphTransformer: extension.NewTableParagraphTransformer()}
	blockParsers := parser.DefaultBlockParsers()
	for i, p := range blockParsers {
		if p.Value == parser.NewHTMLBlockParser() {
			blockParsers[i].Value = commentParser{parser.NewHTMLBlockParser()}
		}
	}
	document := parser.NewParser(parser.WithBlockParsers(blockParsers...),
		parser.WithParagraphTransformers(util.Prioritized(tables, 0))).Parse(text.NewReader(r.source))
	if tables.cells > maxCells {
		return nil, errors.New("That has too many cells for a Markdown table: the limit is 400,000. Save it as CSV.")
	}
	r.addChildren(document, 0)
	return r.blocks, nil
}

// commentParser takes only comments as blocks of HTML, since any other tag would swallow a heading on the next line.
type commentParser struct{ parser.BlockParser }

func (p commentParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if line, _ := reader.PeekLine(); !bytes.HasPrefix(bytes.TrimSpace(line), []byte("<!--")) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// boundedTables stops making tables past maxCells. The parser pads every row to the header's width, so a small file
// could otherwise fill the memory.
type boundedTables struct {
	parser.ParagraphTransformer
	cells int
}

func (t *boundedTables) Transform(node *ast.Paragraph, reader text.Reader, pc parser.Context) {
	width := 0
	for i := range node.Lines().Len() {
		segment := node.Lines().At(i)
		if line := bytes.Trim(segment.Value(reader.Source()), " \t\n|"); len(bytes.Trim(line, " \t|:-")) == 0 {
			width = max(width, 1+bytes.Count(line, []byte("|")))
		}
	}
	t.cells += width * max(node.Lines().Len()-2, 1)
	if t.cells <= maxCells {
		t.ParagraphTransformer.Transform(node, reader, pc)
	}
}

type markdownReader struct {
	source     []byte
	lineStarts []int
	blocks     []markdownBlock
}

// lineAt returns the number of the line that holds a byte of the source.
func (r *markdownReader) lineAt(offset int) int {
	line, _ := slices.BinarySearch(r.lineStarts, offset+1)
	return line
}

func (r *markdownReader) addChildren(parent ast.Node, depth int) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Heading:
			title := tableLine{r.lineAt(node.Pos()), string(node.Lines().Value(r.source))}
			r.blocks = append(r.blocks, markdownBlock{tableLine: title, kind: headingBlock, level: node.Level,
				underlined: !bytes.HasPrefix(r.source[max(0, node.Pos()):], []byte("#"))})
		case *ast.Paragraph, *ast.TextBlock:
			r.addLines(node, textBlock, depth)
		case *ast.CodeBlock, *ast.FencedCodeBlock, *ast.HTMLBlock:
			r.addLines(node, literalBlock, depth)
		case *tableast.Table:
			r.addTable(node, depth)
		case *ast.List:
			r.addChildren(node, depth+1)
		default:
			r.addChildren(node, depth)
		}
	}
}

var itemNumber = regexp.MustCompile(`\d+[.)]\s+$`)

func (r *markdownReader) addLines(node ast.Node, kind blockKind, depth int) {
	segments := node.Lines().Sliced(0, node.Lines().Len())
	if comment, ok := node.(*ast.HTMLBlock); ok && comment.HasClosure() {
		segments = append(segments, comment.ClosureLine)
	}
	for i, segment := range segments {
		line := tableLine{r.lineAt(segment.Start), strings.TrimSpace(string(segment.Value(r.source)))}
		line.text = strings.TrimSuffix(line.text, `\`)
		block := markdownBlock{tableLine: line, kind: kind, level: depth}
		if i == 0 && kind == textBlock && node.PreviousSibling() == nil && node.Parent().Kind() == ast.KindListItem {
			block.kind = itemBlock
			block.itemNumber = string(itemNumber.Find(r.source[r.lineStarts[line.number-1]:segment.Start]))
		}
		if line.text != "" {
			r.blocks = append(r.blocks, block)
		}
	}
}

func (r *markdownReader) addTable(table *tableast.Table, depth int) {
	block := markdownBlock{kind: tableBlock, level: depth}
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		cells, end := make([]string, 0, row.ChildCount()), 0
		for cell := row.FirstChild(); cell != nil && cell.Lines().Len() > 0; cell = cell.NextSibling() {
			segment := cell.Lines().At(0)
			cells, end = append(cells, string(segment.Value(r.source))), segment.Stop
		}
		if len(cells) == 0 {
			continue
		}
		// The parser drops the cells that a row has beyond its header.
		beyond, _, _ := bytes.Cut(r.source[end:], []byte("\n"))
		record := newRecord(r.lineAt(end-1), append(cells, string(bytes.Trim(beyond, " \t|"))))
		if len(record.cells) > 0 {
			block.rows = append(block.rows, record)
		}
	}
	if len(block.rows) > 0 {
		block.tableLine = tableLine{block.rows[0].line, strings.Join(block.rows[0].cells, " | ")}
		r.blocks = append(r.blocks, block)
	}
}

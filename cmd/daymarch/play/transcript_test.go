package play_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/command"
)

var update = flag.Bool("update", false, "rewrite the transcripts and the manual's examples from what the bot says")

// replay plays the lines of a transcript, which begin with "> ", and returns it
// with the bot's answers as they are now. Comments are kept.
func replay(g *playtest.Group, transcript string) string {
	var out bytes.Buffer
	for line := range strings.Lines(transcript) {
		if strings.HasPrefix(line, "#") {
			out.WriteString(line)
		} else if said, ok := strings.CutPrefix(line, "> "); ok {
			out.WriteString(line)
			g.Try(strings.TrimSpace(said))
			for _, shown := range g.Seen {
				if shown.Path != "" {
					shown.Path = shown.File.Name
				}
				out.WriteString(console.Printer{}.Print(shown))
			}
		}
	}
	return strings.TrimRight(out.String(), "\n") + "\n"
}

// golden checks that a file is what it would be if it were written again.
func golden(t *testing.T, path string, rewrite func(string) string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	fresh := rewrite(string(text))
	if *update {
		err = os.WriteFile(path, []byte(fresh), 0o600)
	} else if diff := cmp.Diff(string(text), fresh); diff != "" {
		t.Errorf("%s is out of date; if the change is meant, run this test with -update:\n%s", path, diff)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func eachFile(t *testing.T, test func(t *testing.T, path string), patterns ...string) {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatal("nothing matches", pattern)
		}
		for _, path := range paths {
			t.Run(filepath.Base(path), func(t *testing.T) { test(t, path) })
		}
	}
}

func TestTranscripts(t *testing.T) {
	eachFile(t, func(t *testing.T, path string) {
		golden(t, path, func(transcript string) string { return replay(playtest.New(t), transcript) })
	}, "testdata/*.txt")
}

// example is a transcript in the manual. Each is played from the start of the demo.
var example = regexp.MustCompile("(?s)```transcript\n(.*?)```")

func demo(t *testing.T) *playtest.Group {
	g := playtest.Open(t, t.TempDir(), 1, playtest.FakePainter{})
	if err := g.Demo(t.Context()); err != nil {
		t.Fatal(err)
	}
	return g
}

func TestTheManualsExamples(t *testing.T) {
	eachFile(t, func(t *testing.T, path string) {
		golden(t, path, func(page string) string {
			return example.ReplaceAllStringFunc(page, func(block string) string {
				return "```transcript\n" + replay(demo(t), example.FindStringSubmatch(block)[1]) + "```"
			})
		})
	}, "../../../README.md", "../../../docs/*.md")
}

func TestTheCommandReference(t *testing.T) {
	const marker = "<!-- What follows is written from the command table by the tests. -->\n"
	golden(t, "../../../docs/commands.md", func(page string) string {
		head, _, _ := strings.Cut(page, marker)
		var b, details strings.Builder
		cell := strings.NewReplacer("|", `\|`)
		headings := map[string]string{"vote": "Everyone", "gm": "The GM"}
		for _, group := range command.Groups() {
			headings[group.Commands[0].Name] = "The GM: " + strings.ToLower(group.Name)
		}
		for _, c := range command.All() {
			if heading := headings[c.Name]; heading != "" {
				fmt.Fprintf(&b, "\n## %s\n\n| Command | What it does | Example |\n| --- | --- | --- |\n", heading)
			}
			fmt.Fprintf(&b, "| `/%s` | %s. | `/%s` |\n", cell.Replace(strings.TrimSpace(c.Name+" "+c.Usage)), c.Summary,
				cell.Replace(c.Example))
			if !strings.Contains(details.String(), c.Details) {
				fmt.Fprintf(&details, "\n%s\n", c.Details)
			}
		}
		return head + marker + b.String() + "\n## Options\n" + details.String()
	})
}

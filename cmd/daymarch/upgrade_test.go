package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"
)

// The upgrade tests run today's program on files that the release of format 1 wrote. They drive it only through the
// command line and the fakes, so that they hold whatever the stored format becomes.

const (
	format1 = "testdata/format-1"
	// format1Now is the time at which every campaign's setup ended.
	format1Now = "2027-02-01T05:00:00Z"
)

// format1Campaigns lists the folders that hold a campaign.
func format1Campaigns(t *testing.T) []string {
	setups, err := filepath.Glob(format1 + "/*/setup.txt")
	if err != nil || len(setups) == 0 {
		t.Fatal("there are no fixtures", err)
	}
	var names []string
	for _, setup := range setups {
		names = append(names, filepath.Base(filepath.Dir(setup)))
	}
	return names
}

// fixture returns a file's content, uncompressed, or nil if there is no such file.
func fixture(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(path.Join(format1, name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && path.Ext(name) == ".gz":
		data, err = gunzip(data)
	case err == nil && path.Ext(name) == ".zst":
		data, err = zstd.DecodeTo(nil, data)
	}
	if err != nil {
		t.Fatal(name, err)
	}
	return data
}

func gunzip(data []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

// scriptOf returns the lines that play answers, from each of some files.
func scriptOf(t *testing.T, names ...string) []string {
	var lines []string
	for _, name := range names {
		for line := range strings.Lines(string(fixture(t, name))) {
			line = strings.TrimSpace(line)
			if line != "" && line[0] != '#' {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// playAnswer is one line of what play --json prints.
type playAnswer struct {
	OK       bool
	State    any
	Messages []struct {
		To, Text       string
		Buttons, Files []string
	}
}

// readers lists who was shown anything. The words may change from one release to another, but not who gets them.
func (a playAnswer) readers() (readers []string) {
	for _, m := range a.Messages {
		readers = append(readers, m.To)
	}
	slices.Sort(readers)
	return slices.Compact(readers)
}

// isReminder reports whether an answer reminds a GM of a hold. One who has been giving commands is no longer reminded.
func (a playAnswer) isReminder() bool {
	return len(a.Messages) == 1 && strings.Contains(a.Messages[0].Text, "still waiting for you")
}

// reportHeading matches the start of a board that carries a report.
var reportHeading = regexp.MustCompile(`^Day \d+ · `)

// withoutBoard leaves out the board, which the first line after an upgrade edits into today's wording.
func (a playAnswer) withoutBoard() playAnswer {
	all := a.Messages
	a.Messages = nil
	for _, m := range all {
		if m.To != "table" || !reportHeading.MatchString(m.Text) {
			a.Messages = append(a.Messages, m)
		}
	}
	return a
}

// laterRoll matches the labels of the rolls that format 1's release did not make.
var laterRoll = regexp.MustCompile(`^distance|^search$`)

// asRecorded returns today's state without the fields and rolls that the recorded state could not have.
func asRecorded(today, recorded any) any {
	switch value := today.(type) {
	case map[string]any:
		old, _ := recorded.(map[string]any)
		kept := map[string]any{}
		for name, field := range value {
			if was, known := old[name]; known || old == nil {
				kept[name] = asRecorded(field, was)
			}
		}
		return kept
	case []any:
		old, _ := recorded.([]any)
		kept := []any{}
		for _, item := range value {
			fields, _ := item.(map[string]any)
			if label, _ := fields["label"].(string); laterRoll.MatchString(label) {
				continue
			}
			if len(kept) < len(old) {
				item = asRecorded(item, old[len(kept)])
			}
			kept = append(kept, item)
		}
		return kept
	}
	return today
}

func readAnswers(t *testing.T, output []byte) []playAnswer {
	t.Helper()
	var answers []playAnswer
	for line := range bytes.Lines(output) {
		var answer playAnswer
		if err := json.Unmarshal(line, &answer); err != nil {
			t.Fatalf("play printed %s", line)
		}
		answers = append(answers, answer)
	}
	return answers
}

// playLines runs play on some lines, with any flags that name a store.
func playLines(h *host, lines []string, store ...string) []playAnswer {
	h.Helper()
	script := filepath.Join(h.TempDir(), "script.txt")
	h.ok(os.WriteFile(script, []byte(strings.Join(lines, "\n")), 0o600))
	args := []string{"play", "--json", "--seed", "1", "--now", format1Now, "--out", h.TempDir(), script}
	var output, log bytes.Buffer
	runQuietly(h, slices.Concat(args, store), &output, &log)
	answers := readAnswers(h.T, output.Bytes())
	if len(answers) != len(lines) || log.Len() > 0 {
		h.Fatalf("%d lines got %d answers, and the log has: %s", len(lines), len(answers), &log)
	}
	return answers
}

// runQuietly runs a command that must succeed. Unlike launch, it prints nothing when the test fails.
func runQuietly(h *host, args []string, output io.Writer, log *bytes.Buffer) {
	h.Helper()
	sys := &system{getenv: func(string) string { return "" }, stdout: output, stderr: log, now: h.now}
	if status := run(h.Context(), args, sys); status != 0 {
		h.Fatalf("daymarch %s ended with status %d: %s", args[0], status, log)
	}
}

// playsAsRecorded checks today's answers to some lines against those of the release, and returns the last.
func playsAsRecorded(h *host, campaign, recording string, lines []string, store ...string) playAnswer {
	h.Helper()
	recorded := readAnswers(h.T, fixture(h.T, campaign+"/"+recording+".jsonl.zst"))
	if len(recorded) != len(lines) {
		h.Fatalf("%s has %d lines and %d recorded answers", recording, len(lines), len(recorded))
	}
	answers := playLines(h, lines, store...)
	for i, got := range answers {
		want := recorded[i]
		state := asRecorded(got.State, want.State)
		if diff := cmp.Diff([]any{want.OK, want.State}, []any{got.OK, state}); diff != "" {
			h.Fatalf("%s, line %d, %s: the state differs (-recorded +today):\n%s", recording, i+1, lines[i], diff)
		}
		if i == 0 && !slices.Contains(want.readers(), "table") {
			got = got.withoutBoard()
		}
		if diff := cmp.Diff(want.readers(), got.readers()); diff != "" && !want.isReminder() {
			h.Errorf("%s, line %d, %s: the readers differ (-recorded +today):\n%s", recording, i+1, lines[i], diff)
		}
	}
	return answers[len(answers)-1]
}

// exportImports checks that the export in an answer, if it has one, brings back the state in that answer.
func exportImports(h *host, answer playAnswer) {
	h.Helper()
	for _, m := range answer.Messages {
		for _, file := range m.Files {
			imported := playLines(h, []string{"gm: /gm import < " + file})[0]
			if diff := cmp.Diff(withoutClock(answer.State), withoutClock(imported.State)); diff != "" {
				h.Errorf("a new export does not bring the campaign back (-exported +imported):\n%s", diff)
			}
		}
	}
}

// withoutClock removes from a state what an import changes, since it pauses the campaign.
func withoutClock(state any) any {
	fields, _ := state.(map[string]any)
	delete(fields, "paused")
	delete(fields, "due")
	return fields
}

func TestFormat1BackupsPlayOnAsTheyDid(t *testing.T) {
	useFormat1Tables(t)
	for _, kind := range []string{"file", "redis"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			freshStore := func(h *host) []string { return []string{"--data", filepath.Join(h.TempDir(), "data.db")} }
			if kind == "redis" {
				url, client := redisWithClient(t)
				freshStore = func(h *host) []string {
					h.ok(client.FlushAll(h.Context()).Err())
					return []string{"--redis", url}
				}
			}
			for _, campaign := range format1Campaigns(t) {
				t.Run(campaign, func(t *testing.T) {
					h := newHost(t)
					for _, script := range []string{"undo", "play-on"} {
						store := freshStore(h)
						restore := []string{"restore", path.Join(format1, campaign, "backup.gz")}
						runQuietly(h, slices.Concat(restore, store), io.Discard, new(bytes.Buffer))
						lines := scriptOf(t, campaign+"/first.txt", script+".txt")
						exportImports(h, playsAsRecorded(h, campaign, script, lines, store...))
					}
				})
			}
		})
	}
}

func TestFormat1ExportsPlayOnAsTheyDid(t *testing.T) {
	useFormat1Tables(t)
	for _, campaign := range format1Campaigns(t) {
		export := fixture(t, campaign+"/export.json.gz")
		if export == nil {
			continue // it is not yet founded
		}
		t.Run(campaign, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			file := filepath.Join(t.TempDir(), "daymarch-export.json")
			h.ok(os.WriteFile(file, export, 0o600))
			lines := append([]string{"gm: /gm import < " + file}, scriptOf(t, "imported.txt")...)
			playsAsRecorded(h, campaign, "imported", lines)
		})
	}
}

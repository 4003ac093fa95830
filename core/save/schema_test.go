package save_test

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/core/save"
)

var update = flag.Bool("update", false, "add what is newly stored to the schema's snapshot")

// The snapshot has one line for each fact that stored data relies on. A format may gain lines, but never lose one.
func TestTheStoredSchemaChangesOnlyWithAMigration(t *testing.T) {
	path := fmt.Sprintf("testdata/format-%d-schema.txt", save.Format)
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	current := slices.Sorted(maps.Keys(describeSchema(t)))
	lost, added := without(recorded, current), without(current, recorded)
	switch {
	case len(lost) > 0:
		t.Fatalf("Data stored in format %d relies on these lines of %s, which no longer hold:\n%s\n"+
			"Restore them, or else raise save.Format and write a migration. -update does not remove a line.",
			save.Format, path, strings.Join(lost, "\n"))
	case *update:
		if err := os.WriteFile(path, []byte(strings.Join(current, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	case len(added) > 0:
		t.Fatalf("These are newly stored:\n%s\nIf data without them still means the same, "+
			"run go test ./core/save -run Schema -update.", strings.Join(added, "\n"))
	}
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

// Package core_test holds the layers of the program apart.
package core_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/daymarch/daymarch/"

// layers are core's packages. Each imports only those before it.
var layers = []string{
	"names", "dice", "rules", "phrase", "action", "refusal", "bestiary", "hexmap", "atlas", "picture", "forecast",
	"calendar",
	"setting", "scene", "places", "worldgen", "journey", "campaign", "chat", "store", "save", "view", "command",
	"engine",
}

// outside matches what core must not touch: platforms, databases, the network and the file system.
var outside = regexp.MustCompile(`telegram|slack|redis|bbolt|^net(/|$)|^os(/|$)`)

// sources yields the text of every Go file of the product, tests and fakes aside.
func sources(t *testing.T, visit func(name, text string)) {
	root := os.DirFS("..")
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") ||
			strings.HasSuffix(path.Dir(name), "test") {
			return err
		}
		text, err := fs.ReadFile(root, name)
		visit(name, string(text))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// isChatAdapter is true of any folder of adapters but those named here, so that the rule holds for a new platform.
func isChatAdapter(folder string) bool {
	parts := strings.Split(folder, "/")
	return parts[0] == "adapters" && !slices.Contains([]string{"bolt", "redis", "files", "render"}, parts[1])
}

func mayImport(from, imported string) bool {
	ours, isOurs := strings.CutPrefix(imported, module)
	layer, inCore := strings.CutPrefix(from, "core/")
	switch {
	case !isOurs:
		return !inCore || !outside.MatchString(imported)
	case inCore:
		below := slices.Index(layers, strings.TrimPrefix(ours, "core/"))
		return 0 <= below && below < slices.Index(layers, layer)
	case isChatAdapter(from):
		return ours == "core/chat" || ours == "adapters/chatkit"
	case from == "scheduler" || from == "adapters/redis" || from == "adapters/bolt":
		return ours == "core/chat" || ours == "core/store"
	}
	return true
}

func TestEachPackageImportsOnlyWhatItMay(t *testing.T) {
	sources(t, func(name, text string) {
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); !mayImport(path.Dir(name), imported) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	})
}

func TestCoreNeverReadsTheWallClock(t *testing.T) {
	wallClock := regexp.MustCompile(`\btime\.(Now|Since|Until|After|Sleep)\(`)
	sources(t, func(name, text string) {
		if strings.HasPrefix(name, "core/") && wallClock.MatchString(text) {
			t.Errorf("%s reads the wall clock", name)
		}
	})
}

package files

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/text/unicode/norm"
)

var (
	// JSON that has been through a chat or an editor may be in a code fence, or under a comment.
	jsonPreamble = regexp.MustCompile("^(?:\\s|```\\w*|(?://|#).*\n)*")
	startsAsJSON = regexp.MustCompile(jsonPreamble.String() + `(?:\{\s*["}]|\[\s*[{"\]])`)
)

// jsonHead is the part of a file that is searched for the start of its JSON.
func jsonHead(content string) string { return content[:min(len(content), 4096)] }

func isJSON(content string) bool { return startsAsJSON.MatchString(jsonHead(content)) }

// jsonObject checks that a text is JSON, and returns its one object. gjson reads it in place, so the memory used
// does not depend on how the file is nested.
func jsonObject(content string) (gjson.Result, error) {
	// Files typed in an editor have raw tabs and line ends inside strings.
	start := len(jsonPreamble.FindString(jsonHead(content)))
	flat := strings.NewReplacer("\t", " ", "\n", " ").Replace(strings.TrimRight(content[start:], "` \n"))
	err := json.Unmarshal([]byte(flat), &struct{}{})
	if syntaxErr, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + strings.Count(content[:start+max(0, int(syntaxErr.Offset)-1)], "\n")
		return gjson.Result{}, fmt.Errorf("The JSON is broken or cut short at line %d. "+
			"Export it again, and send the whole file.", line)
	}
	root := gjson.Parse(flat)
	if !root.IsArray() {
		return root, nil
	}
	if root.Get("1").Exists() {
		return gjson.Result{}, errors.New("That JSON is a list of several things. Export just the one, and send that.")
	}
	return root.Get("0"), nil
}

// jsonMembers yields the values in a list or an object.
func jsonMembers(parent gjson.Result) iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		if parent.Type == gjson.JSON {
			parent.ForEach(func(_, value gjson.Result) bool { return yield(value) })
		}
	}
}

// jsonNumber reads a number between -1e9 and 1e9, which may be written as a string.
func jsonNumber(value gjson.Result) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(value.String()), 64)
	if err != nil || !(math.Abs(n) <= 1e9) {
		return 0, false
	}
	return n, true
}

// findWithKey returns the value at the first of the paths that has the key.
func findWithKey(key string, parent gjson.Result, paths ...string) gjson.Result {
	for _, path := range paths {
		if found := parent.Get(path); found.Get(key).Exists() {
			return found
		}
	}
	return gjson.Result{}
}

// jsonInt is a whole number, or 0 where there is none.
func jsonInt(value gjson.Result) int {
	n, _ := jsonNumber(value)
	return int(n)
}

// keyword reads a type or a name as lower-case words joined by hyphens, whatever its case and punctuation.
func keyword(value gjson.Result) string {
	return strings.Join(lowerWords(norm.NFKC.String(value.String())), "-")
}

// jsonList collects a sheet's items, effects or modifiers.
func jsonList(parent gjson.Result) ([]gjson.Result, error) {
	var list []gjson.Result
	for member := range jsonMembers(parent) {
		if len(list) == maxSheetList {
			return nil, errSheetListTooLong
		}
		list = append(list, member)
	}
	return list, nil
}

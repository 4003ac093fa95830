package storetest

import (
	"time"

	"github.com/daymarch/daymarch/core/store"
)

func listsWhatIsDueLater(b *bench) {
	for id, due := range map[store.ID]time.Time{"now": noon, "later": noon.Add(time.Hour), "last": noon.Add(long * 9), "never": {}} {
		b.must(b.s.Commit(b.Context(), store.Commit{ID: id, State: []byte("x"), At: noon, Due: due})[0])
	}
	_, err := b.s.Claim(b.Context(), noon, 1, long)
	b.must(err)
	ids, err := b.s.DueAfter(b.Context(), noon)
	b.must(err)
	b.equal("what is due later", ids, []store.ID{"later", "last"})
}

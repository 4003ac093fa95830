package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"github.com/daymarch/daymarch/core/store"
)

const sampleRecords = 12

var sampleTime = time.Unix(1e9, 0)

func sampleValue(kind string, i int) []byte {
	return bytes.Repeat(fmt.Appendf(nil, "<%s %02d>", kind, i), os.Getpagesize()/40)
}

// sampleFile returns the bytes of a file whose records and messages are spread over several pages.
func sampleFile(t *testing.T) []byte {
	t.Helper()
	f := openNew(t)
	var commits []store.Commit
	for i := range sampleRecords {
		name := fmt.Sprintf("%02d", i)
		commits = append(commits, store.Commit{
			ID: store.ID(name), State: sampleValue("state", i), Due: sampleTime,
			Messages: []store.OutboxMessage{{To: name, Body: sampleValue("message", i)}},
		})
	}
	path := f.db.Path()
	must(t, errors.Join(f.Namespace("bot").Commit(t.Context(), commits...)...))
	must(t, f.Close())
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "daymarch.db")
	must(t, os.WriteFile(path, data, 0o600))
	return path
}

// withoutPageOf opens the sample with zeros in the page that holds a value.
func withoutPageOf(t *testing.T, value []byte) *File {
	t.Helper()
	data, size := sampleFile(t), os.Getpagesize()
	clear(data[bytes.Index(data, value)/size*size:][:size])
	return openAt(t, writeFile(t, data))
}

func TestADamagedRecordSparesTheOthers(t *testing.T) {
	f := withoutPageOf(t, sampleValue("state", 0))
	s, ctx := f.Namespace("bot"), t.Context()
	if _, err := s.Load(ctx, "00"); !errors.Is(err, store.ErrDamaged) || f.Check(ctx)[0].Problem == "" {
		t.Fatalf("loading gave %v, and the check %v", err, f.Check(ctx))
	}
	var claimed []store.ID
	for range sampleRecords {
		due, _ := s.Claim(ctx, sampleTime, sampleRecords, time.Hour)
		for _, d := range due {
			claimed = append(claimed, d.ID)
		}
	}
	if next, err := s.NextDue(ctx); !slices.Contains(claimed, "11") || !next.Next.IsZero() || err != nil {
		t.Errorf("claimed %v, and then the next was %v, %v", claimed, next, err)
	}
	errs := s.Commit(ctx, store.Commit{ID: "00", Version: 1}, store.Commit{ID: "11", Version: 1})
	if !errors.Is(errs[0], store.ErrDamaged) || errs[1] != nil {
		t.Errorf("the commits gave %v", errs)
	}
	must(t, f.Close())
}

func TestADamagedQueueSparesTheOthers(t *testing.T) {
	s := withoutPageOf(t, sampleValue("message", 0)).Namespace("bot")
	var taken []string
	for range sampleRecords {
		q, _, err := s.Take(t.Context(), store.AsCommitted, time.Hour)
		if err == nil && q != nil {
			taken = append(taken, q.Head.To)
		} else if err != nil && !errors.Is(err, ErrDamaged) {
			t.Error(err)
		}
	}
	if slices.Contains(taken, "00") || !slices.Contains(taken, "11") {
		t.Errorf("took %v", taken)
	}
}

// useAll reads and writes every record and queue of the sample.
func useAll(t *testing.T, f *File) (err error) {
	s, ctx := f.Namespace("bot"), t.Context()
	for i := range sampleRecords {
		name := fmt.Sprintf("%02d", i)
		_, dumped := s.Dump(ctx, store.ID(name))
		_, claimed := s.Claim(ctx, sampleTime, 1, time.Hour)
		_, _, taken := s.Take(ctx, store.UrgentFirst, time.Hour)
		committed := s.Commit(ctx, store.Commit{ID: store.ID(name), Version: 1, Delete: true})[0]
		err = errors.Join(err, dumped, claimed, taken, committed, s.Purge(ctx, name))
	}
	return errors.Join(err, f.Probe(ctx, "bot"), f.Drop(ctx, "bot"))
}

func TestDamageToAnyPageIsAnErrorThatCheckPredicts(t *testing.T) {
	intact, size := sampleFile(t), os.Getpagesize()
	var files [][]byte
	for at := 2 * size; at < len(bytes.TrimRight(intact, "\x00")); at += size {
		for _, filler := range []byte{0, 0xa5} {
			files = append(files, slices.Concat(intact[:at], bytes.Repeat([]byte{filler}, size), intact[at+size:]))
		}
		files = append(files, intact[:at])
	}
	found := 0
	for i, data := range files {
		f, err := open(writeFile(t, data), true)
		if err != nil {
			if !errors.Is(err, ErrDamaged) {
				t.Errorf("opening file %d gave %v", i, err)
			}
			continue
		}
		predicted := !f.Check(t.Context())[0].Advice
		if err := useAll(t, f); err != nil && !predicted {
			t.Errorf("file %d passed its check, and then gave %v", i, err)
		} else if errors.Is(err, ErrDamaged) {
			found++
		}
		must(t, f.Close())
	}
	if found == 0 {
		t.Error("no damage was met")
	}
}

func TestDamageToTheFreeListWhileOpenDoesNotKeepTheLock(t *testing.T) {
	f := openAt(t, writeFile(t, sampleFile(t)))
	file, err := os.OpenFile(f.db.Path(), os.O_WRONLY, 0)
	must(t, err)
	size := os.Getpagesize()
	must(t, f.db.View(func(tx *bbolt.Tx) error {
		for id := range int(tx.Size()) / size {
			if page, _ := tx.Page(id); page.Type == "freelist" {
				_, err = file.WriteAt(make([]byte, size), int64(id*size))
			}
		}
		return errors.Join(err, file.Close())
	}))
	for range 2 {
		if err := f.Probe(t.Context(), "bot"); !errors.Is(err, ErrDamaged) {
			t.Errorf("got %v", err)
		}
	}
	must(t, f.Close())
}

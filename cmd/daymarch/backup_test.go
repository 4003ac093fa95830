package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
	"github.com/daymarch/daymarch/core/store"
)

// backUp returns the path of a new backup of the host's store.
func (h *host) backUp(says ...string) string {
	h.Helper()
	path := filepath.Join(h.TempDir(), "backup.gz")
	h.ends(h.launch("backup", path), 0, says...)
	return path
}

func (h *host) entriesOf(path string) (entries []backupEntry) {
	h.Helper()
	h.ok(readBackup(strings.NewReader(h.read(path)), func(e backupEntry) error {
		entries = append(entries, e)
		return nil
	}))
	return entries
}

func TestAJourneyGoesOnAfterAMoveBetweenStores(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	g, c := h.onTelegram(), h.onSlack()
	serve := h.serve()
	for _, v := range []testChat{g, c} {
		h.startCampaign(v, "Highpass")
		h.setOff(v)
		v.tap("ann", "Fast")
		h.shows(v, "[Fast 1]")
	}
	fromRedis := h.backUp("Copied 2 campaigns from Redis")
	serve.stop()
	if info, err := os.Stat(fromRedis); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the backup is %v, %v", info, err)
	}

	h.env["REDIS_URL"] = ""
	h.ends(h.launch("restore", fromRedis), 0, "Restored 2 of 2 campaigns to the file")
	fromFile := h.backUp("Copied 2 campaigns from the file")
	spent := cmpopts.IgnoreFields(entryQueue{}, "LastUrgent") // restore drops it once that message is sent
	if diff := cmp.Diff(h.entriesOf(fromRedis), h.entriesOf(fromFile), spent); diff != "" {
		t.Error(diff)
	}
	h.env["REDIS_URL"] = newRedisHost(t).env["REDIS_URL"]
	h.ends(h.launch("restore", fromFile), 0, "Restored 2 of 2 campaigns to Redis")

	h.serve()
	h.skip(12 * time.Hour)
	h.shows(g, "Day 1", "Fast pace", "0 of 12")
	h.shows(c, "Day 1", "Fast pace", "0 of 12")
}

// backupOf makes a backup of campaigns in chats 0, 1 and so on, which are all in that state.
func backupOf(n int, idPrefix, state string) string {
	var file bytes.Buffer
	_ = writeBackup(&file, startTime, func(write func(backupEntry) error) (err error) {
		for i := range n {
			err = errors.Join(err, write(backupEntry{
				Namespace: "slack:T1", ID: store.ID(fmt.Sprint(idPrefix, i)), Version: 1, State: []byte(state),
				Owns: []string{fmt.Sprint("chat/", i)},
			}))
		}
		return err
	})
	return file.String()
}

func TestRestoreOverwritesOnlyWhenTold(t *testing.T) {
	t.Parallel()
	for name, h := range map[string]*host{"file": newHost(t), "Redis": newRedisHost(t)} {
		states := func(want ...string) {
			t.Helper()
			var got []string
			for _, e := range h.entriesOf(h.backUp()) {
				got = append(got, string(e.State))
			}
			if !cmp.Equal(got, want, cmpopts.EquateEmpty()) {
				t.Errorf("%s: the states are %q, want %q", name, got, want)
			}
		}
		h.ends(h.launch("restore", h.write(backupOf(1, "a", "new"))), 0)
		older := h.write(backupOf(2, "a", "old"))
		h.ends(h.launch("restore", older), 1, "Restored 1 of 2", "left alone 1 campaign", "--overwrite")
		states("new", "old")
		h.ends(h.launch("restore", "--overwrite", older), 0, "Restored 2 of 2")
		states("old", "old")
		h.ends(h.launch("restore", "--overwrite", h.write(backupOf(1, "b", "other"))), 1, "chat/0 of slack:T1")
		states("old", "old")
	}
}

func zipped(text string) string {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return file.String()
}

func TestRestoreTakesNothingFromABadFile(t *testing.T) {
	t.Parallel()
	h, snapshot := newHost(t), backupOf(300, "a", "state")
	end := len(snapshot) - 8 // where gzip's checksum is
	for content, says := range map[string]string{
		"":                               "not a file that daymarch backup wrote",
		zipped(`{"name": "Hill"}`):       "not a file that daymarch backup wrote",
		snapshot[:len(snapshot)/2]:       "cut short",
		snapshot[:end]:                   "cut short",
		snapshot[:end] + "mistaken":      "damaged",
		zipped(`{"daymarch_backup": 3}`): "upgrade",
		zipped(`{"daymarch_backup": 1} {"state": "AQ=="}`):                                      "damaged",
		zipped(`{"daymarch_backup": 2} {"namespace": "n", "queue": {"letters": [{"seq": 0}]}}`): "out of order",
	} {
		h.ends(h.launch("restore", h.write(content)), 1, "nothing was restored", says)
	}
	if _, err := os.Stat(h.env["DAYMARCH_DATA"]); !errors.Is(err, fs.ErrNotExist) {
		t.Error("the store was touched")
	}
}

func TestBackupDestroysNothing(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	data, path := h.env["DAYMARCH_DATA"], h.write(backupOf(1, "a", "state"))
	h.ends(h.launch("doctor"), 1, "TELEGRAM_TOKEN")
	h.ends(h.launch("backup", path), 1, "no data file at "+data)
	h.ends(h.launch("restore", h.write(backupOf(0, "a", "state"))), 0)
	h.ends(h.launch("backup", path), 1, "holds no campaign")
	h.ends(h.launch("restore", h.write(backupOf(3, "a", "state"))), 0)
	h.ends(h.launch("backup", data), 1, "is not a backup")
	h.ends(h.launch("backup", "-"), 1, "not to standard output")

	failure := errors.New("the disk is full")
	err := writeAtomically(path, func(w io.Writer) error {
		fmt.Fprint(w, "half")
		return failure
	})
	if beside, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, failure) || len(beside) != 1 ||
		len(h.entriesOf(path)) != 1 {
		t.Errorf("a failed write gave %v, and left %v", err, beside)
	}
	h.ends(h.launch("backup", path), 0, "3 campaigns")
	h.database()
	h.ends(h.launch("backup", path), 1, "another daymarch is using it")
	if len(h.entriesOf(path)) != 3 {
		t.Error("the last good backup is gone")
	}
}

func TestALongJobShowsProgressAndAnInterruptedOneFails(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	var output chattest.Buffer
	now := startTime
	sys := &system{getenv: func(name string) string { return h.env[name] }, stdout: &output, stderr: &output}
	sys.now = func() time.Time {
		now = now.Add(time.Second)
		return now
	}
	path := h.write(backupOf(5, "a", "state"))
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	got := []int{
		run(t.Context(), []string{"restore", path}, sys), run(t.Context(), []string{"backup", path}, sys),
		run(ended, []string{"backup", path}, sys),
	}
	if !cmp.Equal(got, []int{0, 0, 1}) {
		t.Errorf("the statuses are %v", got)
	}
	h.contains(output.String(), "Checked 3 campaigns so far", "Restored 3 campaigns so far",
		"Copied 3 campaigns so far", "no backup was written: interrupted")
}

func FuzzReadBackup(f *testing.F) {
	f.Add(`{"daymarch_backup":1}` + "\n" +
		`{"namespace":"n","id":"a","version":1,"state":"AQ==","parts":[{"name":"p","data":""}]}`)
	f.Fuzz(func(t *testing.T, lines string) {
		_ = readBackup(strings.NewReader(zipped(lines)), func(e backupEntry) error {
			if !e.isRecord() {
				return nil
			}
			if w := e.snapshot(); w.ID == "" || w.Version == 0 ||
				!cmp.Equal(entryOf(e.Namespace, w), e, cmpopts.EquateEmpty()) {
				t.Errorf("%+v was let through", e)
			}
			return nil
		})
	})
}

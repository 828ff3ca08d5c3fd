package historystore

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"altair/data"
	"altair/data/fixed"
	"altair/data/store"
	"altair/game/history"
	"altair/game/world"
)

var (
	me     = world.Key{1}
	friday = time.Date(2026, 3, 6, 20, 0, 0, 0, time.UTC)
)

// runningWorld is a run of Ada and Bo. The argument is both Ada's kills and the seconds played.
func runningWorld(kills int32) *world.World {
	w := world.New(data.BuiltIn(), world.DefaultSettings(data.BuiltIn(), 0))
	w.Run.Settings = w.Settings
	w.Run.Stamp, w.Run.Outcome, w.Run.Clock = 1, world.InProgress, fixed.Ticks(kills)*fixed.Second
	for seat, name := range []string{"Ada", "Bo"} {
		w.Seats[seat].Key = world.Key{byte(seat + 1)}
		copy(w.Seats[seat].Name[:], name)
		w.Heroes[seat].State, w.Heroes[seat].Level = world.Alive, 1
	}
	w.Heroes[0].RunStats.Kills = kills
	return w
}

func finishedWorld(kills int32) *world.World {
	w := runningWorld(kills)
	w.Run.Outcome = world.Wiped
	w.RecordResult()
	return w
}

// recordOnce opens a Store, records one world and closes it, like one launch of the game.
func recordOnce(dir string, session uint64, w *world.World, now time.Time) *Store {
	h := Open(dir)
	h.Record(session, w, me, now)
	h.Close()
	return h
}

func readSummary(t *testing.T, dir string) Summary {
	t.Helper()
	summary, err := Read(t.Context(), dir, nil)
	must(t, err)
	return summary
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func TestARunSavedAgainIsReplacedAndARehostContinuesTheNight(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "夜 の history")
	recordOnce(dir, 1, runningWorld(10), friday)
	cleared := finishedWorld(40)
	cleared.Results[0].Outcome = world.Cleared
	recordOnce(dir, 1, cleared, friday.Add(time.Minute))
	recordOnce(dir, 1, runningWorld(20), friday.Add(time.Minute))

	h := Open(dir)
	defer h.Close()
	var sessionRuns history.SessionLog
	sessionRuns.CopyFrom(2, runningWorld(70), me, friday.Add(time.Hour).Unix())
	h.Record(2, runningWorld(70), me, friday.Add(time.Hour))
	tonight := h.WholeNight(sessionRuns.CurrentNight())
	if len(tonight.Runs) != 2 || tonight.Runs[0].Outcome != history.Cleared || tonight.Runs[0].LocalPlayer().Kills != 40 {
		t.Fatalf("tonight is %+v, want the first run as it ended, and the second", tonight)
	}
	record := history.Record{Class: "knight", Category: "kills", Value: 70, Previous: 40}
	if diff := cmp.Diff(history.Bests{{Record: record, Map: "moor", Run: tonight.Runs[1].ID}}, tonight.BrokenRecords()); diff != "" {
		t.Error(diff)
	}
	if summary := readSummary(t, dir); len(summary.Nights) != 1 || summary.Runs != 2 {
		t.Errorf("the history has %d nights and %d runs, want 1 and 2", len(summary.Nights), summary.Runs)
	}
}

func TestWatchingAndWaitingLeaveNothingOnDisk(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "history")
	h := Open(dir)
	h.Record(1, world.New(data.BuiltIn(), world.Settings{}), me, friday)
	h.Record(2, finishedWorld(5), world.Key{9}, friday)
	h.Close()
	if _, err := os.Stat(dir); !os.IsNotExist(err) {
		t.Errorf("the folder was made: %v", err)
	}
}

func TestRecordAllocatesNothing(t *testing.T) {
	h, w := &Store{}, runningWorld(5) // with no writer to take the copy away
	if count := testing.AllocsPerRun(100, func() { h.Record(1, w, me, friday) }); count > 0 {
		t.Errorf("Record allocates %v times", count)
	}
}

func TestAFailedSaveIsReportedAndRetried(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "history")
	must(t, os.WriteFile(dir, nil, 0o600))
	h := Open(dir)
	h.Record(1, finishedWorld(5), me, friday)
	h.Record(2, finishedWorld(6), me, friday)
	if h.Flush(); h.Notice().ID != "store.cannot_save" {
		t.Errorf("the notice is %q", h.Notice())
	}
	must(t, os.Remove(dir))
	h.Close()
	if runs := readSummary(t, dir).Runs; runs != 2 || !h.Notice().IsZero() {
		t.Errorf("%d runs were saved, and the notice is %q", runs, h.Notice())
	}
}

func TestADamagedNightIsRestoredAndLostBestsAreRebuilt(t *testing.T) {
	dir := t.TempDir()
	recordOnce(dir, 1, finishedWorld(40), friday)
	nights, _ := filepath.Glob(filepath.Join(dir, "2026-*.toml"))
	must(t, os.WriteFile(nights[0], make([]byte, 300), 0o600))
	must(t, os.Remove(filepath.Join(dir, "bests.toml")))
	must(t, os.Remove(filepath.Join(dir, "bests.toml.backup")))
	if notice := recordOnce(dir, 2, finishedWorld(50), friday).Notice(); notice.ID != "store.restored_damaged" {
		t.Errorf("the notice is %q", notice)
	}
	if summary := readSummary(t, dir); len(summary.Nights) != 1 || summary.Runs != 2 || summary.Nights[0].BrokenRecords()[0].Previous != 40 {
		t.Errorf("the history is %+v", summary)
	}
}

func TestImportingAddsWhatIsMissingOnce(t *testing.T) {
	old, fresh := t.TempDir(), t.TempDir()
	recordOnce(old, 1, finishedWorld(40), friday)
	recordOnce(old, 2, finishedWorld(30), friday.AddDate(0, 0, 7))
	recordOnce(fresh, 1, runningWorld(10), friday)
	recordOnce(fresh, 3, finishedWorld(20), friday.AddDate(0, 0, 14))
	archive, to := Archive{readSummary(t, old).Nights}, Open(fresh)
	defer to.Close()
	must(t, to.Import(archive))
	must(t, to.Import(archive))
	if summary := readSummary(t, fresh); len(summary.Nights) != 3 || summary.Runs != 3 || summary.Bests.Get("moor", "knight", "kills").Value != 40 {
		t.Errorf("the history is %+v", summary)
	}
	archive.Nights[0].Runs[0].Players[0].Name = "two\nlines"
	if to.Import(archive) == nil || to.Import(Archive{Nights: []history.Night{{}}}) == nil {
		t.Error("an invalid archive was imported")
	}
}

func TestTheSamplesOfVersion1Open(t *testing.T) {
	summary := readSummary(t, "testdata/v1")
	if summary.Runs != 2 || len(summary.Friends) != 1 || summary.Friends[0].Latest.Name != "Bo" || summary.Nights[0].BrokenRecords()[0].Previous != 40 {
		t.Errorf("the history is %+v", summary)
	}
	x, err := indexFormat.Read("testdata/v1/bests.toml")
	must(t, err)
	if _, known := x.Recent.NightOf(summary.Nights[0].Runs[1].ID); !known || !cmp.Equal(x.Bests, summary.Bests) {
		t.Errorf("the index is %+v, and the nights give %+v", x, summary.Bests)
	}
}

func TestTheSampleWithMatchesOpens(t *testing.T) {
	summary := readSummary(t, "testdata/v1-contests")
	if first, second := summary.Nights[0].Runs[0].TopScores(); summary.Runs != 2 || len(summary.Bests) != 0 || first != 10 || second != 7 || summary.Nights[0].Runs[1].Wave != 4 {
		t.Fatalf("the history is %+v", summary)
	}
	if lines := summary.Nights[0].Runs[1].Players; lines[0].Rescues != 2 || lines[0].Healing != 35 || lines[0].ClosestCall != 800 || !lines[1].Bot {
		t.Errorf("the arena's lines are %+v", lines)
	}
	if bo := summary.Friends[0]; bo.Rivalry.OwnWins != 1 || bo.Matches.KillsOfLocal != 7 || bo.Matches.DeathsByLocal != 10 {
		t.Errorf("Bo is %+v", bo)
	}
}

func TestTheSampleOfVersion2Opens(t *testing.T) {
	runs := readSummary(t, "testdata/v2").Nights[0].Runs
	if runs[0].Title != "Glass Cannons" || runs[0].EndCause != history.Idled || runs[1].PlayedSeconds() != 60 {
		t.Errorf("the runs are %+v", runs)
	}
}

func TestEachSampleIsReadWhole(t *testing.T) {
	nights, _ := filepath.Glob("testdata/v1*/2*.toml")
	if len(nights) == 0 {
		t.Fatal("there are no samples")
	}
	for _, path := range append(nights, "testdata/v2/2026-12-31-0123456789ab.toml") {
		wantRoundTrip(t, nightFormat, path)
	}
	wantRoundTrip(t, indexFormat, "testdata/bests-v2.toml")
}

func wantRoundTrip[T any](t *testing.T, format store.Format[T], path string) {
	t.Helper()
	sample, err := os.ReadFile(path)
	must(t, err)
	value, err := format.Decode(sample)
	must(t, err)
	again, err := format.Encode(value)
	must(t, err)
	migrated := strings.Replace(string(sample), "version = 1\n", fmt.Sprintf("version = %d\n", format.Version), 1)
	if diff := cmp.Diff(migrated, string(again)); diff != "" {
		t.Errorf("%s: %s", path, diff)
	}
}

// lockProbe is a log that notes whether the Store was locked while it was written.
type lockProbe struct {
	store           *Store
	written, locked bool
}

func (p *lockProbe) Write(line []byte) (int, error) {
	p.written, p.locked = true, !p.store.mu.TryLock()
	if !p.locked {
		p.store.mu.Unlock()
	}
	return len(line), nil
}

// Record runs under the game's lock, so a stalled standard error must not hold it up.
func TestAFailureIsLoggedWithoutBlockingRecord(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(notAFolder, nil, 0o600))
	log := &lockProbe{store: Open(notAFolder)}
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(log, nil)))
	log.store.Record(1, runningWorld(1), me, friday)
	if log.store.Close(); !log.written || log.locked {
		t.Errorf("logged: %t, while locked: %t", log.written, log.locked)
	}
}

func TestARunThatIsContinuedTheNextDayCountsOnceOnThatNight(t *testing.T) {
	dir, saturday := t.TempDir(), friday.AddDate(0, 0, 1)
	recordOnce(dir, 1, finishedWorld(10), friday)
	recordOnce(dir, 2, runningWorld(300), friday.Add(time.Minute))
	continued := finishedWorld(900)
	continued.ContinueID = 1
	recordOnce(dir, 2, continued, saturday)
	recordOnce(dir, 3, finishedWorld(20), saturday.Add(time.Hour))

	var nights []string
	summary := readSummary(t, dir)
	for _, night := range summary.Nights {
		nights = append(nights, fmt.Sprint(len(night.Runs), " from ", night.Runs[0].Seconds))
	}
	if got := strings.Join(nights, ", "); got != "1 from 10, 2 from 900" || summary.Runs != 3 {
		t.Errorf("%d runs, in the nights %s", summary.Runs, got)
	}
}

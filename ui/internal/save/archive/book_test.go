package archive

import (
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

// playing is a run of Ada and Bo, in which Ada has so many kills after as many seconds.
func playing(kills int32) *world.World {
	w := world.New(data.BuiltIn(), world.DefaultSettings(data.BuiltIn(), 0))
	w.Run.Settings = w.Settings
	w.Run.Stamp, w.Run.Outcome, w.Run.Clock = 1, world.Underway, fixed.Ticks(kills)*fixed.Second
	for seat, name := range []string{"Ada", "Bo"} {
		w.Seats[seat].Key = world.Key{byte(seat + 1)}
		copy(w.Seats[seat].Name[:], name)
		w.Heroes[seat].State, w.Heroes[seat].Level = world.Alive, 1
	}
	w.Heroes[0].Tally.Kills = kills
	return w
}

func finished(kills int32) *world.World {
	w := playing(kills)
	w.Run.Outcome = world.Wiped
	w.RememberMatch()
	return w
}

// launch is one launch of the game, in which one world is seen.
func launch(dir string, session uint64, w *world.World, now time.Time) (notice string) {
	book := Open(dir)
	book.Note(session, w, me, now)
	book.Close()
	return book.Notice()
}

func read(t *testing.T, dir string) Past {
	t.Helper()
	past, err := Read(t.Context(), dir, nil)
	must(t, err)
	return past
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func TestARunFiledAgainIsReplacedAndARehostCarriesOnTheNight(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "夜 の history")
	launch(dir, 1, playing(10), friday)
	cleared := finished(40)
	cleared.Night[0].Outcome = world.Cleared
	launch(dir, 1, cleared, friday.Add(time.Minute))
	launch(dir, 1, playing(20), friday.Add(time.Minute))

	book := Open(dir)
	defer book.Close()
	var sitting history.Sitting
	sitting.Take(2, playing(70), me, friday.Add(time.Hour).Unix())
	book.Note(2, playing(70), me, friday.Add(time.Hour))
	tonight := book.Tonight(sitting.Night())
	if len(tonight.Runs) != 2 || tonight.Runs[0].Outcome != history.Cleared || tonight.Runs[0].Own().Kills != 40 {
		t.Fatalf("tonight is %+v, want the first run as it ended, and the second", tonight)
	}
	if diff := cmp.Diff([]history.Record{{Class: "knight", Feat: "kills", Value: 70, Was: 40}}, tonight.Records()); diff != "" {
		t.Error(diff)
	}
	if past := read(t, dir); len(past.Nights) != 1 || past.Runs != 2 {
		t.Errorf("the history has %d nights and %d runs, want 1 and 2", len(past.Nights), past.Runs)
	}
}

func TestWatchingAndWaitingLeaveNothingOnDisk(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "history")
	book := Open(dir)
	book.Note(1, world.New(data.BuiltIn(), world.Settings{}), me, friday)
	book.Note(2, finished(5), world.Key{9}, friday)
	book.Close()
	if _, err := os.Stat(dir); !os.IsNotExist(err) {
		t.Errorf("the folder was made: %v", err)
	}
}

func TestNotingAllocatesNothing(t *testing.T) {
	book, w := &Book{}, playing(5) // with no writer to take the copy away
	if count := testing.AllocsPerRun(100, func() { book.Note(1, w, me, friday) }); count > 0 {
		t.Errorf("a note allocates %v times", count)
	}
}

func TestWhatCannotBeSavedIsToldAndTriedAgain(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "history")
	must(t, os.WriteFile(dir, nil, 0o600))
	book := Open(dir)
	book.Note(1, finished(5), me, friday)
	book.Note(2, finished(6), me, friday)
	if book.flush(); !strings.Contains(book.Notice(), "cannot be saved") {
		t.Errorf("the notice is %q", book.Notice())
	}
	must(t, os.Remove(dir))
	book.Close()
	if runs := read(t, dir).Runs; runs != 2 || book.Notice() != "" {
		t.Errorf("%d runs were saved, and the notice is %q", runs, book.Notice())
	}
}

func TestADamagedNightIsRestoredAndLostBestsAreMadeAnew(t *testing.T) {
	dir := t.TempDir()
	launch(dir, 1, finished(40), friday)
	nights, _ := filepath.Glob(filepath.Join(dir, "2026-*.toml"))
	must(t, os.WriteFile(nights[0], make([]byte, 300), 0o600))
	must(t, os.Remove(filepath.Join(dir, "bests.toml")))
	must(t, os.Remove(filepath.Join(dir, "bests.toml.backup")))
	if notice := launch(dir, 2, finished(50), friday); !strings.Contains(notice, "restored") {
		t.Errorf("the notice is %q", notice)
	}
	if past := read(t, dir); len(past.Nights) != 1 || past.Runs != 2 || past.Nights[0].Records()[0].Was != 40 {
		t.Errorf("the history is %+v", past)
	}
}

func TestImportingAddsWhatIsMissingOnce(t *testing.T) {
	old, fresh := t.TempDir(), t.TempDir()
	launch(old, 1, finished(40), friday)
	launch(old, 2, finished(30), friday.AddDate(0, 0, 7))
	launch(fresh, 1, playing(10), friday)
	launch(fresh, 3, finished(20), friday.AddDate(0, 0, 14))
	from, to := Open(old), Open(fresh)
	defer from.Close()
	defer to.Close()
	archive, err := from.Export()
	must(t, err)
	must(t, to.Import(archive))
	must(t, to.Import(archive))
	if past := read(t, fresh); len(past.Nights) != 3 || past.Runs != 3 || past.Bests.Of("knight", "kills").Value != 40 {
		t.Errorf("the history is %+v", past)
	}
	archive.Nights[0].Runs[0].Lines[0].Name = "two\nlines"
	if to.Import(archive) == nil || to.Import(Archive{Nights: []history.Night{{}}}) == nil {
		t.Error("an unsound archive was taken")
	}
}

func TestTheSamplesOfVersion1Open(t *testing.T) {
	past := read(t, "testdata/v1")
	if past.Runs != 2 || len(past.Friends) != 1 || past.Friends[0].Latest.Name != "Bo" || past.Nights[0].Records()[0].Was != 40 {
		t.Errorf("the history is %+v", past)
	}
	x, err := indexFormat.Read("testdata/v1/bests.toml")
	must(t, err)
	if _, known := x.Recent.NightOf(past.Nights[0].Runs[1].ID); !known || !cmp.Equal(x.Bests, past.Bests) {
		t.Errorf("the index is %+v, and the nights give %+v", x, past.Bests)
	}
}

func TestTheSampleWithContestsOpens(t *testing.T) {
	past := read(t, "testdata/v1-contests")
	if past.Runs != 2 || len(past.Bests) != 0 || past.Nights[0].Runs[0].Margin() != "10 to 7" || past.Nights[0].Runs[1].Wave != 4 {
		t.Fatalf("the history is %+v", past)
	}
	if lines := past.Nights[0].Runs[1].Lines; lines[0].Rescues != 2 || lines[0].Healing != 35 || lines[0].Escape != 800 || !lines[1].Bot {
		t.Errorf("the arena's lines are %+v", lines)
	}
	if bo := past.Friends[0]; bo.Rivalry.OwnWins != 1 || bo.Contests.SlewOwn != 7 || bo.Contests.SlainByOwn != 10 {
		t.Errorf("Bo is %+v", bo)
	}
}

func TestEachSampleIsReadWhole(t *testing.T) {
	nights, _ := filepath.Glob("testdata/v1*/2*.toml")
	if len(nights) == 0 {
		t.Fatal("there are no samples")
	}
	for _, path := range nights {
		wantWrittenAlike(t, nightFormat, path)
	}
	wantWrittenAlike(t, indexFormat, "testdata/v1/bests.toml")
}

func wantWrittenAlike[T any](t *testing.T, format store.Format[T], path string) {
	t.Helper()
	sample, err := os.ReadFile(path)
	must(t, err)
	value, err := format.Decode(sample)
	must(t, err)
	again, err := format.Encode(value)
	must(t, err)
	if diff := cmp.Diff(string(sample), string(again)); diff != "" {
		t.Errorf("%s: %s", path, diff)
	}
}

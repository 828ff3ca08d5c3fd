package runstore

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game"
	"altair/game/bot"
	"altair/game/profile"
	"altair/game/savedrun"
	"altair/game/world"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func newRun(tb testing.TB, mode string, players int, at fixed.Ticks) *bot.Simulation {
	id, err := data.BuiltIn().FindMode(mode)
	must(tb, err)
	settings := world.DefaultSettings(data.BuiltIn(), id)
	settings.StartAt = at
	s, err := bot.NewSimulation(data.BuiltIn(), settings, make([]bot.Player, players)...)
	must(tb, err)
	for id := range players {
		s.World.Seats[id].Bot = false
	}
	return s
}

func open(tb testing.TB, dir string) *Store {
	s := Open(dir)
	tb.Cleanup(s.Close)
	s.Flush()
	return s
}

// saveAs saves a world as the run of a session, whose number is also the time.
func saveAs(s *Store, session uint64, w *world.World) profile.RunID {
	s.Save(session, w, "", time.Unix(int64(session), 0))
	s.Flush()
	return profile.NewRunID(session, w.Run.Stamp)
}

func sessionsOf(entries []Entry) (sessions []uint64) {
	for _, e := range entries {
		session, _, _ := e.Run.Parts()
		sessions = append(sessions, session)
	}
	return sessions
}

func TestQuickGamesPushOutNeitherAPartysRunNorALongOne(t *testing.T) {
	dir := t.TempDir()
	s, long, quick, practice := open(t, dir), newRun(t, "survival", 1, 0).World, newRun(t, "survival", 1, 0).World, newRun(t, "survival", 1, 1).World
	long.Run.Clock = 10 * fixed.Minute
	saveAs(s, 1, newRun(t, "survival", 2, 0).World)
	saveAs(s, 2, long)
	for session := range uint64(6) {
		saveAs(s, 10+2*session, quick)
		saveAs(s, 11+2*session, practice)
	}
	want := []uint64{21, 20, 19, 18, 2, 1}
	if listed, stored := sessionsOf(s.List()), sessionsOf(Read(dir)); !slices.Equal(listed, want) || !slices.Equal(stored, want) {
		t.Errorf("listed %v and stored %v, want %v", listed, stored, want)
	}
}

func TestAnUnusableFileIsSetAsideWithAMessageAndCostsNothingElse(t *testing.T) {
	w := newRun(t, "survival", 1, 0).World
	replace := func(old, text string) func([]byte) []byte {
		return func(file []byte) []byte { return bytes.Replace(file, []byte(old), []byte(text), 1) }
	}
	for what, spoil := range map[string]func([]byte) []byte{
		"damaged: empty":      func([]byte) []byte { return nil },
		"damaged: truncated":  func(file []byte) []byte { return file[:len(file)/2] },
		"damaged: zeroed":     func(file []byte) []byte { return make([]byte, len(file)) },
		"damaged: one digit":  replace(" level=1", " level=9"),
		"damaged: a path":     replace(`run = "0`, `run = "../`),
		"damaged: a bad name": replace(`name = "Bot`, `name = "\u202e`),
		"damaged: oversized":  func(file []byte) []byte { return append(file, bytes.Repeat([]byte("\n"), runFormat.MaxSize)...) },
		"newer":               replace("version = 1", "version = 2"),
	} {
		dir := t.TempDir()
		first := open(t, dir)
		good, path := saveAs(first, 1, w), first.dir.path(saveAs(first, 2, w))
		file, err := os.ReadFile(path)
		must(t, err)
		file = spoil(file)
		must(t, os.WriteFile(path, file, 0o600))

		s := open(t, dir)
		reason, _, _ := strings.Cut(what, ":")
		aside, _ := filepath.Glob(path + "." + reason + "-*")
		if _, err := s.Load(good); err != nil || len(s.List()) != 1 || s.Notice().ID != "saved_run.set_aside" || len(aside) != 1 {
			t.Fatalf("%s: %d runs, set aside as %v, notice %v, %v", what, len(s.List()), aside, s.Notice(), err)
		}
		if kept, _ := os.ReadFile(aside[0]); !bytes.Equal(kept, file) || !open(t, dir).Notice().IsZero() {
			t.Errorf("%s: the file has changed, or is reported twice", what)
		}
	}
}

func TestARunThatCannotBeRestoredIsSetAsideWhenItIsLoaded(t *testing.T) {
	s, w := open(t, t.TempDir()), newRun(t, "survival", 1, 0).World
	w.Heroes[0].Killer = 99
	if _, err := s.Load(saveAs(s, 1, w)); !errors.Is(err, msg.ID("saved_run.set_aside")) || len(s.List())+len(Read(string(s.dir))) != 0 {
		t.Errorf("got %v, and %d runs", err, len(s.List()))
	}
}

func TestARunThatAnOlderGameSetAsideIsTakenBack(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir)
	path := first.dir.path(saveAs(first, 1, newRun(t, "survival", 1, 0).World))
	must(t, os.Rename(path, path+".newer-2027-01-05-abcdef"))
	if runs := open(t, dir).List(); len(runs) != 1 {
		t.Errorf("%d runs", len(runs))
	}
}

func TestASaveThatFailsIsReportedAndTriedAgain(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "runs")
	must(t, os.WriteFile(dir, nil, 0o600)) // in the folder's way
	s := open(t, dir)
	if saveAs(s, 1, newRun(t, "survival", 1, 0).World); s.Notice().ID != "store.cannot_save" {
		t.Errorf("the notice is %v", s.Notice())
	}
	must(t, os.Remove(dir))
	if s.Flush(); !s.Notice().IsZero() || len(Read(dir)) != 1 {
		t.Errorf("the notice is %v, with %d runs", s.Notice(), len(Read(dir)))
	}
}

func TestAFriendsEarlierCopyReplacesOnesOwnOnlyOnceItHasBeenPlayedForAWhile(t *testing.T) {
	s, w := open(t, t.TempDir()), newRun(t, "survival", 2, 0).World
	for _, step := range []struct {
		minute, want int32
		isGathering  bool
	}{{10, 10, false}, {5, 10, true}, {12, 12, true}, {5, 12, false}, {6, 12, false}, {7, 7, false}, {6, 6, false}} {
		w.Run.Clock, w.Run.IsGathering = fixed.Ticks(step.minute)*fixed.Minute, step.isGathering
		if saveAs(s, 1, w); Read(string(s.dir))[0].Seconds != 60*step.want {
			t.Errorf("after %+v, the file is at %d s", step, Read(string(s.dir))[0].Seconds)
		}
	}
}

func TestTheSampleOfVersion1Opens(t *testing.T) {
	file, err := runFormat.Read("testdata/run-v1.toml")
	must(t, err)
	w, err := file.restore()
	must(t, err)
	h, boss := &w.Heroes[1], w.Enemy(w.Run.BossFights[0].Boss)
	got := fmt.Sprint(w.Stage().Key, " ", w.Run.Clock, " ", w.Seats[1].Name, " ", w.Rules.Classes[h.Class].Key, " ", h.Level, " ",
		w.Rules.AutoWeapons[h.AutoWeapons[0].ID].Key, " ", w.KindOf(boss).Key, " ", boss.HP, " ", len(w.Enemies), " ", w.Payout(h))
	if want := "moor 5:06 Zoë d'Arc knight 16 broad-sword hollow-king 1402.248 96 40"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	w.Run.IsGathering = false
	for range fixed.Second {
		game.Step(w, &world.Frame{})
	}
	must(t, w.Check())
}

// BenchmarkSavedRun times each step for a party of eight at 19:00: in Survival, and among Horde's 3,000.
func BenchmarkSavedRun(b *testing.B) {
	for mode, enemies := range map[string]int32{"survival": 700, "horde": 3000} {
		run := newRun(b, mode, 8, 19*fixed.Minute)
		for range 3 * fixed.Second {
			run.FillHorde(enemies)
			run.Step()
		}
		s, w := open(b, b.TempDir()), run.World
		id, copied := saveAs(s, 1, w), w.Clone()
		b.Run(mode+"/copy", func(b *testing.B) {
			for b.Loop() {
				savedrun.Summarise(1, w)
				copied.CopyFrom(w)
			}
			b.ReportMetric(float64(w.HordeCount()), "enemies")
		})
		b.Run(mode+"/save", func(b *testing.B) {
			for b.Loop() {
				saveAs(s, 1, w)
			}
			info, err := os.Stat(s.dir.path(id))
			must(b, err)
			b.ReportMetric(float64(info.Size()>>10), "KiB")
		})
		b.Run(mode+"/load", func(b *testing.B) {
			for b.Loop() {
				_, err := s.Load(id)
				must(b, err)
			}
		})
	}
}

func TestABriefRunPushesOutNoLongOneEvenFromAFullList(t *testing.T) {
	s, w := open(t, t.TempDir()), newRun(t, "survival", 1, 0).World
	for _, step := range []struct {
		session uint64
		minute  fixed.Ticks
		want    []uint64
	}{{1, 9, nil}, {2, 9, nil}, {3, 9, nil}, {4, 0, []uint64{4, 3, 2, 1}}, {5, 1, []uint64{5, 3, 2, 1}}, {5, 2, []uint64{5, 3, 2}}} {
		w.Run.Clock = step.minute * fixed.Minute
		if saveAs(s, step.session, w); step.want != nil && !slices.Equal(sessionsOf(s.List()), step.want) {
			t.Errorf("after %+v, the runs are %v", step, sessionsOf(s.List()))
		}
	}
}

func TestARunThatCannotBeWrittenIsContinuedFromMemory(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "runs")
	must(t, os.WriteFile(dir, nil, 0o600)) // in the folder's way
	s, w := open(t, dir), newRun(t, "survival", 1, 0).World
	w.Heroes[0].Level = 7
	if run, err := s.Load(saveAs(s, 1, w)); err != nil || run.World.Heroes[0].Level != 7 || !s.IsFailing() {
		t.Fatalf("got %v", err)
	}
	must(t, os.Remove(dir))
	if s.Flush(); len(Read(dir)) != 1 || s.IsFailing() {
		t.Error("the run is not written once it can be")
	}
}

func TestARunOnALaterReleasesMapWaitsForThatRelease(t *testing.T) {
	dir, w := t.TempDir(), newRun(t, "survival", 1, 0).World
	w.Rules = w.Rules.Clone()
	w.Stage().Key = "later"
	s := open(t, dir)
	run := saveAs(s, 1, w)
	_, err := s.Load(run)
	listed := open(t, dir).List()
	if aside, _ := filepath.Glob(s.dir.path(run) + ".newer-*"); !errors.Is(err, savedrun.ErrMissingContent) || len(aside) != 1 || len(listed) != 0 {
		t.Errorf("set aside as %v, with %d listed: %v", aside, len(listed), err)
	}
}

func TestOnlyFilesAreTakenForRuns(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, "old.toml"), 0o700))
	if notice := open(t, dir).Notice(); !notice.IsZero() {
		t.Error(notice)
	}
}

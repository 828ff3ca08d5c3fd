package save

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"altair/data"
	"altair/game/history"
	"altair/game/profile"
	"altair/game/world"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/save/historystore"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// earnCoins records a run in which the player has collected the given total of coins.
func earnCoins(p *Player, session uint64, coins int32) {
	w := world.New(data.BuiltIn(), world.DefaultSettings(data.BuiltIn(), 0))
	w.Run.Settings = w.Settings
	h := &w.Heroes[0]
	h.State, h.Stats, h.Earnings.Collected = world.Alive, w.Rules.Hero.BaseStats, coins
	p.RecordRun(session, w, 0, time.Now())
}

func profileOnDisk(t *testing.T, folder Folder) profileFile {
	t.Helper()
	stored, err := profileFormat.Read(folder.path("profile.toml"))
	must(t, err)
	return stored
}

func advanceTime(span time.Duration) {
	<-time.After(span)
	synctest.Wait()
}

func TestSampleOfTheCurrentFormatRoundTrips(t *testing.T) {
	sample := readFile(t, "testdata/profile-v4.toml")
	folder := folderWith(t, "profile.toml", sample)
	want := profile.Progress{
		Coins: 1234, Runs: 9, Spent: 350, Upgrades: map[string]uint8{"might": 2}, Tier: 1,
		Classes: []string{"berserker"}, Cleared: []string{"knight"}, UnlockProgress: profile.UnlockProgress{AliveSeconds: 1200, Kills: 3100},
		Stages: []string{"fen", "cathedral"}, StageSeconds: map[string]int32{"moor": 1200, "fen": 640},
		Ledger: []profile.Payment{{
			Run: "d1bc7d1fa4777866-ea30270c00000002", Coins: 800, FirstClear: true, Classes: []string{"berserker"}, Stages: []string{"cathedral"},
			OpenedTier: true,
		}},
		PastRuns: "0a1b2c3d4e5f:120fe 5f4e3d2c1b0a:e", Wipes: []string{"00000000000000ab-00000000000000cd-00000000"},
	}
	if diff := cmp.Diff(want, claimPlayer(t, folder).Progress()) + cmp.Diff(sample, readFile(t, folder.path("profile.toml.backup"))); diff != "" {
		t.Error(diff)
	}
}

func TestCoinsAreSavedWithinASecondAndAPurchaseAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := Folder(t.TempDir())
		p := claimPlayer(t, folder)
		earnCoins(p, 1, 5000)
		if advanceTime(saveInterval); profileOnDisk(t, folder).Coins != 5000 {
			t.Error("the coins are not saved")
		}
		p.UpdateProgress(func(stored *profile.Progress) { stored.BuyUpgrade(&data.BuiltIn().Upgrades[0]) })
		if synctest.Wait(); profileOnDisk(t, folder).Spent == 0 {
			t.Error("the purchase is not saved")
		}
		earnCoins(p, 1, 5001)
		if p.Release(); profileOnDisk(t, folder).Ledger[0].Coins != 5001 {
			t.Error("the last coin is not saved")
		}
	})
}

func TestDamagedProfileIsRestoredAndThePlayerIsTold(t *testing.T) {
	captureLog(t)
	folder := Folder(t.TempDir())
	before := claimPlayer(t, folder)
	earnCoins(before, 1, 70)
	before.Release()
	must(t, os.Truncate(folder.path("profile.toml"), 190))
	if p := claimPlayer(t, folder); p.Progress().Coins != 70 || !p.Identity().Equal(before.Identity()) || p.Notice().ID != "store.restored_damaged" {
		t.Errorf("%+v, with the notice %q", p.Progress(), i18n.Text(p.Notice()))
	}
}

// The folder is on a drive that comes back, with a run in it that the player has since rejoined.
func TestWhatWasEarnedWithNoFolderIsAddedOnceItIsBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log, drive, away := captureLog(t), filepath.Join(t.TempDir(), "drive"), t.TempDir()
		earlier := claimPlayer(t, Folder(filepath.Join(away, "home")))
		earnCoins(earlier, 1, 100)
		earnCoins(earlier, 2, 20)
		earlier.Release()

		must(t, os.WriteFile(drive, nil, 0o600))
		folder := Folder(filepath.Join(drive, "home"))
		p := claimPlayer(t, folder)
		earnCoins(p, 2, 25)
		earnCoins(p, 3, 1000)
		if advanceTime(3 * saveInterval); p.Notice().ID != "store.cannot_save" || strings.Count(log.String(), "store.cannot_save") != 1 {
			t.Errorf("the notice is %q, and the log %q", i18n.Text(p.Notice()), log)
		}
		must(t, errors.Join(os.Remove(drive), os.Rename(away, drive)))
		advanceTime(saveInterval)
		if got := profileOnDisk(t, folder); got.Coins != 1125 || got.Runs != 3 || got.Key != earlier.currentInfo().Key || p.Notice().ID != "" {
			t.Errorf("saved %+v, with the notice %q", got, i18n.Text(p.Notice()))
		}
	})
}

func TestLockedClassIsNeitherOfferedNorRemembered(t *testing.T) {
	folder := Folder(t.TempDir())
	p, settings := claimPlayer(t, folder), config.Settings{Class: "berserker"}
	berserker, _ := data.BuiltIn().FindClass(settings.Class)
	if p.SaveClass(berserker); p.Class(settings) != 0 || folder.SettingsFile().Load().Class != "" {
		t.Error("a locked class is used")
	}
	if p.UpdateProgress(func(stored *profile.Progress) { stored.Classes = []string{settings.Class} }); p.Class(settings) != berserker {
		t.Error("an earned class is not offered")
	}
}

// BenchmarkLongHistory times what the title screen waits for, and a save.
func BenchmarkLongHistory(b *testing.B) {
	const runsANight = 10
	sample, err := exportFormat.Read(sampleExport)
	must(b, err)
	run := sample.History.Nights[0].Runs[0]
	for _, runs := range []int{10, 10_000} {
		folder, archive := Folder(b.TempDir()), historystore.Archive{Nights: make([]history.Night, runs/runsANight)}
		p := folder.ClaimPlayer()
		for i := range runs {
			run.ID, run.StartTime = profile.NewRunID(uint64(i), 0), run.StartTime+int64(time.Hour.Seconds())
			n := &archive.Nights[i/runsANight]
			n.Runs = append(n.Runs, run)
		}
		for session := range uint64(max(runs, 100)) { // the ledger is full in both, and the rest are past runs
			earnCoins(p, session, 1)
		}
		must(b, p.history.Import(archive))

		b.Run(fmt.Sprint("save/", runs), func(b *testing.B) {
			for b.Loop() {
				p.updateProfile(func(stored *profileFile) { stored.Coins++ })
				p.saveAndReport()
			}
		})
		p.Release()
		b.Run(fmt.Sprint("open/", runs), func(b *testing.B) {
			for b.Loop() {
				folder.ClaimPlayer().Release()
			}
		})
	}
}

package save

import (
	"altair/data/store"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAReleasedProfileKeepsAllAndIsSavedInTheNewVersion(t *testing.T) {
	released := readFile(t, "testdata/profile-v3.toml")
	folder := folderWith(t, "profile.toml", released)
	claimPlayer(t, folder)
	want := strings.NewReplacer("version = 3", "version = 4", "\ntier = 1", "\nstages = [\"fen\"]\ntier = 1",
		"[[ledger]]", "[stage_alive_s]\nmoor = 1200\n\n[[ledger]]").Replace(released)
	if diff := cmp.Diff(want, readFile(t, folder.path("profile.toml"))); diff != "" {
		t.Error(diff)
	}
}

func TestAReleasedProfileOrExportHasTheFenIfItWasAliveAtTenMinutes(t *testing.T) {
	for _, c := range []struct {
		sample, old, new string
		hasFen           bool
	}{
		{"profile-v3.toml", "alive_s = 1200", "alive_s = 600", true},
		{"profile-v3.toml", "alive_s = 1200", "alive_s = 599", false},
		{"export-v3.toml", "", "", false},
		{"export-v3.toml", "alive_s = 15", "alive_s = 700", true},
		{"export-v3.toml", "tier = 0", "tier = 0\nclasses = ['plague-doctor']", true}, // as after dropping in
		{"export-v3.toml", "tier = 0", "tier = 1\nclasses = ['necromancer']", false},  // the dead share a clear
	} {
		source := folderWith(t, "in", strings.Replace(readFile(t, "testdata/"+c.sample), c.old, c.new, 1))
		p := claimPlayer(t, Folder(t.TempDir()))
		must(t, p.Import(source.path("in")))
		progress := p.Progress()
		if slices.Contains(progress.Stages, "fen") != c.hasFen || progress.StageSeconds["moor"] != progress.UnlockProgress.AliveSeconds {
			t.Errorf("%s with %q became %+v", c.sample, c.new, progress)
		}
	}
}

func TestTheLastReleaseRefusesANewProfileInsteadOfDroppingItsStages(t *testing.T) {
	released := profileFormat
	released.Version, released.Migrations = 3, nil
	folder := folderWith(t, "profile.toml", readFile(t, "testdata/profile-v4.toml"))
	if err := released.Save(folder.path("profile.toml"), profileOnDisk(t, folder)); !errors.Is(err, store.ErrNewer) {
		t.Errorf("saving gave %v", err)
	}
}

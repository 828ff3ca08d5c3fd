package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"altair/data/store"
	"altair/game/world"
	"altair/ui/internal/config"
)

const sampleExport = "testdata/export-v4.toml"

func TestImportTakesAllAndCanBeUndone(t *testing.T) {
	folder := Folder(t.TempDir())
	p := claimPlayer(t, folder)
	earnCoins(p, 1, 70)
	key, name := p.Identity(), p.Name(config.Settings{})
	must(t, p.Import(sampleExport))
	if got := profileOnDisk(t, folder); got.Coins != 500 || p.Identity().Equal(key) || folder.SettingsFile().Load().Name != "Keen Badger" {
		t.Errorf("saved %+v", got)
	}
	again := filepath.Join(t.TempDir(), "again")
	must(t, p.Export(again))
	if diff := cmp.Diff(readFile(t, sampleExport), readFile(t, again)); diff != "" {
		t.Error(diff)
	}

	backupPath, _ := filepath.Glob(folder.path("profile.toml.replaced-*"))
	if len(backupPath) != 1 {
		t.Fatalf("kept aside: %v", backupPath)
	}
	must(t, p.Import(backupPath[0]))
	if !p.Identity().Equal(key) || p.Progress().Coins != 70 || p.Name(folder.SettingsFile().Load()) != name {
		t.Errorf("undone to %+v", p.Progress())
	}
}

func TestBadImportChangesNothing(t *testing.T) {
	whole := readFile(t, sampleExport)
	for name, text := range map[string]string{
		"empty":          "",
		"cut short":      strings.Split(whole, "[history]")[0],
		"newer":          strings.Replace(whole, "version = 4", "version = 5", 1),
		"in debt":        strings.Replace(whole, "coins = 500", "coins = -500", 1),
		"bad night":      strings.Replace(whole, "seat = 0", "seat = 99", 1),
		"bad type":       strings.Replace(whole, "speed = 1.5", "speed = nan", 1),
		"settings":       readFile(t, "../config/testdata/settings.toml"),
		"half a profile": readFile(t, "testdata/profile-v3.toml")[:300],
		"too deep":       "version = 3\na = " + strings.Repeat("[\n", 1<<20),
	} {
		source, folder := folderWith(t, "export", text), Folder(filepath.Join(t.TempDir(), "home"))
		_, refusal := folder.Import(1, source.path("export"))
		if _, err := os.Stat(string(folder)); refusal == nil || !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: importing gave %v, and the folder %v", name, refusal, err)
		}
	}
}

func TestImportReportsAnInvalidKeyAsAMessage(t *testing.T) {
	key := regexp.MustCompile(`[0-9a-f]{64}`)
	for _, bad := range []string{"abc", strings.Repeat("z", 64)} {
		folder := folderWith(t, "in", key.ReplaceAllString(readFile(t, sampleExport), bad))
		if err := claimPlayer(t, folder).Import(folder.path("in")); !errors.Is(err, store.ErrInvalidValue) {
			t.Errorf("%s gave %v", bad, err)
		}
	}
}

func TestImportRefusesAPlayerInUseANewerProfileAndADuplicateKey(t *testing.T) {
	captureLog(t)
	folder := folderWith(t, "profile-3.toml", "version = 5")
	p := claimPlayer(t, folder)
	wantRefusal := func(number int, cause string) {
		if _, err := folder.Import(number, sampleExport); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("player %d: %v", number, err)
		}
	}
	wantRefusal(1, "") // only the command line shows this one
	wantRefusal(3, string(store.ErrNewer))
	must(t, p.Import(sampleExport))
	wantRefusal(2, "save.import_duplicate")
}

func TestExportReplacesOnlyAnExport(t *testing.T) {
	folder := Folder(t.TempDir())
	p := claimPlayer(t, folder)
	must(t, errors.Join(p.Export(folder.path("out")), folder.Export(t.Context(), 1, folder.path("out"))))
	for _, path := range []string{folder.path("profile.toml"), string(folder), folder.path("no/such/folder")} {
		if p.Export(path) == nil {
			t.Errorf("exported to %s", path)
		}
	}
}

func TestImportAddsGameTypesAndLosesNone(t *testing.T) {
	file, err := gameTypesFormat.Read(sampleTypes)
	must(t, err)
	incoming := file.Types[0].toGameType()
	namesake, other := incoming, incoming
	namesake.MatchRules.ScoreLimit, other.Name = 1, world.Name{'B'}
	full := slices.Repeat([]GameType{other}, maxGameTypes)
	for name, c := range map[string]struct{ before, want []GameType }{
		"a new name":    {[]GameType{other}, []GameType{other, incoming}},
		"the same name": {[]GameType{namesake}, []GameType{namesake}},
		"no room":       {full, full},
	} {
		p := claimPlayer(t, Folder(t.TempDir()))
		must(t, errors.Join(p.SaveGameTypes(c.before), p.Import(sampleExport)))
		if got, err := p.GameTypes(); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestImportOfAProfileIncludesItsSiblingFiles(t *testing.T) {
	for _, file := range []string{"profile.toml", "profile.toml.backup"} {
		from, to := Folder(t.TempDir()), Folder(t.TempDir())
		mover, p := claimPlayer(t, from), claimPlayer(t, to)
		must(t, errors.Join(mover.Import(sampleExport), p.Import(from.path(file)), p.Export(to.path("out"))))
		if diff := cmp.Diff(readFile(t, sampleExport), readFile(t, to.path("out"))); diff != "" {
			t.Errorf("%s: %s", file, diff)
		}
	}
}

// A first player's profile holds no name, and a copy in the home folder is not a second player.
func TestImportOfALoneCopyRestoresItAndKeepsTheName(t *testing.T) {
	folder := folderWith(t, config.FileName, "name = 'Ann'")
	p := claimPlayer(t, folder)
	earnCoins(p, 1, 70)
	p.saveAndReport()
	must(t, os.WriteFile(folder.path("profile-copy.toml"), []byte(readFile(t, p.profilePath())), 0o600))
	earnCoins(p, 2, 5)
	if must(t, p.Import(folder.path("profile-copy.toml"))); p.Progress().Coins != 70 || p.SavedName().String() != "Ann" {
		t.Errorf("%v has %+v", p.SavedName(), p.Progress())
	}
}

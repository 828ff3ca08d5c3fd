package home

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"altair/game/world"
	"altair/ui/internal/input"
)

func lowerMusicVolume(s *Settings) { s.MusicVolume = 0.5 }

func TestSavingChangesOnlyItsOwnLines(t *testing.T) {
	const added = "\n# The volume of music, from 0 to 1.\nmusic_volume = 0.5\n"
	for before, want := range map[string]string{
		"# mine\nvsync = false\n  music_volume   = 1  # loud\nname = '#1'\n": "# mine\nvsync = false\n  music_volume   = 0.5  # loud\nname = '#1'\n",
		"\ufeffmusic_volume=1\r\n# mine\r\n":                                 "music_volume= 0.5\r\n# mine\r\n",
		"stun = [\n  # none\n]\n'music_volume' = 1":                          "stun = [\n  # none\n]\n'music_volume' = 0.5\n",
		"vsync = false":                     "vsync = false\n" + added,
		"vsync = false\n\n# mine\n[keys]\n": "vsync = false\n" + added + "\n# mine\n[keys]\n",
		"[keys]\n":                          added + "[keys]\n",
	} {
		folder := folderWith(t, settingsFile, before)
		if err := folder.changeSettings(lowerMusicVolume); err != nil {
			t.Errorf("%q: %v", before, err)
		}
		if got := readFile(t, folder.path(settingsFile)); got != want {
			t.Errorf("%q became %q, want %q", before, got, want)
		}
	}
}

func TestValueOverSeveralLinesIsReplacedWhole(t *testing.T) {
	folder := folderWith(t, settingsFile, "lessons_learned = [\n  'a#b', # one\n  'c',\n] # done\nvsync = false\n")
	if err := folder.changeSettings(func(s *Settings) { s.SeenHints = nil }); err != nil {
		t.Fatal(err)
	}
	if got := readFile(t, folder.path(settingsFile)); got != "lessons_learned = [] # done\nvsync = false\n" {
		t.Errorf("got %q", got)
	}
}

func TestNewFileExplainsItsKeysAndKeepsEverySetting(t *testing.T) {
	folder, want := Folder(t.TempDir()), sampleSettings()
	if err := folder.changeSettings(lowerMusicVolume); err != nil {
		t.Fatal(err)
	}
	text := readFile(t, folder.path(settingsFile))
	for _, r := range settingRows {
		if !strings.Contains(text, r.key+" =") || !strings.Contains(text, r.description) {
			t.Errorf("a new file lacks %s", r.path())
		}
	}
	want.Name = `"#1" \ [x]`
	if err := folder.changeSettings(func(s *Settings) { *s = want }); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, folder.LoadSettings(), cmpopts.EquateComparable(input.Control{})); diff != "" {
		t.Error(diff)
	}
	if after := readFile(t, folder.path(settingsFile)); strings.Count(after, "\n") != strings.Count(text, "\n") {
		t.Errorf("keys were added twice:\n%s", after)
	}
}

func TestSettingsSaverSavesTheLastChangeAndKeepsConcurrentEdits(t *testing.T) {
	folder := folderWith(t, settingsFile, "name = 'Ann'\nvsync = true\nhud_size = 1\n")
	settings, renamed := folder.LoadSettings(), ""
	keeper := folder.NewSettingsSaver(settings, func(name world.Name) { renamed = name.String() })
	if err := folder.changeSettings(func(s *Settings) { s.VSync = false }); err != nil {
		t.Fatal(err)
	}
	settings.Name = "Bo"
	for _, settings.HUDSize = range []float64{0.9, 0.8, 0.75} {
		keeper.Save(settings)
	}
	keeper.Close()
	got := readFile(t, folder.path(settingsFile))
	if got != "name = 'Ann'\nvsync = false\nhud_size = 0.75\n" || renamed != "Bo" || keeper.Notice() != "" {
		t.Errorf("got %q, the name %q and the notice %q", got, renamed, keeper.Notice())
	}
}

func TestSettingsSaverReportsWhyChangesAreNotSaved(t *testing.T) {
	captureLog(t)
	for text, want := range map[string]string{
		"\nmusic_volum = 1":                 "line 2: music_volum: there is no such setting (did you mean music_volume?)",
		"[keys]\nbrokers = []":              "brokers belongs above the first [heading]",
		"vsync = true\nvsync = false":       "vsync: it is already set on line 1",
		"hud_size = 2":                      "hud_size: 2 is not from 0.75 to 1.25",
		"palette = 'pink'":                  `"red-green"`,
		"a=1\nb=1\n?\nd=1\ne=1\nf=1\ng=1":   "Also wrong: b, line 3, d, e, and 2 more",
		strings.Repeat("?\n", 9000):         "key = value",
		strings.Repeat("#", maxFileBytes+1): "larger than 64 KiB",
	} {
		folder := folderWith(t, settingsFile, text)
		settings := folder.LoadSettings()
		keeper := folder.NewSettingsSaver(settings, nil)
		atLaunch := keeper.Notice()
		lowerMusicVolume(&settings)
		keeper.Save(settings)
		keeper.Close()
		if !strings.Contains(atLaunch, want) || keeper.Notice() != atLaunch || readFile(t, folder.path(settingsFile)) != text {
			t.Errorf("%.30q: said %q, then %q", text, atLaunch, keeper.Notice())
		}
	}
}

func TestLinkedSettingsStayLinked(t *testing.T) {
	elsewhere, folder := folderWith(t, settingsFile, "music_volume = 1\n").path(settingsFile), Folder(t.TempDir())
	if err := os.Symlink(elsewhere, folder.path(settingsFile)); err != nil {
		t.Skip("links need a privilege on Windows:", err)
	}
	if err := folder.changeSettings(lowerMusicVolume); err != nil || readFile(t, elsewhere) != "music_volume = 0.5\n" {
		t.Errorf("got %v and %q", err, readFile(t, elsewhere))
	}
}

// Permissions do not bind root, so the folder is made unwritable by being gone, with a file in its place.
func TestFolderThatCannotBeWrittenIsReported(t *testing.T) {
	captureLog(t)
	folder := Folder(t.TempDir())
	if err := os.Remove(string(folder)); err != nil {
		t.Fatal(err)
	}
	keeper := folder.NewSettingsSaver(DefaultSettings(), nil)
	atLaunch := keeper.Notice()
	if err := os.WriteFile(string(folder), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	keeper.Save(DefaultSettings())
	keeper.Close()
	if !strings.Contains(atLaunch, "cannot be saved") || !strings.Contains(keeper.Notice(), "cannot be saved") {
		t.Errorf("said %q, then %q", atLaunch, keeper.Notice())
	}
}

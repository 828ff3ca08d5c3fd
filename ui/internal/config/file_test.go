package config

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"altair/game/world"
)

func lowerMusicVolume(s *Settings) { s.MusicVolume = 0.5 }

func TestSavingChangesOnlyItsOwnLines(t *testing.T) {
	added := "\n# " + Row{"music_volume", SoundTab, Number{Max: 1}}.comment() + "\nmusic_volume = 0.5\n"
	for before, want := range map[string]string{
		"# mine\nvsync = false\n  music_volume   = 1  # loud\nname = '#1'\n": "# mine\nvsync = false\n  music_volume   = 0.5  # loud\nname = '#1'\n",
		"\ufeffmusic_volume=1\r\n# mine\r\n":                                 "music_volume= 0.5\r\n# mine\r\n",
		"stun = [\n  # none\n]\n'music_volume' = 1":                          "stun = [\n  # none\n]\n'music_volume' = 0.5\n",
		"vsync = false":                     "vsync = false\n" + added,
		"vsync = false\n\n# mine\n[keys]\n": "vsync = false\n" + added + "\n# mine\n[keys]\n",
		"[keys]\n":                          added + "[keys]\n",
	} {
		file := fileWith(t, before)
		if err := file.Update(lowerMusicVolume); err != nil {
			t.Errorf("%q: %v", before, err)
		}
		if got := readFile(t, string(file)); got != want {
			t.Errorf("%q became %q, want %q", before, got, want)
		}
	}
}

func TestValueOverSeveralLinesIsReplacedWhole(t *testing.T) {
	file := fileWith(t, "lessons_learned = [\n  'a#b', # one\n  'c',\n] # done\nvsync = false\n")
	if err := file.Update(func(s *Settings) { s.SeenHints = nil }); err != nil {
		t.Fatal(err)
	}
	if got := readFile(t, string(file)); got != "lessons_learned = [] # done\nvsync = false\n" {
		t.Errorf("got %q", got)
	}
}

func TestNewFileExplainsItsKeysAndKeepsEverySetting(t *testing.T) {
	file, want := missingFile(t), sampleSettings()
	if err := file.Update(lowerMusicVolume); err != nil {
		t.Fatal(err)
	}
	text := readFile(t, string(file))
	for _, r := range want.Rows() {
		table, key, inTable := strings.Cut(r.Key, ".")
		if inTable && !strings.Contains(text, "\n"+key+" =") || !inTable && !strings.Contains(text, table+" =") ||
			!inTable && !strings.Contains(text, r.comment()) {
			t.Errorf("a new file lacks %s", r.Key)
		}
	}
	want.Name = `"#1" \ [x]`
	if err := file.Update(func(s *Settings) { *s = want }); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, file.Load()); diff != "" {
		t.Error(diff)
	}
	if after := readFile(t, string(file)); strings.Count(after, "\n") != strings.Count(text, "\n") {
		t.Errorf("keys were added twice:\n%s", after)
	}
}

func TestSaverSavesTheLastChangeAndKeepsConcurrentEdits(t *testing.T) {
	file := fileWith(t, "name = 'Ann'\nvsync = true\nhud_size = 1\n")
	settings, renamed := file.Load(), ""
	saver := file.NewSaver(settings, func(name world.Name) { renamed = name.String() })
	if err := file.Update(func(s *Settings) { s.VSync = false }); err != nil {
		t.Fatal(err)
	}
	settings.Name = "Bo"
	for _, settings.HUDSize = range []float64{0.9, 0.8, 0.75} {
		saver.Save(settings)
	}
	saver.Close()
	got := readFile(t, string(file))
	if got != "name = 'Ann'\nvsync = false\nhud_size = 0.75\n" || renamed != "Bo" || !saver.Notice().IsZero() {
		t.Errorf("got %q, the name %q and the notice %q", got, renamed, saver.Notice())
	}
}

func TestSaverReportsWhyChangesAreNotSaved(t *testing.T) {
	captureLog(t)
	for text, want := range map[string]string{
		"\nmusic_volum = 1":                 "(2 music_volum config.mistyped(music_volume))",
		"[keys]\nbrokers = []":              "config.misplaced(brokers)",
		"vsync = true\nvsync = false":       "vsync config.repeated(1)",
		"hud_size = 2":                      "hud_size config.want_number(0.75 1.25)",
		"palette = 'pink'":                  `"red-green"`,
		"a=1\nb=1\n?\nd=1\ne=1\nf=1\ng=1":   "config.line(3)) common.verbatim(d)) common.verbatim(e)) common.and_more(2)",
		strings.Repeat("?\n", 9000):         "config.not_key_value",
		strings.Repeat("#", maxFileBytes+1): "store.too_large(64)",
	} {
		file := fileWith(t, text)
		settings := file.Load()
		saver := file.NewSaver(settings, nil)
		atLaunch := saver.Notice().Error()
		lowerMusicVolume(&settings)
		saver.Save(settings)
		saver.Close()
		if !strings.Contains(atLaunch, want) || saver.Notice().Error() != atLaunch || readFile(t, string(file)) != text {
			t.Errorf("%.30q: said %q, then %q", text, atLaunch, saver.Notice())
		}
	}
}

func TestLinkedSettingsStayLinked(t *testing.T) {
	elsewhere, file := fileWith(t, "music_volume = 1\n"), missingFile(t)
	if err := os.Symlink(string(elsewhere), string(file)); err != nil {
		t.Skip("links need a privilege on Windows:", err)
	}
	if err := file.Update(lowerMusicVolume); err != nil || readFile(t, string(elsewhere)) != "music_volume = 0.5\n" {
		t.Errorf("got %v and %q", err, readFile(t, string(elsewhere)))
	}
}

// Root ignores permissions, so the test removes the folder and then puts a file in its place.
func TestFolderThatCannotBeWrittenIsReported(t *testing.T) {
	captureLog(t)
	file := missingFile(t)
	if err := os.Remove(filepath.Dir(string(file))); err != nil {
		t.Fatal(err)
	}
	saver := file.NewSaver(Defaults(), nil)
	atLaunch := saver.Notice().Error()
	if err := os.WriteFile(filepath.Dir(string(file)), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	saver.Save(Defaults())
	saver.Close()
	if !strings.HasPrefix(atLaunch, "config.cannot_save") || saver.Notice().ID != "config.cannot_save" {
		t.Errorf("said %q, then %q", atLaunch, saver.Notice())
	}
}

func TestConcurrentWritersKeepEachOthersChanges(t *testing.T) {
	file := missingFile(t)
	var writers sync.WaitGroup
	for _, change := range []func(*Settings){rename, lowerMusicVolume, func(s *Settings) { s.VSync = false }} {
		writers.Go(func() {
			if err := file.Update(change); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if got := file.Load(); got.Name != "Bo" || got.MusicVolume != 0.5 || got.VSync {
		t.Errorf("got %+v", got)
	}
}

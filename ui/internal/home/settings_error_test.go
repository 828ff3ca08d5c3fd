package home

import (
	"os"
	"strings"
	"testing"
	"testing/synctest"

	"golang.org/x/text/encoding/unicode"

	"altair/game/world"
)

func usesPublicServers(s Settings) bool { return len(s.Services().Brokers)+len(s.Services().STUN) > 0 }

func TestSettingsAsPeopleTypeThemApplyAndCanBeSaved(t *testing.T) {
	folder := folderWith(t, settingsFile, "# mine\rName = 'Zoe'\rFullscreen = true\rclass = 'Ranger'\rvoice = 'Push'\rBROKERS = []\r[Keys]\rPing = 'Mouse4'\r")
	got, errs := folder.readSettings()
	if got.Name != "Zoe" || got.Class != "ranger" || !got.Fullscreen || usesPublicServers(got) || got.Bindings == DefaultSettings().Bindings || errs != nil {
		t.Errorf("got %+v and %v", got, errs)
	}
	must(t, folder.changeSettings(func(s *Settings) { s.Fullscreen, s.Bindings = false, DefaultSettings().Bindings }))
	if text := readFile(t, folder.path(settingsFile)); !strings.Contains(text, "\nFullscreen = false\n") || strings.Count(text, "ing = ") != 1 {
		t.Errorf("saved %q", text)
	}
}

func TestEachSettingErrorIsExplained(t *testing.T) {
	for text, want := range map[string]string{
		"name = \"Zo\xeb\"\r\n":                "line 1: name: the file is not UTF-8",
		"name = “Zoe”":                         "line 1: name: it has curly quotes",
		"stun = [\n  “stun:a:1”,\n]":           "line 1: stun: it has curly quotes",
		"name = 7\nmaster_volume = 0,5":        "line 2: master_volume: 0,5 has a decimal comma; write 0.5",
		"name = Ann\nclass = “ranger”":         "line 1: name: it should be text in quotes",
		`"\u001b[2J\nx" = 1`:                   `line 1: \x1b[2j\nx: there is no such setting`,
		"a = " + strings.Repeat("{a=", 16_000): "line 1: a: brackets are nested more than 8 deep",
		// The stray quotes hide the brackets from a check of the whole file.
		"b = '\na = " + strings.Repeat("{a=", 16_000) + "'": "line 2: a: brackets are nested more than 8 deep",
	} {
		if got, _ := folderWith(t, settingsFile, text).CheckSettings(); !strings.Contains(got, want) {
			t.Errorf("%.40q: got %s, want %s", text, got, want)
		}
	}
}

func TestWhatCannotBeReadNeverTurnsOnThePublicServersAndIsKept(t *testing.T) {
	const off = "brokers = []\n"
	unmarked, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String("# mine\n" + off)
	name, _ := world.NewName("Bo")
	for _, text := range []string{
		off + strings.Repeat("#", maxFileBytes), unmarked, strings.Repeat("\x00", 100), `{"brokers": []}`,
		strings.Repeat("vsync = yes\n", maxMalformed) + off, "name = 'Ann' " + off, "\u200b" + off, "“brokers” = []",
		"broker = []", "brokres = []", "[network]\n" + off, "[keys]\nstun = []", "brokers: []", "brokers = [“tcp://a:1”]",
	} {
		log, folder := captureLog(t), folderWith(t, settingsFile, text)
		if usesPublicServers(folder.LoadSettings()) || !strings.Contains(log.String(), servicesOffNotice) {
			t.Errorf("%.40q: the public servers are on, or the log does not say that they are off: %.300s", text, log)
		}
		if claimPlayer(t, folder).SaveName(name); readFile(t, folder.path(settingsFile)) != text {
			t.Errorf("%.40q was overwritten", text)
		}
	}
}

func TestAFileThatCannotBeOpenedNeverTurnsOnThePublicServers(t *testing.T) {
	captureLog(t)
	for what, spoil := range map[string]func(Folder) error{
		"a folder":      func(f Folder) error { return os.Mkdir(f.path(settingsFile), 0o700) },
		"a broken link": func(f Folder) error { return os.Symlink("gone.toml", f.path(settingsFile)) },
		"in a folder that is a broken link": func(f Folder) error {
			must(t, os.Remove(string(f)))
			return os.Symlink("gone", string(f))
		},
	} {
		folder := Folder(t.TempDir())
		if err := spoil(folder); err != nil {
			t.Skip("links need a privilege on Windows:", err)
		}
		if usesPublicServers(folder.LoadSettings()) || folder.changeSettings(lowerMusicVolume) == nil {
			t.Errorf("%s: the public servers are on, or it was written", what)
		}
	}
}

func TestAnErrorInAnotherSettingLeavesThePublicServersOn(t *testing.T) {
	for _, text := range []string{"name = “Zoe”", "master_volume = 0,5", "music_volum = 1", "name = 'Zo\xeb'", "turn = 7"} {
		if settings, errs := parseSettings(text); errs == nil || !usesPublicServers(settings) {
			t.Errorf("%q: got %+v and %v", text, settings.Services(), errs)
		}
	}
}

func TestAChangeThatCouldNotBeSavedIsTriedAgainAtExit(t *testing.T) {
	captureLog(t)
	synctest.Test(t, func(t *testing.T) {
		folder := folderWith(t, settingsFile, "vsync = no")
		settings := folder.LoadSettings()
		keeper := folder.NewSettingsSaver(settings, nil)
		lowerMusicVolume(&settings)
		keeper.Save(settings)
		advanceTime(settingsSaveDelay)
		must(t, os.WriteFile(folder.path(settingsFile), []byte("vsync = false"), 0o600))
		if keeper.Close(); folder.LoadSettings().MusicVolume != 0.5 || folder.LoadSettings().VSync {
			t.Errorf("saved %q", readFile(t, folder.path(settingsFile)))
		}
	})
}

package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"altair/ui/internal/i18n"
)

func usesPublicServers(s Settings) bool { return len(s.Services().Brokers)+len(s.Services().STUN) > 0 }

func TestSettingsAsPeopleTypeThemApplyAndCanBeSaved(t *testing.T) {
	file := fileWith(t, "# mine\rName = 'Zoe'\rFullscreen = true\rclass = 'Ranger'\rvoice = 'Push'\rBROKERS = []\r[Keys]\rPing = 'Mouse4'\r")
	got, errs := file.Read()
	if got.Name != "Zoe" || got.Class != "ranger" || !got.Fullscreen || usesPublicServers(got) || got.Bindings == Defaults().Bindings || errs != nil {
		t.Errorf("got %+v and %v", got, errs)
	}
	must(t, file.Update(func(s *Settings) { s.Fullscreen, s.Bindings = false, Defaults().Bindings }))
	if text := readFile(t, string(file)); !strings.Contains(text, "\nFullscreen = false\n") || strings.Count(text, "ing = ") != 1 {
		t.Errorf("saved %q", text)
	}
}

func TestEachSettingErrorIsExplained(t *testing.T) {
	for text, want := range map[string]string{
		"name = \"Zo\xeb\"\r\n":                "(1 name toml.not_utf8)",
		"name = “Zoe”":                         "(1 name toml.curly_quotes)",
		"stun = [\n  “stun:a:1”,\n]":           "(1 stun toml.curly_quotes)",
		"name = 7\nmaster_volume = 0,5":        "(2 master_volume toml.decimal_comma(0 5))",
		"name = Ann\nclass = “ranger”":         "(1 name config.want_text)",
		`"\u001b[2J\nx" = 1`:                   `(1 \x1b[2j\nx config.unknown)`,
		"a = " + strings.Repeat("{a=", 16_000): "(1 a toml.too_deep(8))",
		// The stray quotes must not hide the brackets between them.
		"b = '\na = " + strings.Repeat("{a=", 16_000) + "'": "(2 a toml.too_deep(8))",
	} {
		_, errs := fileWith(t, text).Read()
		if got := errs.explain(Error.message, "config.list_separator").Error(); !strings.Contains(got, want) {
			t.Errorf("%.40q: got %s, want %s", text, got, want)
		}
	}
}

func TestAnUnclosedBracketOrQuoteCostsOnlyItsLine(t *testing.T) {
	for _, bad := range []string{"turn = ['a'", "turn = {", "name = 'Ann", `name = """Ann`, "name = '''Ann", "[keys", "]", "\ufeff"} {
		got, errs := parse(bad + "\nvsync = false # it'''s ]\nlessons_learned = ['move']\n")
		if len(errs) != 1 || errs[0].line != 1 || got.VSync || len(got.SeenHints) != 1 {
			t.Errorf("%q: got %+v and %v", bad, got, errs)
		}
	}
}

func TestWhatCannotBeReadNeverTurnsOnThePublicServersAndIsKept(t *testing.T) {
	const off = "brokers = []\n"
	unmarked, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String("# mine\n" + off)
	for _, text := range []string{
		off + strings.Repeat("#", maxFileBytes), unmarked, strings.Repeat("\x00", 100), `{"brokers": []}`,
		strings.Repeat("vsync = yes\n", maxMalformed) + off, "name = 'Ann' " + off, "\u200b" + off, "“brokers” = []",
		"broker = []", "brokres = []", "[network]\n" + off, "[keys]\nstun = []", "brokers: []", "brokers = [“tcp://a:1”]",
	} {
		log, file := captureLog(t), fileWith(t, text)
		if usesPublicServers(file.Load()) || !strings.Contains(log.String(), i18n.English("config.servers_off")) {
			t.Errorf("%.40q: the public servers are on, or the log does not say that they are off: %.300s", text, log)
		}
		if file.Update(rename) == nil || readFile(t, string(file)) != text {
			t.Errorf("%.40q was overwritten", text)
		}
	}
}

func TestAFileThatCannotBeOpenedNeverTurnsOnThePublicServers(t *testing.T) {
	captureLog(t)
	for what, breakFile := range map[string]func(File) error{
		"a folder":      func(f File) error { return os.Mkdir(string(f), 0o700) },
		"a broken link": func(f File) error { return os.Symlink("gone.toml", string(f)) },
		"in a folder that is a broken link": func(f File) error {
			must(t, os.Remove(filepath.Dir(string(f))))
			return os.Symlink("gone", filepath.Dir(string(f)))
		},
	} {
		file := missingFile(t)
		if err := breakFile(file); err != nil {
			t.Skip("links need a privilege on Windows:", err)
		}
		if usesPublicServers(file.Load()) || file.Update(lowerMusicVolume) == nil {
			t.Errorf("%s: the public servers are on, or it was written", what)
		}
	}
}

func TestAnErrorInAnotherSettingLeavesThePublicServersOn(t *testing.T) {
	for _, text := range []string{"name = “Zoe”", "master_volume = 0,5", "music_volum = 1", "name = 'Zo\xeb'", "turn = 7"} {
		if settings, errs := parse(text); errs == nil || !usesPublicServers(settings) {
			t.Errorf("%q: got %+v and %v", text, settings.Services(), errs)
		}
	}
}

func TestAChangeThatCouldNotBeSavedIsTriedAgainAtExit(t *testing.T) {
	captureLog(t)
	synctest.Test(t, func(t *testing.T) {
		file := fileWith(t, "vsync = no")
		settings := file.Load()
		saver := file.NewSaver(settings, nil)
		lowerMusicVolume(&settings)
		saver.Save(settings)
		<-time.After(saveInterval)
		synctest.Wait()
		must(t, os.WriteFile(string(file), []byte("vsync = false"), 0o600))
		if saver.Close(); file.Load().MusicVolume != 0.5 || file.Load().VSync {
			t.Errorf("saved %q", readFile(t, string(file)))
		}
	})
}

package data_test

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"altair/data"
)

func writeRuleFile(t *testing.T, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestAnUnchangedExportIsTheBuiltInRulesHoweverItIsSaved(t *testing.T) {
	for form, resave := range map[string]func(string) (string, error){
		"commented": func(text string) (string, error) { return "# mine\n" + text, nil },
		"CRLF":      func(text string) (string, error) { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), nil },
		"CR":        func(text string) (string, error) { return strings.ReplaceAll(text, "\n", "\r"), nil },
		"UTF-16LE":  unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
		"UTF-16BE":  unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String,
	} {
		dir := t.TempDir()
		for _, file := range data.BuiltIn().Files() {
			text, err := resave(file.Text)
			if err != nil {
				t.Fatal(err)
			}
			writeRuleFile(t, dir, file.Name, text)
		}
		if rules, err := data.LoadDir(dir); rules != data.BuiltIn() {
			t.Errorf("%s: the rules count as edited, or give %v", form, err)
		}
	}
}

// Version 0.1's files had no feature keys, and left out spawning = "none".
func TestAnExportWithoutFeatureKeysIsTheBuiltInRules(t *testing.T) {
	dir, newKeys := t.TempDir(), regexp.MustCompile(`(?m)^((enemy_ai|goal|hud) =|spawning = "none").*`)
	for _, file := range data.BuiltIn().Files() {
		writeRuleFile(t, dir, file.Name, newKeys.ReplaceAllString(file.Text, ""))
	}
	if rules, err := data.LoadDir(dir); rules != data.BuiltIn() {
		t.Errorf("the rules count as edited, or give %v", err)
	}
}

func TestOverlayingTheBuiltInFilesChangesNothing(t *testing.T) {
	rules, err := data.Load(data.BuiltIn().Files())
	if err != nil {
		t.Fatal(err)
	}
	if rules.Edits = nil; !reflect.DeepEqual(rules, data.BuiltIn()) {
		t.Error("the rules differ")
	}
}

func TestUnrelatedFilesAreIgnored(t *testing.T) {
	dir := t.TempDir()
	for _, stray := range []string{
		"desktop.ini", "Thumbs.db", ".DS_Store", "._hero.toml", "hero.toml~", "hero.toml.bak", "#hero.toml#", ".hero.toml.swp",
		"~$hero.toml", "notes.txt", ".vscode/x.toml", "__MACOSX/._hero.toml", "modes/._survival.toml",
	} {
		writeRuleFile(t, dir, stray, "\x00 no rules")
	}
	writeRuleFile(t, dir, "Hero.TOML", "radius = 20")
	changes, err := data.CheckDir(dir)
	if err != nil || len(changes) != 1 || changes[0].String() != "hero.toml: radius" {
		t.Errorf("got %v and %v", changes, err)
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	dir := t.TempDir()
	writeRuleFile(t, dir, "hero.toml", "")
	if err := os.Truncate(filepath.Join(dir, "hero.toml"), 1<<26); err != nil {
		t.Fatal(err)
	}
	_, err := data.LoadDir(dir)
	wantError(t, err, "hero.toml", "512 KiB")
}

func TestRowsAndKeysMayHaveCapitals(t *testing.T) {
	dir := t.TempDir()
	writeRuleFile(t, dir, "enemies.toml", "[Bat]\nSpeed = 1")
	changes, err := data.CheckDir(dir)
	if err != nil || len(changes) != 1 || changes[0].String() != "enemies.toml: bat.speed" {
		t.Errorf("got %v and %v", changes, err)
	}
}

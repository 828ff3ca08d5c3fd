package config

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"altair/assets"
	"altair/data/msg"
	"altair/net/serverlist"
	"altair/net/voice"
	"altair/ui/internal/action"
	"altair/ui/internal/i18n"
)

const docsPage = "../../../docs/play/settings.md"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func missingFile(t *testing.T) File { return File(filepath.Join(t.TempDir(), FileName)) }

func fileWith(t *testing.T, text string) File {
	t.Helper()
	file := missingFile(t)
	must(t, os.WriteFile(string(file), []byte(text), 0o600))
	return file
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

func captureLog(t *testing.T) *strings.Builder {
	var log strings.Builder
	before := slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	t.Cleanup(func() { slog.SetDefault(before) })
	return &log
}

func rename(s *Settings) { s.Name = "Bo" }

func sampleSettings() Settings {
	s := Defaults()
	s.Name, s.Class, s.MusicVolume, s.PickupCircles, s.DamageNumbers = "Zoë", "ranger", 0.25, true, false
	s.Brokers, s.STUN = []string{"tcp://localhost:1883"}, []string{"stun:localhost:3478"}
	s.TURN = []string{"turn:user:password@localhost:3478"}
	s.SeenHints, s.Fullscreen, s.VSync, s.HUDSize, s.MasterVolume = []string{"move", "gems"}, true, false, 1.25, 0.8
	s.Shake, s.Flashes, s.OwnEffects, s.TeamEffects, s.Palette = false, false, 0.9, 0.2, assets.RedGreen
	s.HideCode, s.Voice, s.VoiceVolume, s.VoiceGate, s.Microphone = true, voice.OpenMic, 0.6, 0.4, "usb-headset"
	keys := &s.Bindings
	keys[action.Ping].Key, keys[action.Reroll].Key = keys[action.Reroll].Key, keys[action.Ping].Key
	keys[action.FindParty].Key = "MouseMiddle"
	keys[action.Skip].Pad = action.None
	return s
}

func TestSampleSettingsReadTheSameHoweverNotepadSavesThem(t *testing.T) {
	clean := readFile(t, "testdata/settings.toml")
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for form, text := range map[string]string{"clean": clean, "UTF-8": "\ufeff" + crlf, "UTF-16": utf16} {
		got, errs := fileWith(t, text).Read()
		if !reflect.DeepEqual(got, sampleSettings()) || errs != nil {
			t.Errorf("%s: got %+v and %v", form, got, errs)
		}
	}
}

// The sample has every key of that release, as the game wrote them.
func TestSettingsOfTheFirstReleaseOpenWhole(t *testing.T) {
	got, errs := parse(readFile(t, "testdata/settings-0.1.toml"))
	if !reflect.DeepEqual(got, sampleSettings()) || errs != nil {
		t.Errorf("got %+v and %v", got, errs)
	}
}

func TestBadSettingIsNamedTheRestAppliesAndTheFileIsKept(t *testing.T) {
	for _, bad := range []string{
		"colour = 'red'", "music_volume = 50", "music_volume = nan", "music_volume = 'loud'", "music_volume = 0,5",
		"name = Ann", "name = 'Ann", "name = ''", "name = 7", "name =", "class = 'bard'",
		"brokers = 'tcp://localhost:1883'", "stun = ['localhost']", "pickup_circles = 'yes'", "damage_numbers = 0",
		"hud_size = 0.5", "palette = 3", "lessons_learned = [1]", "keys = 3", "keys.pign = 'P'",
	} {
		log, text := captureLog(t), bad+"\neffects_volume = 0.5\n"
		file := fileWith(t, text)
		got := file.Load()
		if got.EffectsVolume != 0.5 || got.MusicVolume != 1 || got.Name != "" || got.Class != "" || got.PickupCircles || !got.DamageNumbers {
			t.Errorf("%s: got %+v", bad, got)
		}
		if key := strings.Fields(bad)[0]; !strings.Contains(log.String(), key) {
			t.Errorf("%s: the log does not name it: %s", bad, log)
		}
		if file.Update(rename) == nil || readFile(t, string(file)) != text {
			t.Errorf("%s: the file was overwritten", bad)
		}
	}
}

func TestATURNServerAloneAddsToThePublicServices(t *testing.T) {
	settings, _ := parse("turn = ['turn:ann:secret@relay.example']")
	if s := settings.Services(); len(s.Brokers) == 0 || len(s.STUN) == 0 || len(s.TURN) != 1 {
		t.Errorf("got %+v", s)
	}
}

func TestAListOfBrokersOrSTUNServersReplacesThePublicOnes(t *testing.T) {
	for _, text := range []string{"brokers = []", "brokers = ['mistyped']", "stun = 7", "brokers = [tcp://localhost:1883]"} {
		settings, _ := parse(text)
		if s := settings.Services(); len(s.Brokers)+len(s.STUN)+len(s.TURN) > 0 {
			t.Errorf("%s: got %+v", text, s)
		}
	}
}

func TestMissingSettingsAreTheDefaults(t *testing.T) {
	got, errs := missingFile(t).Read()
	if got.MusicVolume != 1 || got.PickupCircles || !got.DamageNumbers || !reflect.DeepEqual(got.Services(), serverlist.BuiltIn()) || errs != nil {
		t.Errorf("got %+v and %v", got, errs)
	}
}

func TestTheDocsGiveEachSettingWithItsDefaultAndRange(t *testing.T) {
	page := strings.ReplaceAll(readFile(t, docsPage), "`card_1` to `card_4`", "`card_1`, `card_2`, `card_3`, `card_4`")
	for _, row := range new(Settings).Rows() {
		line := regexp.MustCompile(`(?m)^\| [^|]*` + "`" + row.Key + "`.*").FindString(page)
		want := []string{row.Key}
		switch v := row.Value.(type) {
		case Toggle:
			want = append(want, fmt.Sprintf("`%t`", v.Default))
		case Number:
			want = append(want, fmt.Sprintf("`%v`", v.Default), fmt.Sprint(v.Min), fmt.Sprint(v.Max))
		case Choice:
			want = append(slices.Clone(v.Keys), fmt.Sprintf("| `%q` |", v.Keys[v.Default]))
		case control:
			line, want = page, []string{"`" + v.Key() + "`"}
		}
		for _, part := range want {
			if !strings.Contains(line, part) {
				t.Errorf("%s: the entry for %s lacks %s", docsPage, row.Key, part)
			}
		}
	}
}

func TestEachRowHasItsWords(t *testing.T) {
	for _, row := range new(Settings).Rows() {
		ids := []msg.ID{row.Help()}
		switch v := row.Value.(type) {
		case control:
			ids = []msg.ID{v.Label()}
		case Toggle, Number:
			ids = append(ids, row.Label())
		case Choice:
			for _, key := range v.Keys {
				ids = append(ids, row.Label(), "setting.choice_"+msg.ID(row.Key+"_"+key))
			}
		}
		for _, id := range ids {
			if i18n.English(id) == string(id) {
				t.Errorf("%s is not in the catalogue", id)
			}
		}
	}
}

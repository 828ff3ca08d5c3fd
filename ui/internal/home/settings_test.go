package home

import (
	"reflect"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/text/encoding/unicode"

	"altair/assets"
	"altair/game/world"
	"altair/net/rtc"
	"altair/net/voice"
	"altair/ui/internal/input"
)

func sampleSettings() Settings {
	s := DefaultSettings()
	s.Name, s.Class, s.MusicVolume, s.PickupCircles, s.DamageNumbers = "Zoë", "ranger", 0.25, true, false
	s.Brokers, s.STUN = []string{"tcp://localhost:1883"}, []string{"stun:localhost:3478"}
	s.TURN = []string{"turn:user:password@localhost:3478"}
	s.SeenHints, s.Fullscreen, s.VSync, s.HUDSize, s.MasterVolume = []string{"move", "gems"}, true, false, 1.25, 0.8
	s.Shake, s.Flashes, s.OwnEffects, s.TeamEffects, s.Palette = false, false, 0.9, 0.2, assets.RedGreen
	s.HideCode, s.Voice, s.VoiceVolume, s.VoiceGate, s.Microphone = true, voice.OpenMic, 0.6, 0.4, "usb-headset"
	keys := &s.Bindings
	keys[input.Ping].Key, keys[input.Reroll].Key = keys[input.Reroll].Key, keys[input.Ping].Key
	keys[input.FindParty].Key = input.MouseButton(ebiten.MouseButtonMiddle)
	keys[input.Skip].Pad = input.Control{}
	return s
}

func TestSampleSettingsReadTheSameHoweverNotepadSavesThem(t *testing.T) {
	clean := readFile(t, "testdata/settings.toml")
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for form, text := range map[string]string{"clean": clean, "UTF-8": "\ufeff" + crlf, "UTF-16": utf16} {
		got, errs := folderWith(t, settingsFile, text).readSettings()
		if !reflect.DeepEqual(got, sampleSettings()) || errs != nil {
			t.Errorf("%s: got %+v and %v", form, got, errs)
		}
	}
}

// The sample has every key of that release, as the game wrote them.
func TestSettingsOfTheFirstReleaseOpenWhole(t *testing.T) {
	got, errs := parseSettings(readFile(t, "testdata/settings-0.1.toml"))
	if !reflect.DeepEqual(got, sampleSettings()) || errs != nil {
		t.Errorf("got %+v and %v", got, errs)
	}
}

func TestBadSettingIsNamedTheRestAppliesAndTheFileIsKept(t *testing.T) {
	name, _ := world.NewName("Bo")
	for _, bad := range []string{
		"colour = 'red'", "music_volume = 50", "music_volume = nan", "music_volume = 'loud'", "music_volume = 0,5",
		"name = Ann", "name = 'Ann", "name = ''", "name = 7", "name =", "class = 'bard'",
		"brokers = 'tcp://localhost:1883'", "stun = ['localhost']", "pickup_circles = 'yes'", "damage_numbers = 0",
		"hud_size = 0.5", "palette = 3", "lessons_learned = [1]", "keys = 3", "keys.pign = 'P'",
	} {
		log, text := captureLog(t), bad+"\neffects_volume = 0.5\n"
		folder := folderWith(t, settingsFile, text)
		got := folder.LoadSettings()
		if got.EffectsVolume != 0.5 || got.MusicVolume != 1 || got.Name != "" || got.Class != "" || got.PickupCircles || !got.DamageNumbers {
			t.Errorf("%s: got %+v", bad, got)
		}
		if key := strings.Fields(bad)[0]; !strings.Contains(log.String(), key) {
			t.Errorf("%s: the log does not name it: %s", bad, log)
		}
		claimPlayer(t, folder).SaveName(name)
		if readFile(t, folder.path(settingsFile)) != text {
			t.Errorf("%s: the file was overwritten", bad)
		}
	}
}

func TestATURNServerAloneAddsToThePublicServices(t *testing.T) {
	settings, _ := parseSettings("turn = ['turn:ann:secret@relay.example']")
	if s := settings.Services(); len(s.Brokers) == 0 || len(s.STUN) == 0 || len(s.TURN) != 1 {
		t.Errorf("got %+v", s)
	}
}

func TestAListOfBrokersOrSTUNServersReplacesThePublicOnes(t *testing.T) {
	for _, text := range []string{"brokers = []", "brokers = ['mistyped']", "stun = 7", "brokers = [tcp://localhost:1883]"} {
		settings, _ := parseSettings(text)
		if s := settings.Services(); len(s.Brokers)+len(s.STUN)+len(s.TURN) > 0 {
			t.Errorf("%s: got %+v", text, s)
		}
	}
}

func TestSavingANameKeepsTheOtherSettings(t *testing.T) {
	name, _ := world.NewName("Bo")
	for _, text := range []string{"", "brokers = []", readFile(t, "testdata/settings.toml")} {
		folder := folderWith(t, settingsFile, text)
		want := folder.LoadSettings()
		want.Name = "Bo"
		claimPlayer(t, folder).SaveName(name)
		if got := folder.LoadSettings(); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestMissingSettingsAreTheDefaults(t *testing.T) {
	got, errs := Folder(t.TempDir()).readSettings()
	if got.MusicVolume != 1 || got.PickupCircles || !got.DamageNumbers || !reflect.DeepEqual(got.Services(), rtc.BuiltInServices()) || errs != nil {
		t.Errorf("got %+v and %v", got, errs)
	}
}

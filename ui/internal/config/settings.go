// Package config is the player's settings, and settings.toml, which the player may edit by hand.
//
// To add a setting, give Settings a field and Rows a row, and add its label and help to assets/locale/en/setting.toml.
// The file, the settings screen and the check of the docs all follow the rows.
package config

import (
	"altair/assets"
	"altair/data/msg"
	"altair/net/serverlist"
	"altair/net/voice"
	"altair/ui/internal/action"
)

// Settings are shared by all players of a home folder.
type Settings struct {
	Name, Class string   // of the first player
	SeenHints   []string // tutorial hints that are not shown again
	HideCode    bool
	Aim         AimMode

	FriendLobbies bool // the title screen looks for them

	Fullscreen, VSync bool
	HUDSize           float64
	assets.SceneOptions

	MasterVolume, MusicVolume, EffectsVolume float64

	Voice       voice.Mode
	VoiceVolume float64
	VoiceGate   voice.Level
	Microphone  string // a mic.Device's ID, or "" for the system's default

	Bindings action.Bindings

	// A list is nil unless the file sets it. Brokers is also empty, not nil, if an unreadable part of the file might set it.
	Brokers, STUN, TURN []string
}

// AimMode is where auto weapons point while neither the mouse nor the right stick aims them.
type AimMode uint8

const (
	AimAutomatically AimMode = iota // at the nearest enemy
	AimByMovement
)

// Rows is the table of settings, in the order of the screen and of a new file. Each row points into s.
func (s *Settings) Rows() []Row {
	return append([]Row{
		{"name", GameTab, text{&s.Name, parseName}},
		{"class", NoTab, text{&s.Class, parseClass}},
		{"aim", GameTab, Choice{(*uint8)(&s.Aim), uint8(AimAutomatically), []string{"auto", "movement"}}},
		{"damage_numbers", GameTab, Toggle{&s.DamageNumbers, true}},
		{"pickup_circles", GameTab, Toggle{&s.PickupCircles, false}},
		{"hide_code", GameTab, Toggle{&s.HideCode, false}},
		{"friend_lobbies", GameTab, Toggle{&s.FriendLobbies, true}},
		{"lessons_learned", GameTab, list{&s.SeenHints}},

		{"fullscreen", DisplayTab, Toggle{&s.Fullscreen, false}},
		{"vsync", DisplayTab, Toggle{&s.VSync, true}},
		{"hud_size", DisplayTab, Number{&s.HUDSize, 1, 0.75, 1.25}},
		{"screen_shake", DisplayTab, Toggle{&s.Shake, true}},
		{"flashes", DisplayTab, Toggle{&s.Flashes, true}},
		{"own_effects", DisplayTab, Number{&s.OwnEffects, 1, 0, 1}},
		{"team_effects", DisplayTab, Number{&s.TeamEffects, 0.5, 0, 1}},
		{"palette", DisplayTab, Choice{(*uint8)(&s.Palette), uint8(assets.Standard), assets.PaletteKeys[:]}},

		{"master_volume", SoundTab, Number{&s.MasterVolume, 1, 0, 1}},
		{"music_volume", SoundTab, Number{&s.MusicVolume, 1, 0, 1}},
		{"effects_volume", SoundTab, Number{&s.EffectsVolume, 1, 0, 1}},

		{"voice", VoiceTab, Choice{(*uint8)(&s.Voice), uint8(voice.Off), voice.ModeKeys[:]}},
		{"microphone", VoiceTab, text{&s.Microphone, nil}},
		{"voice_gate", VoiceTab, Number{&s.VoiceGate, voice.DefaultGate, 0, 1}},
		{"voice_volume", VoiceTab, Number{&s.VoiceVolume, 1, 0, 1}},

		{"brokers", NoTab, serverList{&s.Brokers, s, "tcp://HOST:PORT, wss://HOST/PATH"}},
		{"stun", NoTab, serverList{&s.STUN, s, "stun:HOST:PORT"}},
		{"turn", NetworkTab, serverList{&s.TURN, s, "turn:USER:PASSWORD@HOST:PORT"}},
	}, bindingRows(&s.Bindings)...)
}

// Row is one setting.
type Row struct {
	Key   string // in the file, as "table.key" if it is under a heading
	Tab   Tab
	Value Value
}

// Label is the setting's name on the screen.
func (r Row) Label() msg.ID { return "setting.label_" + msg.ID(r.Key) }

// Help explains the setting, on the screen and in the file.
func (r Row) Help() msg.ID { return "setting.help_" + msg.ID(r.Key) }

// Tab is where the settings screen shows a row.
type Tab uint8

const (
	GameTab Tab = iota
	DisplayTab
	SoundTab
	VoiceTab
	ControlsTab
	NetworkTab
	NoTab
)

// Defaults are a new player's settings.
func Defaults() Settings {
	s := Settings{Bindings: action.DefaultBindings(), SeenHints: []string{}}
	for _, row := range s.Rows() {
		switch v := row.Value.(type) {
		case Toggle:
			*v.On = v.Default
		case Number:
			*v.Value = v.Default
		case Choice:
			*v.Index = v.Default
		}
	}
	return s
}

// Services are the built-in public servers, unless the file has a list of brokers or STUN servers, even an
// empty one. TURN servers are added in both cases, since none is built in.
func (s Settings) Services() serverlist.Services {
	services := serverlist.Services{Brokers: s.Brokers, STUN: s.STUN}
	if s.Brokers == nil && s.STUN == nil {
		services = serverlist.BuiltIn()
	}
	services.TURN = s.TURN
	return services
}

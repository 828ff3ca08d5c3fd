package config

import (
	"slices"

	"altair/assets"
	"altair/data"
	"altair/game/world"
	"altair/net/serverlist"
	"altair/net/voice"
)

const replacesPublicNote = " Any list shuts out all public servers."

// settingRows is every key of the file, in the order of a new one.
var settingRows = slices.Concat([]settingRow{
	stringRow("name", `What others see over your hero, such as "Ann".`, func(s *Settings) *string { return &s.Name }, checkName),
	lowerCaseRow("class", `The class that the title screen offers, such as "ranger".`, func(s *Settings) *string { return &s.Class }, checkClass),
	boolRow("damage_numbers", "Show the damage of each hit.", func(s *Settings) *bool { return &s.DamageNumbers }),
	boolRow("pickup_circles", "Show how far each hero reaches for gems.", func(s *Settings) *bool { return &s.PickupCircles }),
	boolRow("hide_code", "Keep invite codes off the screen, for streaming.", func(s *Settings) *bool { return &s.HideCode }),
	listRow("lessons_learned", "The first run's lessons that are not shown again.", func(s *Settings) *[]string { return &s.SeenHints }),

	boolRow("fullscreen", "Fill the screen.", func(s *Settings) *bool { return &s.Fullscreen }),
	boolRow("vsync", "Draw in step with the display.", func(s *Settings) *bool { return &s.VSync }),
	numberRow("hud_size", "The size of the HUD", func(s *Settings) *float64 { return &s.HUDSize }, MinHUDSize, MaxHUDSize),
	boolRow("screen_shake", "Shake the view on heavy blows.", func(s *Settings) *bool { return &s.Shake }),
	boolRow("flashes", "Flash on hits and blasts.", func(s *Settings) *bool { return &s.Flashes }),
	numberRow("own_effects", "The opacity of your weapons", func(s *Settings) *float64 { return &s.OwnEffects }, 0, 1),
	numberRow("team_effects", "The opacity of your teammates' weapons", func(s *Settings) *float64 { return &s.TeamEffects }, 0, 1),
	enumRow("palette", "Colours for colour blindness", func(s *Settings) *assets.Palette { return &s.Palette }, assets.PaletteKeys[:]),

	numberRow("master_volume", "The volume of everything", func(s *Settings) *float64 { return &s.MasterVolume }, 0, 1),
	numberRow("music_volume", "The volume of music", func(s *Settings) *float64 { return &s.MusicVolume }, 0, 1),
	numberRow("effects_volume", "The volume of effects", func(s *Settings) *float64 { return &s.EffectsVolume }, 0, 1),

	enumRow("voice", "Voice chat", func(s *Settings) *voice.Mode { return &s.Voice }, voice.ModeKeys[:]),
	numberRow("voice_volume", "The volume of other players' voices", func(s *Settings) *float64 { return &s.VoiceVolume }, 0, 1),
	numberRow("voice_gate", "How loud an open microphone must be to send", func(s *Settings) *float64 { return &s.VoiceGate }, 0, 1),
	stringRow("microphone", "The device to record, if not the system's own.", func(s *Settings) *string { return &s.Microphone }, nil),

	serverListRow("brokers", `MQTT brokers, such as ["tcp://localhost:1883"].`+replacesPublicNote, func(s *Settings) *[]string { return &s.Brokers }),
	serverListRow("stun", `STUN servers, such as ["stun:localhost:3478"].`+replacesPublicNote, func(s *Settings) *[]string { return &s.STUN }),
	serverListRow("turn", `TURN servers, such as ["turn:user:password@localhost:3478"]. They add to the rest.`, func(s *Settings) *[]string { return &s.TURN }),
}, bindingRows())

func checkName(name string) error {
	_, err := world.ParseStoredName(name)
	return err
}

func checkClass(key string) error {
	_, err := data.BuiltIn().FindClass(key)
	return err
}

// serverListRow reads a bad list as an empty one: whoever wrote it did not want the public servers.
func serverListRow(key, description string, field func(*Settings) *[]string) settingRow {
	r := valueRow(key, description, "a list of addresses in quotes", field, func(urls []string) error {
		var alone Settings
		*field(&alone) = urls
		return serverlist.Services{Brokers: alone.Brokers, STUN: alone.STUN, TURN: alone.TURN}.Validate()
	})
	read, write := r.read, r.write
	r.read = func(s *Settings, e entry) error {
		*field(s) = []string{}
		return read(s, e)
	}
	r.write = func(s *Settings) string {
		if *field(s) == nil {
			return ""
		}
		return write(s)
	}
	return r
}

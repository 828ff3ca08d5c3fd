package home

import (
	"errors"
	"io/fs"
	"log/slog"

	"altair/data/store"
	"altair/net/rtc"
	"altair/net/voice"
	"altair/render"
	"altair/ui/internal/input"
)

const settingsFile = "settings.toml"

// The bounds of Settings.HUDSize.
const (
	SmallestHUD = 0.75
	LargestHUD  = 1.25
)

// Settings is settings.toml, which players may edit. Each field has a row in settingRows.
type Settings struct {
	Name, Class string // the first player's
	// Lessons are those of the first run that need not be shown again.
	Lessons []string
	// HideCode keeps invite codes off the screen, for streaming.
	HideCode bool

	Fullscreen, VSync bool
	HUDSize           float64
	render.Options

	MasterVolume, MusicVolume, EffectsVolume float64

	Voice       voice.Mode
	VoiceVolume float64
	VoiceGate   voice.Level
	Microphone  string // a mic.Device's ID, or "" for the system's

	Bindings input.Bindings

	// A list is nil unless the file names it. Brokers is empty if an unreadable part of the file may.
	Brokers, STUN, TURN []string
}

// DefaultSettings are a new player's.
func DefaultSettings() Settings {
	return Settings{
		Lessons: []string{},
		VSync:   true, HUDSize: 1, Options: render.DefaultOptions(),
		MasterVolume: 1, MusicVolume: 1, EffectsVolume: 1,
		VoiceVolume: 1, VoiceGate: voice.UsualGate,
		Bindings: input.DefaultBindings(),
	}
}

// Services are the built-in ones, unless the file lists brokers or STUN servers of its own, even
// none. TURN servers only add, since none is built in.
func (s Settings) Services() rtc.Services {
	services := rtc.Services{Brokers: s.Brokers, STUN: s.STUN}
	if s.Brokers == nil && s.STUN == nil {
		services = rtc.BuiltInServices()
	}
	services.TURN = s.TURN
	return services
}

// Settings applies all that it can of the file, and logs the rest.
func (f Folder) Settings() Settings {
	settings, faults := f.readSettings()
	for _, fault := range faults {
		slog.Warn("a setting is ignored", "file", f.path(settingsFile), "cause", fault)
	}
	if faults.hideServices() {
		slog.Warn(servicesOff, "file", f.path(settingsFile))
	}
	return settings
}

func (f Folder) readSettings() (Settings, mistakes) {
	_, settings, faults := f.loadSettings()
	return settings, faults
}

// loadSettings also returns the file's text, which is empty until there is a file.
func (f Folder) loadSettings() (text string, settings Settings, faults mistakes) {
	text, err := readText(f.path(settingsFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		settings, faults = DefaultSettings(), mistakes{{cause: errors.New(store.Cause(err)), hidesServices: true}}
		settings.Brokers = []string{}
		return "", settings, faults
	}
	settings, faults = parseSettings(text)
	return text, settings, faults
}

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
	MinHUDSize = 0.75
	MaxHUDSize = 1.25
)

// Settings is settings.toml, which players may edit. Each field has a row in settingRows.
type Settings struct {
	Name, Class string // the first player's
	// SeenHints are those of the first run that need not be shown again.
	SeenHints []string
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
		SeenHints: []string{},
		VSync:     true, HUDSize: 1, Options: render.DefaultOptions(),
		MasterVolume: 1, MusicVolume: 1, EffectsVolume: 1,
		VoiceVolume: 1, VoiceGate: voice.DefaultGate,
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

// LoadSettings applies all that it can of the file, and logs the rest.
func (f Folder) LoadSettings() Settings {
	settings, errs := f.readSettings()
	for _, settingErr := range errs {
		slog.Warn("a setting is ignored", "file", f.path(settingsFile), "cause", settingErr)
	}
	if errs.disablesPublicServices() {
		slog.Warn(servicesOffNotice, "file", f.path(settingsFile))
	}
	return settings
}

func (f Folder) readSettings() (Settings, settingErrors) {
	_, settings, errs := f.readSettingsWithText()
	return settings, errs
}

// readSettingsWithText also returns the file's text, which is empty until there is a file.
func (f Folder) readSettingsWithText() (text string, settings Settings, errs settingErrors) {
	text, err := readText(f.path(settingsFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		settings, errs = DefaultSettings(), settingErrors{{cause: errors.New(store.ShortCause(err)), disablesPublicServices: true}}
		settings.Brokers = []string{}
		return "", settings, errs
	}
	settings, errs = parseSettings(text)
	return text, settings, errs
}

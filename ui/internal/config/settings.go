package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	"altair/assets"
	"altair/data/store"
	"altair/data/tomlfile"
	"altair/net/serverlist"
	"altair/net/voice"
	"altair/ui/internal/binding"
)

const FileName = "settings.toml"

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
	SceneOptions

	MasterVolume, MusicVolume, EffectsVolume float64

	Voice       voice.Mode
	VoiceVolume float64
	VoiceGate   voice.Level
	Microphone  string // a mic.Device's ID, or "" for the system's

	Bindings binding.Bindings

	// A list is nil unless the file names it. Brokers is empty if an unreadable part of the file may.
	Brokers, STUN, TURN []string
}

// SceneOptions has the same fields as render.Options, so the window converts it with a cast.
type SceneOptions struct {
	Shake, Flashes, DamageNumbers, PickupCircles bool
	OwnEffects, TeamEffects                      float64
	Palette                                      assets.Palette
}

// Defaults are a new player's.
func Defaults() Settings {
	return Settings{
		SeenHints: []string{},
		VSync:     true, HUDSize: 1, SceneOptions: SceneOptions{Shake: true, Flashes: true, DamageNumbers: true, OwnEffects: 1, TeamEffects: 0.5},
		MasterVolume: 1, MusicVolume: 1, EffectsVolume: 1,
		VoiceVolume: 1, VoiceGate: voice.DefaultGate,
		Bindings: binding.Defaults(),
	}
}

// Services are the built-in ones, unless the file lists brokers or STUN servers of its own, even
// none. TURN servers only add, since none is built in.
func (s Settings) Services() serverlist.Services {
	services := serverlist.Services{Brokers: s.Brokers, STUN: s.STUN}
	if s.Brokers == nil && s.STUN == nil {
		services = serverlist.BuiltIn()
	}
	services.TURN = s.TURN
	return services
}

// LoadSettings applies all that it can of the file, and logs the rest.
func (f File) Load() Settings {
	settings, errs := f.Read()
	for _, settingErr := range errs {
		slog.Warn("a setting is ignored", "file", string(f), "cause", settingErr)
	}
	if errs.disablesPublicServices() {
		slog.Warn(servicesOffNotice, "file", string(f))
	}
	return settings
}

func (f File) Read() (Settings, settingErrors) {
	_, settings, errs := f.readSettingsWithText()
	return settings, errs
}

// readSettingsWithText also returns the file's text, which is empty until there is a file.
func (f File) readSettingsWithText() (text string, settings Settings, errs settingErrors) {
	text, err := readText(string(f))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		settings, errs = Defaults(), settingErrors{{cause: errors.New(store.ShortCause(err)), disablesPublicServices: true}}
		settings.Brokers = []string{}
		return "", settings, errs
	}
	settings, errs = parseSettings(text)
	return text, settings, errs
}

const maxFileBytes = 64 << 10

// File is the path of a settings file, which need not exist yet.
type File string

// readText fails with fs.ErrNotExist only if there is surely no file.
func readText(path string) (string, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) && isBehindBrokenLink(path) {
		return "", store.ErrBrokenLink
	}
	if err != nil {
		return "", err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return "", err
	}
	if len(raw) > maxFileBytes {
		return "", fmt.Errorf("the file is larger than %d KiB", maxFileBytes>>10)
	}
	return tomlfile.DecodeText(raw)
}

// isBehindBrokenLink reports whether a path, or a folder above it, is a link that leads nowhere.
func isBehindBrokenLink(path string) bool {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Lstat(path); err == nil {
			_, err = os.Stat(path)
			return err != nil
		}
	}
	return false
}

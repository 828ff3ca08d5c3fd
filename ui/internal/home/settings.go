package home

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"

	"altair/net/rtc"
)

const (
	settingsFile    = "settings.toml"
	settingsHeading = "# ALTAIR's settings. Volumes go from 0 to 1.\n"
)

// Settings is settings.toml, which players may edit.
type Settings struct {
	Name          string  `toml:"name,omitempty"`  // the first player's
	Class         string  `toml:"class,omitempty"` // the first player's
	MusicVolume   float64 `toml:"music_volume"`
	EffectsVolume float64 `toml:"effects_volume"`
	PickupCircles bool    `toml:"pickup_circles"`
	DamageNumbers bool    `toml:"damage_numbers"`

	// A list is nil unless the file names it.
	Brokers []string `toml:"brokers"`
	STUN    []string `toml:"stun"`
	TURN    []string `toml:"turn"`
}

func defaultSettings() Settings {
	return Settings{MusicVolume: 1, EffectsVolume: 1, DamageNumbers: true}
}

// Services are the built-in ones, unless the file has any list of its own, even an empty one.
func (s Settings) Services() rtc.Services {
	if s.Brokers == nil && s.STUN == nil && s.TURN == nil {
		return rtc.BuiltInServices()
	}
	return rtc.Services{Brokers: s.Brokers, STUN: s.STUN, TURN: s.TURN}
}

// Settings applies all that it can of the file, and logs the rest.
func (f Folder) Settings() Settings {
	settings, faults := f.readSettings()
	for _, fault := range faults {
		slog.Warn("a setting is ignored", "file", f.path(settingsFile), "cause", fault)
	}
	return settings
}

func (f Folder) readSettings() (Settings, []error) {
	text, err := readText(f.path(settingsFile))
	if errors.Is(err, fs.ErrNotExist) {
		return defaultSettings(), nil
	}
	if err != nil {
		return defaultSettings(), []error{err}
	}
	return parseSettings(text)
}

// changeSettings reads the file afresh, since the player may have edited it while the game ran.
func (f Folder) changeSettings(change func(*Settings)) error {
	settings, faults := f.readSettings()
	if len(faults) > 0 {
		return fmt.Errorf("%s is left as it is until it is mended: %w", settingsFile, faults[0])
	}
	change(&settings)
	return write(f.path(settingsFile), settingsHeading, settings)
}

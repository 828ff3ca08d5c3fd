package home

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"altair/data"
	"altair/game/world"
	"altair/net/rtc"
)

// maxBadLines is where a file stops being settings with mistakes in them.
const maxBadLines = 20

var leadingKey = regexp.MustCompile(`^\s*\w+`)

// entry is one key and its value, not yet decoded.
type entry struct {
	key    string
	file   toml.MetaData
	value  toml.Primitive
	syntax error // instead of a value
}

// parseSettings goes key by key, so that one mistake costs one setting.
func parseSettings(text string) (settings Settings, faults []error) {
	settings = defaultSettings()
	for _, e := range parseEntries(text) {
		if err := settings.apply(e); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", e.key, err))
		}
	}
	return settings, faults
}

// parseEntries reads on past each line that is not TOML, such as a name without its quotes.
func parseEntries(text string) (entries []entry) {
	lines := strings.Split(text, "\n")
	for range maxBadLines {
		var values map[string]toml.Primitive
		file, err := toml.Decode(strings.Join(lines, "\n"), &values)
		syntax, isBad := errors.AsType[toml.ParseError](err)
		if !isBad {
			for _, key := range slices.Sorted(maps.Keys(values)) {
				entries = append(entries, entry{key: key, file: file, value: values[key]})
			}
			break
		}
		bad := min(max(syntax.Position.Line, 1), len(lines)) - 1
		for bad > 0 && strings.TrimSpace(lines[bad]) == "" { // the parser read on before it noticed
			bad--
		}
		key := cmp.Or(strings.TrimSpace(leadingKey.FindString(lines[bad])), syntax.LastKey, "a line")
		entries, lines[bad] = append(entries, entry{key: key, syntax: err}), ""
	}
	return entries
}

func (s *Settings) apply(e entry) error {
	switch e.key {
	case "name":
		return take(e, &s.Name, checkName)
	case "class":
		return take(e, &s.Class, checkClass)
	case "music_volume":
		return take(e, &s.MusicVolume, checkVolume)
	case "effects_volume":
		return take(e, &s.EffectsVolume, checkVolume)
	case "pickup_circles":
		return take(e, &s.PickupCircles, eitherWay)
	case "damage_numbers":
		return take(e, &s.DamageNumbers, eitherWay)
	case "brokers":
		return takeURLs(e, &s.Brokers, func(urls []string) error { return rtc.Services{Brokers: urls}.Check() })
	case "stun":
		return takeURLs(e, &s.STUN, func(urls []string) error { return rtc.Services{STUN: urls}.Check() })
	case "turn":
		return takeURLs(e, &s.TURN, func(urls []string) error { return rtc.Services{TURN: urls}.Check() })
	}
	return cmp.Or(e.syntax, errors.New("the game has no such setting"))
}

// take changes the setting only if the value is good.
func take[T bool | string | float64 | []string](e entry, setting *T, check func(T) error) error {
	if e.syntax != nil {
		return e.syntax
	}
	var value T
	if err := e.file.PrimitiveDecode(e.value, &value); err != nil {
		return err
	}
	if err := check(value); err != nil {
		return err
	}
	*setting = value
	return nil
}

// takeURLs reads a bad list as an empty one: whoever wrote it did not want the public servers.
func takeURLs(e entry, setting *[]string, check func([]string) error) error {
	*setting = []string{}
	return take(e, setting, check)
}

func eitherWay(bool) error { return nil }

func checkName(name string) error {
	_, err := world.NewName(name)
	return err
}

func checkClass(key string) error {
	_, err := data.BuiltIn().FindClass(key)
	return err
}

func checkVolume(volume float64) error {
	if volume >= 0 && volume <= 1 {
		return nil
	}
	return fmt.Errorf("%v is not from 0 to 1", volume)
}

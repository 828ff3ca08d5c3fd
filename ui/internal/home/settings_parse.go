package home

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"altair/data/typo"
)

// parseSettings goes key by key, so that one mistake costs one setting.
func parseSettings(text string) (settings Settings, faults mistakes) {
	settings = DefaultSettings()
	lineOf := map[string]int{}
	for _, s := range split(text) {
		for _, e := range s.entries {
			if first, twice := lineOf[e.path]; twice {
				faults = append(faults, mistake{s.line, e.path, fmt.Errorf("it is already set on line %d", first)})
			} else if err := settings.apply(e); err != nil {
				faults = append(faults, mistake{s.line, e.path, err})
			} else {
				lineOf[e.path] = s.line
			}
		}
	}
	settleControls(&settings.Bindings, func(path string, cause error) {
		faults = append(faults, mistake{lineOf[path], path, cause})
	})
	return settings, faults
}

func (s *Settings) apply(e entry) error {
	if e.path == "" {
		return errors.New("it should be like key = value")
	}
	i := slices.IndexFunc(settingRows, func(r row) bool { return r.path() == e.path })
	if i < 0 {
		return errors.New("there is no such setting" + suggestion(shorten(e.path, longestKey)))
	}
	return settingRows[i].read(s, e)
}

// suggestion names the key that an unknown one was probably meant to be, if there is one.
func suggestion(path string) string {
	path = strings.ToLower(path)
	var paths []string
	for _, r := range settingRows {
		if r.table == "" && strings.HasSuffix(path, "."+r.key) {
			return fmt.Sprintf(" (%s belongs above the first [heading])", r.key)
		}
		paths = append(paths, r.path())
	}
	if nearest := typo.Nearest(path, paths); nearest != "" {
		return fmt.Sprintf(" (did you mean %s?)", nearest)
	}
	return ""
}

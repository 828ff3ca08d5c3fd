package home

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestKey is as much of an unknown key as is quoted back.
const longestKey = 40

// mistakes are what is wrong with the file.
type mistakes []error

func (m mistakes) Error() string {
	const mostNamed = 2
	var named []string
	for _, mistake := range m[:min(len(m), mostNamed)] {
		named = append(named, mistake.Error())
	}
	if len(m) > mostNamed {
		named = append(named, fmt.Sprintf("and %d more", len(m)-mostNamed))
	}
	return strings.Join(named, "; ")
}

// parseSettings goes key by key, so that one mistake costs one setting.
func parseSettings(text string) (settings Settings, faults mistakes) {
	settings = DefaultSettings()
	firstLine := map[string]int{}
	for _, s := range split(text) {
		for _, e := range s.entries {
			var err error
			if first, twice := firstLine[e.path]; twice {
				err = fmt.Errorf("%s: it is already set on line %d", e.path, first)
			} else if err = settings.apply(e); err == nil {
				firstLine[e.path] = s.line
			}
			if err != nil {
				faults = append(faults, fmt.Errorf("line %d: %w", s.line, err))
			}
		}
	}
	settleControls(&settings.Bindings, func(path string, cause error) {
		faults = append(faults, fmt.Errorf("line %d: %s: %w", firstLine[path], path, cause))
	})
	return settings, faults
}

func (s *Settings) apply(e entry) error {
	if e.path == "" {
		return errors.New("it should be like key = value")
	}
	i := slices.IndexFunc(settingRows, func(r row) bool { return r.path() == e.path })
	if i < 0 {
		path := fmt.Sprintf("%.*s", longestKey, e.path)
		return fmt.Errorf("%s: there is no such setting%s", path, suggestion(path))
	}
	if err := settingRows[i].read(s, e); err != nil {
		return fmt.Errorf("%s: %w", e.path, err)
	}
	return nil
}

// suggestion names the key that an unknown one was probably meant to be, if there is one.
func suggestion(path string) string {
	path = strings.ToLower(path)
	hint, least := "", len(path)/3+1
	for _, r := range settingRows {
		if r.table == "" && strings.HasSuffix(path, "."+r.key) {
			return fmt.Sprintf(" (%s belongs above the first [heading])", r.key)
		}
		if distance := levenshtein.ComputeDistance(path, r.path()); distance < least {
			hint, least = fmt.Sprintf(" (did you mean %s?)", r.path()), distance
		}
	}
	return hint
}

package home

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"altair/data/typo"
)

// parseSettings goes key by key, so that one mistake costs one setting.
func parseSettings(text string) (settings Settings, faults mistakes) {
	settings = DefaultSettings()
	lineOf := map[string]int{}
	statements, whole := split(text)
	for _, s := range statements {
		for _, e := range s.entries {
			if first, twice := lineOf[e.path]; twice {
				faults = append(faults, mistake{line: s.line, path: e.path, cause: fmt.Errorf("it is already set on line %d", first)})
			} else if err := settings.apply(e); err != nil {
				faults = append(faults, mistake{s.line, e.path, err, mayListServers(s, e)})
			} else {
				lineOf[e.path] = s.line
			}
		}
	}
	if !whole {
		faults = append(faults, mistake{cause: errors.New("the rest of the file is not read"), hidesServices: true})
	}
	if faults.hideServices() && settings.Brokers == nil {
		settings.Brokers = []string{}
	}
	settleControls(&settings.Bindings, func(path string, cause error) {
		faults = append(faults, mistake{line: lineOf[path], path: path, cause: cause})
	})
	return settings, faults
}

// serverKeys are those whose lists turn off the public servers.
var serverKeys = []string{"brokers", "stun"}

var mentionsServers = regexp.MustCompile(`(?i)broker|stun`)

// mayListServers reports whether a refused entry may have been meant to turn off the public servers.
func mayListServers(s statement, e entry) bool {
	if mentionsServers.MatchString(e.path + " " + s.text) {
		return true
	}
	if _, known := rowAt(e.path); known {
		return false
	}
	return e.malformed || typo.Nearest(e.path[strings.LastIndex(e.path, ".")+1:], serverKeys) != ""
}

func rowAt(path string) (r row, known bool) {
	i := slices.IndexFunc(settingRows, func(r row) bool { return r.path() == path })
	if i < 0 {
		return row{}, false
	}
	return settingRows[i], true
}

func (s *Settings) apply(e entry) error {
	switch r, known := rowAt(e.path); {
	case e.cause != nil:
		return e.cause
	case e.path == "":
		return errors.New("it should be like key = value")
	case !known:
		return errors.New("there is no such setting" + suggestion(shorten(e.path, longestKey)))
	default:
		return r.read(s, e)
	}
}

// suggestion names the key that an unknown one was probably meant to be, if there is one.
func suggestion(path string) string {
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

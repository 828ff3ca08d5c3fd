package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"altair/data/typo"
)

// parseSettings goes key by key, so that one mistake costs one setting.
func parseSettings(text string) (settings Settings, errs settingErrors) {
	settings = Defaults()
	lineOf := map[string]int{}
	statements, whole := splitStatements(text)
	for _, s := range statements {
		for _, e := range s.entries {
			if first, twice := lineOf[e.path]; twice {
				errs = append(errs, settingError{line: s.line, path: e.path, cause: fmt.Errorf("it is already set on line %d", first)})
			} else if err := settings.applyEntry(e); err != nil {
				errs = append(errs, settingError{s.line, e.path, err, mayListServers(s, e)})
			} else {
				lineOf[e.path] = s.line
			}
		}
	}
	if !whole {
		errs = append(errs, settingError{cause: errors.New("the rest of the file is not read"), disablesPublicServices: true})
	}
	if errs.disablesPublicServices() && settings.Brokers == nil {
		settings.Brokers = []string{}
	}
	resetConflictingBindings(&settings.Bindings, func(path string, cause error) {
		errs = append(errs, settingError{line: lineOf[path], path: path, cause: cause})
	})
	return settings, errs
}

// serverKeys are those whose lists turn off the public servers.
var serverKeys = []string{"brokers", "stun"}

var mentionsServers = regexp.MustCompile(`(?i)broker|stun`)

// mayListServers reports whether a refused entry may have been meant to turn off the public servers.
func mayListServers(s statement, e entry) bool {
	if mentionsServers.MatchString(e.path + " " + s.text) {
		return true
	}
	if _, known := findRow(e.path); known {
		return false
	}
	return e.malformed || typo.Nearest(e.path[strings.LastIndex(e.path, ".")+1:], serverKeys) != ""
}

func findRow(path string) (r settingRow, known bool) {
	i := slices.IndexFunc(settingRows, func(r settingRow) bool { return r.path() == path })
	if i < 0 {
		return settingRow{}, false
	}
	return settingRows[i], true
}

func (s *Settings) applyEntry(e entry) error {
	switch r, known := findRow(e.path); {
	case e.cause != nil:
		return e.cause
	case e.path == "":
		return errors.New("it should be like key = value")
	case !known:
		return errors.New("there is no such setting" + suggestKey(truncate(e.path, maxQuotedKeyLength)))
	default:
		return r.read(s, e)
	}
}

// suggestKey names the key that an unknown one was probably meant to be, if there is one.
func suggestKey(path string) string {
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

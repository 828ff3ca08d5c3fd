package home

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"altair/data/tomlfile"
)

// How much of a file is quoted back, so that it fits the window.
const (
	longestKey   = 24
	longestCause = 110
	mostNamed    = 5
)

const servicesOff = "Public servers stay off until the file is fixed, in case it turns them off."

// mistake is one thing that is wrong with the settings.
type mistake struct {
	line  int    // 0 if it is the whole file
	path  string // "" if the line has no key
	cause error
	// hidesServices says that the unread part may be a list of servers, which would turn off the public ones.
	hidesServices bool
}

func (m mistake) Error() string {
	place := ""
	if m.line > 0 {
		place = fmt.Sprintf("line %d: ", m.line)
	}
	if m.path != "" {
		place += m.key() + ": "
	}
	return place + shorten(m.cause.Error(), longestCause)
}

func (m mistake) key() string { return tomlfile.Printable(shorten(m.path, longestKey)) }

// mistakes explain the first, and name the next few.
type mistakes []mistake

func (m mistakes) Error() string {
	if len(m) == 1 {
		return m[0].Error()
	}
	var others []string
	for _, other := range m[1:min(len(m), mostNamed)] {
		others = append(others, cmp.Or(other.key(), fmt.Sprintf("line %d", other.line)))
	}
	if len(m) > mostNamed {
		others = append(others, fmt.Sprintf("and %d more", len(m)-mostNamed))
	}
	return m[0].Error() + ". Also wrong: " + strings.Join(others, ", ")
}

func (m mistakes) hideServices() bool {
	return slices.ContainsFunc(m, func(one mistake) bool { return one.hidesServices })
}

// consequence tells the player what the game does about the mistakes.
func (m mistakes) consequence() string {
	if m.hideServices() {
		return servicesOff + " Changes are not saved."
	}
	return "All else applies, but changes are not saved until it is fixed."
}

func shorten(text string, characters int) string {
	if start := fmt.Sprintf("%.*s", characters, text); start != text {
		return start + "..."
	}
	return text
}

package home

import (
	"cmp"
	"fmt"
	"strings"
)

// How much of a file is quoted back, so that it fits the window.
const (
	longestKey   = 24
	longestCause = 110
	mostNamed    = 5
)

// mistake is one thing that is wrong with the settings.
type mistake struct {
	line  int    // 0 if it is the whole file
	path  string // "" if the line has no key
	cause error
}

func (m mistake) Error() string {
	place := ""
	if m.line > 0 {
		place = fmt.Sprintf("line %d: ", m.line)
	}
	if m.path != "" {
		place += shorten(m.path, longestKey) + ": "
	}
	return place + shorten(m.cause.Error(), longestCause)
}

// mistakes explain the first, and name the next few.
type mistakes []mistake

func (m mistakes) Error() string {
	if len(m) == 1 {
		return m[0].Error()
	}
	var others []string
	for _, other := range m[1:min(len(m), mostNamed)] {
		others = append(others, cmp.Or(shorten(other.path, longestKey), fmt.Sprintf("line %d", other.line)))
	}
	if len(m) > mostNamed {
		others = append(others, fmt.Sprintf("and %d more", len(m)-mostNamed))
	}
	return m[0].Error() + ". Also wrong: " + strings.Join(others, ", ")
}

func shorten(text string, characters int) string {
	if start := fmt.Sprintf("%.*s", characters, text); start != text {
		return start + "..."
	}
	return text
}

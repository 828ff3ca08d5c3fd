package tomlfile

import (
	"fmt"
	"regexp"
)

const (
	maxNesting = 8
	maxKeyPath = 200 // bytes, of a dotted key or a heading
)

var (
	// commentOrString matches comments and the four kinds of string, in which a bracket means nothing.
	commentOrString = regexp.MustCompile(`(?s)#[^\n]*|"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^\\"])*"|'[^']*'`)
	// keyOrValue matches what stands between two marks of structure: a key, or a value.
	keyOrValue = regexp.MustCompile(`[^=,\[\]{}\n]+`)
)

// checkNesting refuses TOML that would stall the parser. Its time and memory grow with the square
// of a key's depth, so a small file from a host could freeze a guest.
func checkNesting(text string) error {
	stripped := commentOrString.ReplaceAllLiteralString(text, "_")
	depth := 0
	for _, char := range stripped {
		switch char {
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(depth-1, 0)
		}
		if depth > maxNesting {
			return fmt.Errorf("brackets are nested more than %d deep", maxNesting)
		}
	}
	for _, key := range keyOrValue.FindAllString(stripped, -1) {
		if len(key) > maxKeyPath {
			return fmt.Errorf("a key or figure is longer than %d bytes", maxKeyPath)
		}
	}
	return nil
}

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
	// inert matches comments and the four kinds of string, in which a bracket means nothing.
	inert = regexp.MustCompile(`(?s)#[^\n]*|"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^\\"])*"|'[^']*'`)
	// phrase matches what stands between two marks of structure: a key, or a value.
	phrase = regexp.MustCompile(`[^=,\[\]{}\n]+`)
)

// checkNesting refuses TOML that would stall the parser. Its time and memory grow with the square
// of a key's depth, so a small file from a host could freeze a guest.
func checkNesting(text string) error {
	bare := inert.ReplaceAllLiteralString(text, "_")
	depth := 0
	for _, mark := range bare {
		switch mark {
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(depth-1, 0)
		}
		if depth > maxNesting {
			return fmt.Errorf("brackets are nested more than %d deep", maxNesting)
		}
	}
	for _, key := range phrase.FindAllString(bare, -1) {
		if len(key) > maxKeyPath {
			return fmt.Errorf("a key or figure is longer than %d bytes", maxKeyPath)
		}
	}
	return nil
}

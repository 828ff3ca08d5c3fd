// Package typo guesses what a mistyped name was meant to be.
package typo

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// maxWordLength limits the work, which grows with a word's length.
const maxWordLength = 64

// Nearest is the name that a word was probably meant to be, and empty if none is near.
func Nearest(word string, names []string) (nearest string) {
	if len(word) > maxWordLength {
		return ""
	}
	word = strings.ToLower(word)
	letters := utf8.RuneCountInString(word)
	minDistance := letters/3 + 2
	for _, name := range names {
		if distance := levenshtein.ComputeDistance(word, name); distance < minDistance && distance < letters {
			nearest, minDistance = name, distance
		}
	}
	return nearest
}

// Hint is the English ending for an error about an unknown word: the nearest name, or else all of them.
func Hint(word string, names []string) string {
	if nearest := Nearest(word, names); nearest != "" {
		return " (did you mean " + nearest + "?)"
	}
	return " (choose from " + strings.Join(names, ", ") + ")"
}

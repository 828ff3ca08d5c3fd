package world

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxNameLength counts characters.
const MaxNameLength = 16

// Name is a player's name in UTF-8, padded with zeros.
type Name [MaxNameLength * utf8.UTFMax]byte

// NewName trims the text, and refuses what could not be drawn as one short line.
func NewName(text string) (Name, error) {
	var name Name
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return name, errors.New("a name cannot be empty")
	case utf8.RuneCountInString(text) > MaxNameLength:
		return name, fmt.Errorf("a name has at most %d characters", MaxNameLength)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return name, errors.New("a name cannot hold control characters")
	}
	copy(name[:], text)
	return name, nil
}

func (n Name) String() string { return string(bytes.TrimRight(n[:], "\x00")) }

func (n Name) canBeShown() bool {
	name, err := NewName(n.String())
	return err == nil && name == n
}

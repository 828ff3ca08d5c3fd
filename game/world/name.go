package world

import (
	"bytes"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"altair/data/msg"
)

// MaxNameLength counts grapheme clusters.
const MaxNameLength = 16

// Why a name is refused.
const (
	ErrEmptyName     msg.ID = "rules.name_empty"
	ErrInvisibleName msg.ID = "rules.name_invisible"
	ErrLongName      msg.ID = "rules.name_too_long"
	ErrLargeName     msg.ID = "rules.name_too_large"
	ErrControlInName msg.ID = "rules.name_has_controls"
)

var errLongName error = msg.New(ErrLongName, MaxNameLength)

// Name is a player's name in UTF-8, padded with zeros.
type Name [MaxNameLength * utf8.UTFMax]byte

// NewName normalises the text to NFC, and refuses what could not be drawn as one short, visible line.
func NewName(text string) (Name, error) {
	var name Name
	if !utf8.ValidString(text) {
		return name, ErrControlInName
	}
	if strings.TrimSpace(text) == "" {
		return name, ErrEmptyName
	}
	text = strings.TrimSpace(strings.Map(normalizeRune, text))
	if composed := norm.NFC.String(text); len(composed) <= len(name) { // a few letters grow in NFC
		text = composed
	}
	if err := checkName([]byte(text)); err != nil {
		return name, err
	}
	copy(name[:], text)
	return name, nil
}

// ParseStoredName is NewName for a name in a saved file, where an invisible one must not count as damage.
func ParseStoredName(text string) (Name, error) {
	name, err := NewName(text)
	if errors.Is(err, ErrInvisibleName) {
		return NewName("Unnamed")
	}
	return name, err
}

// BotName is the name stored for the bot in a seat. The window shows it in the player's language.
func BotName(seat SeatID) Name { return Name{'B', 'o', 't', ' ', '1' + byte(seat)} }

// WithSuffix appends text, and drops whole characters before it to make room.
func (n Name) WithSuffix(suffix string) Name {
	text := n.String()
	longest, _ := NewName(suffix) // if not even one character fits
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		_, end := characters.Positions()
		if name, err := NewName(text[:end] + suffix); err == nil {
			longest = name
		}
	}
	return longest
}

func (n Name) String() string { return string(n.bytes()) }

func (n *Name) bytes() []byte { return bytes.TrimRight(n[:], "\x00") }

// isDisplayable checks a peer's name without allocating. It need not be in NFC.
func (n *Name) isDisplayable() bool { return checkName(n.bytes()) == nil }

func checkName(text []byte) error {
	switch {
	case !utf8.Valid(text) || bytes.ContainsFunc(text, isForbiddenRune):
		return ErrControlInName
	case !bytes.ContainsFunc(text, isVisibleRune):
		return ErrInvisibleName
	case countCharacters(text) > MaxNameLength:
		return errLongName
	case len(text) > len(Name{}):
		return ErrLargeName
	}
	return nil
}

func countCharacters(text []byte) (count int) {
	for state := -1; len(text) > 0; count++ {
		_, text, _, state = uniseg.FirstGraphemeCluster(text, state)
	}
	return count
}

// normalizeRune drops the invisible marks that copied text picks up, and turns blank letters into spaces.
func normalizeRune(r rune) rune {
	switch r {
	case '\u00ad', '\u061c', '\u180e', '\u200b', '\u200e', '\u200f', '\u2060', '\u2066', '\u2067', '\u2068', '\u2069', '\ufeff':
		return -1
	case '\u3164', '\uffa0', '\u2800':
		return ' '
	}
	return r
}

// IsJoinerRune reports whether r is an invisible character that words or emoji need: ZWNJ, ZWJ, or a
// tag of a region's flag.
func IsJoinerRune(r rune) bool { return r == '\u200c' || r == '\u200d' || r >= 0xe0020 && r <= 0xe007f }

// isForbiddenRune covers the bidi overrides, which are in Cf. It lets unassigned characters pass, so that
// builds with different Unicode tables agree on a new emoji.
func isForbiddenRune(r rune) bool {
	return !IsJoinerRune(r) && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point)
}

func isVisibleRune(r rune) bool {
	const blankBraille, blankNote = '\u2800', '\U0001d159'
	return r != blankBraille && r != blankNote &&
		!unicode.In(r, unicode.Zs, unicode.Cf, unicode.Mn, unicode.Me, unicode.Other_Default_Ignorable_Code_Point)
}

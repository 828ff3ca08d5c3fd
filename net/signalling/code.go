package signalling

import (
	"crypto/rand"
	"strconv"
	"strings"
	"unicode"

	"altair/data/msg"
	"altair/game/world"
)

const (
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ" // Crockford's base32
	codeLength   = 10                                 // the last character is a checksum
)

// ErrMistyped is the ID of every error of ParseInviteCode. Its argument says what is wrong.
const ErrMistyped msg.ID = "net.code_mistyped"

var lookalikeReplacer = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// InviteCode is the secret that admits a player to a lobby. The zero value is no code.
type InviteCode struct{ text string }

// NewInviteCode returns a code of 45 random bits.
func NewInviteCode() InviteCode {
	random := make([]byte, codeLength-1)
	rand.Read(random)
	return codeFromBytes(random)
}

// codeFromBytes takes five bits of each byte.
func codeFromBytes(random []byte) InviteCode {
	text := make([]byte, len(random))
	for i, b := range random {
		text[i] = codeAlphabet[int(b)%len(codeAlphabet)]
	}
	return InviteCode{string(text) + checkCharacter(string(text))}
}

// ParseInviteCode reads a code as a player might type it: case, spaces, hyphens, O for 0 and I or L
// for 1 do not matter.
func ParseInviteCode(typed string) (InviteCode, error) {
	text := lookalikeReplacer.Replace(strings.ToUpper(strings.Map(dropSeparator, typed)))
	for _, r := range text {
		if !strings.ContainsRune(codeAlphabet, r) {
			return InviteCode{}, msg.New(ErrMistyped, msg.New("net.code_bad_character", strconv.QuoteRune(r)))
		}
	}
	if len(text) != codeLength {
		return InviteCode{}, msg.New(ErrMistyped, msg.New("net.code_bad_length", codeLength, len(text)))
	}
	if checkCharacter(text[:codeLength-1]) != text[codeLength-1:] {
		return InviteCode{}, msg.New(ErrMistyped, msg.New("net.code_bad_check"))
	}
	return InviteCode{text}, nil
}

// String returns the code as XXXXX-XXXXX, or "" for no code.
func (c InviteCode) String() string {
	if c.text == "" {
		return ""
	}
	return c.text[:codeLength/2] + "-" + c.text[codeLength/2:]
}

// ToWorld returns the code as a world stores it.
func (c InviteCode) ToWorld() (stored world.InviteCode) {
	copy(stored[:], c.text)
	return stored
}

// InviteCodeFromWorld reads a world's code, which any peer may have written. It reports false for the zero code.
func InviteCodeFromWorld(stored world.InviteCode) (InviteCode, bool) {
	code, err := ParseInviteCode(string(stored[:]))
	return code, err == nil
}

// dropSeparator drops dashes of every kind, because chat programs turn hyphens into them.
func dropSeparator(r rune) rune {
	if unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) {
		return -1
	}
	return r
}

// checkCharacter is a CRC over GF(32). Each position has its own non-zero weight, so it always catches one wrong character
// or any two swapped.
func checkCharacter(text string) string {
	const polynomial = 0b100101 // x⁵ + x² + 1
	sum := 0
	for _, r := range text {
		sum = (sum ^ strings.IndexRune(codeAlphabet, r)) << 1
		if sum >= len(codeAlphabet) {
			sum ^= polynomial
		}
	}
	return codeAlphabet[sum : sum+1]
}

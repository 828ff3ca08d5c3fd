// Package words writes figures and errors as a player reads them.
package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// AsSentence gives an error's text a capital and a full stop.
func AsSentence(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}

// WithCommas writes a count with commas between its thousands.
func WithCommas[T int32 | int64](count T) string {
	digits := strconv.FormatInt(int64(count), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Pluralize writes a count and its noun, such as "1 coin" or "2 coins".
func Pluralize(count int32, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return WithCommas(count) + " " + noun
}

// OnOrOff writes the value of a switch.
func OnOrOff(on bool) string {
	if on {
		return "On"
	}
	return "Off"
}

// MicErrorMessage tells of trouble with the microphone.
func MicErrorMessage(err error) string {
	return "You can hear the others, but cannot speak: " + err.Error() + "."
}

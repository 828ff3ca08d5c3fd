package ui

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// sentence gives an error's text a capital and a full stop.
func sentence(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}

// grouped writes a count with commas between its thousands.
func grouped[T int32 | int64](count T) string {
	digits := strconv.FormatInt(int64(count), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// counting writes a count and its noun, such as "1 coin" or "2 coins".
func counting(count int32, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return grouped(count) + " " + noun
}

func onOrOff(on bool) string {
	if on {
		return "On"
	}
	return "Off"
}

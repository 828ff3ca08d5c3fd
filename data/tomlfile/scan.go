package tomlfile

import "strings"

// replaceCommentsAndStrings leaves a quote that is never closed as it is. A regular expression would take most of the time that
// reading a large profile or a saved run does.
func replaceCommentsAndStrings(text string, replace func(match string) string) string {
	var result strings.Builder
	for {
		start := strings.IndexAny(text, `#"'`)
		if start < 0 {
			return result.String() + text
		}
		length := commentOrStringLength(text[start:])
		if length == 0 {
			result.WriteString(text[:start+1])
			text = text[start+1:]
			continue
		}
		result.WriteString(text[:start])
		result.WriteString(replace(text[start : start+length]))
		text = text[start+length:]
	}
}

// commentOrStringLength measures the comment or string with which a text begins. It is 0 for a string that is not closed.
func commentOrStringLength(text string) int {
	if text[0] == '#' {
		comment, _, _ := strings.Cut(text, "\n")
		return len(comment)
	}
	const maxExtraQuotes = 2 // which a multi-line string may end with
	if triple := strings.Repeat(text[:1], 3); strings.HasPrefix(text, triple) {
		if length := stringLength(text, triple); length > 0 {
			after := text[length:min(length+maxExtraQuotes, len(text))]
			return length + len(after) - len(strings.TrimLeft(after, text[:1]))
		}
	}
	return stringLength(text, text[:1])
}

func stringLength(text, delimiter string) int {
	for i := len(delimiter); i < len(text); i++ {
		switch char := text[i]; {
		case char == '\\' && delimiter[0] == '"':
			i++
		case char == '\n' && len(delimiter) == 1:
			return 0
		case char == delimiter[0] && strings.HasPrefix(text[i:], delimiter):
			return i + len(delimiter)
		}
	}
	return 0
}

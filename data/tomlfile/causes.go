package tomlfile

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

var (
	commaInNumber = regexp.MustCompile(`=\s*([+-]?\d{1,9}),(\d{1,9})`)
	capitalBool   = regexp.MustCompile(`=\s*(True|TRUE|False|FALSE)\b`)
	curlyQuote    = regexp.MustCompile(`[“”„‟‘’‚‛«»]`)
	// nonASCIISymbol is a space, symbol or invisible character that is not ASCII.
	nonASCIISymbol = regexp.MustCompile(`[^\x00-\x7f\pL\pM]`)
)

// explainSyntaxError explains a line that the parser has refused with this message. It is empty if the line
// has none of the common mistakes. It never quotes a string, which may be a password.
func explainSyntaxError(line, message string) string {
	// NUL bytes are valid UTF-8, but in a text file they mean UTF-16 with no byte-order mark.
	if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
		return "the file is not UTF-8 text; use Save As in your editor, and choose the encoding UTF-8"
	}
	if strings.HasPrefix(strings.TrimSpace(line), "```") {
		return "``` is a code fence from a chat or a web page; delete the line"
	}
	stripped := commentOrString.ReplaceAllLiteralString(line, "_")
	if curlyQuote.MatchString(stripped) {
		return `it has curly quotes; type straight ones, as in "text"`
	}
	if number := commaInNumber.FindStringSubmatch(stripped); number != nil {
		whole, rest := number[1], number[2]
		if len(rest) == 3 && strings.Trim(whole, "+-0") != "" {
			return fmt.Sprintf("%s,%s has a decimal comma or a thousands separator; write %[1]s.%[2]s or %[1]s%[2]s", whole, rest)
		}
		return fmt.Sprintf("%s,%s has a decimal comma; write %[1]s.%[2]s", whole, rest)
	}
	if word := capitalBool.FindStringSubmatch(stripped); word != nil {
		return fmt.Sprintf("%s must be in lower case; write %s", word[1], strings.ToLower(word[1]))
	}
	if char := []rune(nonASCIISymbol.FindString(stripped)); len(char) > 0 {
		return fmt.Sprintf("it has the special character %#U, perhaps from pasting; type the line again", char[0])
	}
	if strings.Contains(line, `\`) && (strings.Contains(message, "escape") || strings.Contains(message, "hexadecimal digits")) {
		return `a backslash in double quotes begins an escape; write \\ or use 'single quotes'`
	}
	return ""
}

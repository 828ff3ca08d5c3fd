// Package tomlfile reads TOML that a person may have edited: settings, rules and saves. It limits the
// parser's work, and explains the mistakes that editors and keyboards commonly cause.
package tomlfile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"altair/data/msg"
)

const (
	maxNesting     = 8
	maxTokenLength = 200 // bytes in a dotted key, a heading or a number
)

var (
	// loneCR turns the classic Mac line ending, which TOML forbids, into LF. It leaves CRLF alone.
	loneCR = strings.NewReplacer("\r\n", "\r\n", "\r", "\n")

	keyOrValue     = regexp.MustCompile(`[^=,\[\]{}\n]+`)
	commaInNumber  = regexp.MustCompile(`=\s*([+-]?\d{1,9}),(\d{1,9})`)
	capitalBool    = regexp.MustCompile(`=\s*(True|TRUE|False|FALSE)\b`)
	nonASCIISymbol = regexp.MustCompile(`[^\x00-\x7f\pL\pM]`) // or space, or invisible character
)

// DecodeText turns a file's bytes into text. It follows a byte-order mark, and guesses no other encoding:
// Decode names the line that is not UTF-8.
func DecodeText(file []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	return loneCR.Replace(string(text)), err
}

// SyntaxError is a syntax error whose cause is known.
type SyntaxError struct {
	Line    int         // from 1, or 0 if unknown
	Key     string      // the last one that the parser read, if any
	Message msg.Message // the cause
}

func (e SyntaxError) Error() string { return e.Unwrap().Error() }

// Unwrap gives the message, with the line if it is known.
func (e SyntaxError) Unwrap() error {
	if e.Line == 0 {
		return e.Message
	}
	return msg.New("toml.at_line", e.Line, e.Message)
}

// Decode is toml.Decode for untrusted text. Its error is a SyntaxError if the cause is a common one.
func Decode[T any](text string, into *T) (toml.MetaData, error) {
	if err := checkNesting(text); err != nil {
		return toml.MetaData{}, err
	}
	text = strings.ReplaceAll(text, "\r\n", "\n") // or the parser blames the line above an unclosed string
	meta, err := toml.Decode(text, into)
	lines := strings.Split(text, "\n")
	if parse, ok := errors.AsType[toml.ParseError](err); ok && parse.Position.Line >= 1 && parse.Position.Line <= len(lines) {
		if cause := explainLine(lines[parse.Position.Line-1], parse.Message); !cause.IsZero() {
			return meta, SyntaxError{parse.Position.Line, parse.LastKey, cause}
		}
	}
	return meta, err
}

// checkNesting refuses TOML that would stall the parser, whose time and memory grow with the square
// of a key's depth. Without it, a small file from a host could freeze a guest.
func checkNesting(text string) error {
	stripped, depth := replaceCommentsAndStrings(text, func(string) string { return "_" }), 0
	for _, char := range stripped {
		if depth = BracketDepthAfter(depth, char); depth > maxNesting {
			return SyntaxError{Message: msg.New("toml.too_deep", maxNesting)}
		}
	}
	for _, token := range keyOrValue.FindAllString(stripped, -1) {
		if len(token) > maxTokenLength {
			return SyntaxError{Message: msg.New("toml.too_long", maxTokenLength)}
		}
	}
	return nil
}

// BracketDepthAfter is the number of open brackets after a character that is outside strings and comments.
func BracketDepthAfter(depth int, char rune) int {
	switch char {
	case '[', '{':
		return depth + 1
	case ']', '}':
		return max(depth-1, 0)
	}
	return depth
}

// MaskCommentsAndStrings overwrites comments with spaces and strings with underscores. Byte offsets stay the same.
func MaskCommentsAndStrings(text string) string {
	return replaceCommentsAndStrings(text, func(match string) string {
		if match[0] == '#' {
			return strings.Repeat(" ", len(match))
		}
		return strings.Repeat("_", len(match))
	})
}

// explainLine looks for a common mistake in a line that the parser refused. It never quotes a string,
// which may be a password.
func explainLine(line, parserMessage string) msg.Message {
	code := MaskCommentsAndStrings(line)
	number, word := commaInNumber.FindStringSubmatch(code), capitalBool.FindStringSubmatch(code)
	switch symbol := []rune(nonASCIISymbol.FindString(code)); {
	case !utf8.ValidString(line) || strings.Contains(line, "\x00"): // NUL bytes mean UTF-16 with no byte-order mark
		return msg.New("toml.not_utf8")
	case strings.HasPrefix(strings.TrimSpace(line), "```"):
		return msg.New("toml.code_fence")
	case strings.ContainsAny(code, "“”„‟‘’‚‛«»"):
		return msg.New("toml.curly_quotes")
	case number != nil && len(number[2]) == 3 && strings.Trim(number[1], "+-0") != "":
		return msg.New("toml.ambiguous_comma", number[1], number[2])
	case number != nil:
		return msg.New("toml.decimal_comma", number[1], number[2])
	case word != nil:
		return msg.New("toml.capital_bool", word[1], strings.ToLower(word[1]))
	case len(symbol) > 0:
		return msg.New("toml.special_character", fmt.Sprintf("%#U", symbol[0]))
	case strings.Contains(line, `\`) && (strings.Contains(parserMessage, "escape") || strings.Contains(parserMessage, "hexadecimal digits")):
		return msg.New("toml.backslash")
	}
	return msg.Message{}
}

// Printable shortens text from a file for use in a message, and escapes characters that are not printable.
func Printable(text string) string {
	quoted := fmt.Sprintf("%.400q", text)
	return strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
}

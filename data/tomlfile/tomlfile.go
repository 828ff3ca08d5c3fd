// Package tomlfile reads TOML that a person may have edited: settings, rules and saves. It bounds the
// parser's work, and names the mistakes that editors and keyboards commonly cause.
package tomlfile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// loneCR turns the classic Mac line ending, which TOML forbids, into LF. It leaves CRLF alone.
var loneCR = strings.NewReplacer("\r\n", "\r\n", "\r", "\n")

// DecodeText turns a file's bytes into text. It obeys a byte-order mark, and guesses no other encoding:
// Decode names the line that is not UTF-8.
func DecodeText(file []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	return loneCR.Replace(string(text)), err
}

// SyntaxError is a syntax error whose cause is known, in words for a player.
type SyntaxError struct {
	Line  int    // from 1, or 0 if it is not known
	Key   string // the last that the parser read, if any
	Cause string
}

func (e SyntaxError) Error() string {
	if e.Line == 0 {
		return e.Cause
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
}

// Decode is toml.Decode for text that is not the game's own. Its error is a Mistake if the cause is a
// common one, and otherwise the parser's.
func Decode[T any](text string, into *T) (toml.MetaData, error) {
	if err := checkNesting(text); err != nil {
		return toml.MetaData{}, SyntaxError{Cause: err.Error()}
	}
	text = strings.ReplaceAll(text, "\r\n", "\n") // or the parser blames the line above an unclosed string
	meta, err := toml.Decode(text, into)
	if syntax, located := errors.AsType[toml.ParseError](err); located {
		if cause := explainSyntaxError(lineAt(text, syntax.Position.Line), syntax.Message); cause != "" {
			return meta, SyntaxError{syntax.Position.Line, syntax.LastKey, cause}
		}
	}
	return meta, err
}

func lineAt(text string, number int) string {
	for line := range strings.Lines(text) {
		if number--; number == 0 {
			return line
		}
	}
	return ""
}

// Printable shortens a file's own words for a message, and escapes what would not show as itself.
func Printable(text string) string {
	quoted := fmt.Sprintf("%.400q", text)
	return strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
}

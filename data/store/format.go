// Package store keeps a value in a TOML file so that no crash, damage or older game loses it.
// It takes no locks: whoever saves a file must be the only one who does.
//
// Describe a kind of file with a [Format], and then use [Format.Load] and [Format.Save].
package store

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"altair/data/tomlfile"
)

// versionLine is found without the parser, since a newer game may have changed all the rest.
var versionLine = regexp.MustCompile(`(?mi)^[ \t]*version[ \t]*=[ \t]*(\d{1,9})\b`)

// Format is one kind of file. T is a struct with toml tags, and none of them is "version" or "end".
type Format[T any] struct {
	// Title names the file in a sentence, as in "Your profile was damaged".
	Title string
	// HeaderComment is the comment that the file begins with.
	HeaderComment string
	// Version rises, from 1, whenever an older game would lose something by rewriting the file.
	Version int
	// MaxSize is in bytes. Nothing larger is read or written.
	MaxSize int
	// Check, unless nil, finds what makes a value damaged although it parses.
	Check func(*T) error
}

// Encode ends the text with a mark, without which a file that was cut short might still parse.
func (f Format[T]) Encode(value T) ([]byte, error) {
	if err := f.check(&value); err != nil {
		return nil, err
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, "# %s\nversion = %d\n", f.HeaderComment, f.Version)
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	text.WriteString("\n[end]\n")
	if text.Len() > f.MaxSize {
		return nil, f.tooLargeError()
	}
	return text.Bytes(), nil
}

// Decode fails with ErrDamaged or ErrNewer. With ErrNewer, the value is as much as this game understands.
func (f Format[T]) Decode(file []byte) (value T, err error) {
	text, err := tomlfile.DecodeText(file)
	switch version := parseVersion(text); {
	case err != nil:
		return value, damagedError(err)
	case version > f.Version:
		return value, ErrNewer
	case len(file) > f.MaxSize:
		return value, damagedError(f.tooLargeError())
	case version < f.Version:
		return value, damagedError(ErrNoVersion)
	}
	return f.decodeText(text)
}

func (f Format[T]) decodeText(text string) (T, error) {
	var value, none T
	file, err := tomlfile.Decode(text, &value)
	if err != nil {
		return none, damagedError(err)
	}
	if !file.IsDefined("end") {
		return none, fmt.Errorf("%w: it is cut short", ErrDamaged)
	}
	if err := f.check(&value); err != nil {
		return none, damagedError(err)
	}
	for _, key := range file.Undecoded() {
		if name := key.String(); !strings.EqualFold(name, "version") && name != "end" {
			return value, fmt.Errorf("%w, or has the mistyped key %.40s", ErrNewer, name)
		}
	}
	return value, nil
}

func (f Format[T]) check(value *T) error {
	if f.Check == nil {
		return nil
	}
	return f.Check(value)
}

// parseVersion is 0 if the text states none.
func parseVersion(text string) int {
	match := versionLine.FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	version, _ := strconv.Atoi(match[1]) // nine digits fit
	return version
}

func (f Format[T]) tooLargeError() error {
	return fmt.Errorf("it is larger than %d KiB", f.MaxSize>>10)
}

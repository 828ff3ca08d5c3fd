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

	"github.com/BurntSushi/toml"

	"altair/data/internal/nesting"
)

// versionLine is found without the parser, since a newer game may have changed all the rest.
var versionLine = regexp.MustCompile(`(?m)^\x{FEFF}?version *= *(\d{1,9})\b`)

// Format is one kind of file. T is a struct with toml tags, and none of them is "version" or "end".
type Format[T any] struct {
	// Title names the file in a sentence, as in "Your profile was damaged".
	Title string
	// Heading is the comment that the file begins with.
	Heading string
	// Version rises, from 1, whenever an older game would lose something by rewriting the file.
	Version int
	// Largest is in bytes. Nothing larger is read or written.
	Largest int
	// Older reads each earlier version into the present one. See Migrate.
	Older map[int]func(text []byte) (T, error)
	// Check, unless nil, finds what makes a value damaged although it parses.
	Check func(*T) error
}

// Migrate makes an entry of Format.Older from the format as it was.
func Migrate[Old, New any](was Format[Old], convert func(Old) New) func([]byte) (New, error) {
	return func(text []byte) (New, error) {
		old, err := was.Decode(text)
		return convert(old), err
	}
}

// Encode ends the text with a mark, without which a file that was cut short might still parse.
func (f Format[T]) Encode(value T) ([]byte, error) {
	if err := f.check(&value); err != nil {
		return nil, err
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, "# %s\nversion = %d\n", f.Heading, f.Version)
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	text.WriteString(EndMark)
	if text.Len() > f.Largest {
		return nil, f.tooLarge()
	}
	return text.Bytes(), nil
}

// EndMark closes every file.
const EndMark = "\n[end]\n"

// Decode fails with ErrDamaged or ErrNewer. With ErrNewer, the value is as much as this game understands.
func (f Format[T]) Decode(text []byte) (value T, err error) {
	switch version := versionOf(text); {
	case version > f.Version:
		return value, ErrNewer
	case len(text) > f.Largest:
		return value, damage(f.tooLarge())
	case version == f.Version:
		return f.decodePresent(text)
	case f.Older[version] != nil:
		return f.Older[version](text)
	}
	return value, fmt.Errorf("%w: it has no version that the game knows", ErrDamaged)
}

func (f Format[T]) decodePresent(text []byte) (T, error) {
	var value, none T
	if err := nesting.Check(string(text)); err != nil {
		return none, damage(err)
	}
	file, err := toml.Decode(string(text), &value)
	if err != nil {
		return none, damage(err)
	}
	if !file.IsDefined("end") {
		return none, fmt.Errorf("%w: it is cut short", ErrDamaged)
	}
	if err := f.check(&value); err != nil {
		return none, damage(err)
	}
	for _, key := range file.Undecoded() {
		if name := key.String(); name != "version" && name != "end" {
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

// versionOf is 0 if the text states none.
func versionOf(text []byte) int {
	match := versionLine.FindSubmatch(text)
	if match == nil {
		return 0
	}
	version, _ := strconv.Atoi(string(match[1])) // nine digits fit
	return version
}

func (f Format[T]) tooLarge() error { return fmt.Errorf("it is larger than %d KiB", f.Largest>>10) }

// Package store keeps a value in a TOML file so that it survives crashes, damage and older versions of the game.
// It takes no locks: the caller must be the only writer of a file.
//
// Describe a kind of file with a [Format], and then use [Format.Load] and [Format.Save].
package store

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"altair/data/msg"
	"altair/data/tomlfile"
)

// What may be wrong with a file. Test for them with errors.Is.
const (
	ErrDamaged msg.ID = "store.damaged"
	ErrNewer   msg.ID = "store.newer"
	// ErrNoVersion comes with ErrDamaged. A file that the player chose may simply be of another kind.
	ErrNoVersion  msg.ID = "store.no_version"
	ErrBrokenLink msg.ID = "store.broken_link"
)

// versionLine is matched without the parser, since a newer game may have changed the rest of the syntax.
var versionLine = regexp.MustCompile(`(?mi)^[ \t]*version[ \t]*=[ \t]*(\d{1,9})\b`)

// Format is one kind of file. T is a struct with toml tags, and none of them is "version" or "end".
type Format[T any] struct {
	// Title names the file in a sentence, as in "Your profile was damaged".
	Title msg.ID
	// HeaderComment is the file's first line.
	HeaderComment string
	// Version rises, from 1, whenever an older game would lose something by rewriting the file.
	Version int
	// MaxSize is in bytes. Nothing larger is read or written.
	MaxSize int
	// Check rejects a value that parses but is not valid.
	Check func(*T) error
}

// Encode ends the text with an [end] table, since a truncated file might otherwise still parse.
func (f Format[T]) Encode(value T) ([]byte, error) {
	if err := f.Check(&value); err != nil {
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
		return nil, TooLargeError(f.MaxSize)
	}
	return text.Bytes(), nil
}

// Decode fails with ErrDamaged or ErrNewer. With ErrNewer, the value is as much as this game understands.
func (f Format[T]) Decode(file []byte) (value T, err error) {
	text, err := tomlfile.DecodeText(file)
	switch version := parseVersion(text); {
	case err != nil:
		return value, msg.New(ErrDamaged, err)
	case version > f.Version:
		return value, ErrNewer
	case len(file) > f.MaxSize:
		return value, msg.New(ErrDamaged, TooLargeError(f.MaxSize))
	case version < f.Version:
		return value, msg.New(ErrDamaged, ErrNoVersion)
	}
	return f.decodeText(text)
}

func (f Format[T]) decodeText(text string) (T, error) {
	var value, none T
	file, err := tomlfile.Decode(text, &value)
	if err != nil {
		return none, msg.New(ErrDamaged, err)
	}
	if !file.IsDefined("end") {
		return none, msg.New(ErrDamaged, msg.ID("store.cut_short"))
	}
	if err := f.Check(&value); err != nil {
		return none, msg.New(ErrDamaged, err)
	}
	for _, key := range file.Undecoded() {
		if name := key.String(); !strings.EqualFold(name, "version") && name != "end" {
			return value, msg.New("store.or_mistyped", ErrNewer, fmt.Sprintf("%.40s", name))
		}
	}
	return value, nil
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

// Read reads one file without its backup, such as a file to import.
func (f Format[T]) Read(path string) (value T, err error) {
	text, err := ReadFile(path, f.MaxSize+1)
	if err != nil {
		return value, err
	}
	return f.Decode(text)
}

// Write replaces one file, whatever it held, and makes no backup.
func (f Format[T]) Write(path string, value T) error {
	text, err := f.Encode(value)
	if err != nil {
		return err
	}
	return WriteFile(path, text)
}

// ExplainError is the notice for an error of Load or Save, from a caller that will try again. It is zero for nil.
func (f Format[T]) ExplainError(err error) msg.Message {
	switch {
	case err == nil:
		return msg.Message{}
	case errors.Is(err, ErrNewer):
		return msg.New("store.left_alone", f.Title, ShortCause(err))
	}
	return msg.New("store.cannot_save", f.Title, ShortCause(err))
}

// TooLargeError says that a file has more than maxSize bytes.
func TooLargeError(maxSize int) error { return msg.New("store.too_large", maxSize>>10) }

// ShortCause cuts a system error down to its last clause, to hide the paths of temporary files. A message stays whole.
func ShortCause(err error) error {
	if _, isMessage := errors.AsType[msg.ID](err); isMessage {
		return err
	}
	clauses := strings.Split(err.Error(), ": ")
	return errors.New(strings.TrimSuffix(clauses[len(clauses)-1], "."))
}

// Package store keeps a value in a TOML file so that it survives crashes, damage and older versions of the game.
// It takes no locks: the caller must be the only writer of a file.
//
// Describe a kind of file with a [Format], and then use [Format.Load] and [Format.Save].
package store

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"altair/data/msg"
	"altair/data/tomlfile"
)

// Errors in a file. Test for them with errors.Is.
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
	// Version starts at 1. Increase it whenever an older game would lose data by rewriting the file.
	Version int
	// Migrations update a value that was read from a file of an earlier version, by that version. Any other is refused.
	Migrations map[int]func(*T)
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

// ErrInvalidValue is the error that a field's UnmarshalText should return. The TOML library keeps only an error's text, so no
// other message would be translated.
const ErrInvalidValue msg.ID = "store.invalid_value"

// Decode fails with ErrDamaged or ErrNewer. With ErrNewer, the value is as much as this game understands.
func (f Format[T]) Decode(file []byte) (value T, err error) {
	text, err := tomlfile.DecodeText(file)
	version := parseVersion(text)
	migrate := f.Migrations[version]
	switch {
	case err != nil:
		return value, msg.New(ErrDamaged, err)
	case version > f.Version:
		return value, ErrNewer
	case len(file) > f.MaxSize:
		return value, msg.New(ErrDamaged, TooLargeError(f.MaxSize))
	case version < f.Version && migrate == nil:
		return value, msg.New(ErrDamaged, ErrNoVersion)
	}
	if value, err = f.decodeText(text); migrate != nil && !errors.Is(err, ErrDamaged) {
		migrate(&value)
	}
	return value, err
}

func (f Format[T]) decodeText(text string) (T, error) {
	var value, none T
	file, err := tomlfile.Decode(text, &value)
	if parse, ok := errors.AsType[toml.ParseError](err); ok && parse.Message == ErrInvalidValue.Error() {
		err = msg.New("toml.at_line", parse.Position.Line, ErrInvalidValue)
	}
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

// ExplainError returns the notice to show for a Load or Save error, assuming that the caller will retry. It is zero for nil.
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

const backupSuffix = ".backup"

// Loaded is what was read from a file or its backup.
type Loaded[T any] struct {
	Value  T
	Found  bool
	Notice msg.Message // tells the player of damage, if there was any
}

// LoadReadOnly reads a file, or its backup if the file is damaged or missing. It changes nothing, and is safe
// while another process saves. After an error, nothing that was derived from the value may be saved.
func (f Format[T]) LoadReadOnly(path string) (Loaded[T], error) {
	value, readErr := f.Read(path)
	if !isDamagedOrMissing(readErr) {
		return Loaded[T]{Value: value, Found: readErr == nil}, readErr
	}
	value, err := f.Read(path + backupSuffix)
	if err != nil && !isDamagedOrMissing(err) {
		return Loaded[T]{Value: value}, err
	}
	loaded := Loaded[T]{Value: value, Found: err == nil}
	switch damaged := errors.Is(readErr, ErrDamaged); {
	case loaded.Found && damaged:
		loaded.Notice = msg.New("store.restored_damaged", f.Title)
	case loaded.Found:
		loaded.Notice = msg.New("store.restored_missing", f.Title)
	case damaged || errors.Is(err, ErrDamaged):
		loaded.Notice = msg.New("store.lost", f.Title)
	}
	if syntaxErr, named := errors.AsType[tomlfile.SyntaxError](readErr); named && syntaxErr.Line > 0 {
		loaded.Notice = msg.New("store.with_mistake", loaded.Notice, syntaxErr.Line, syntaxErr.Message)
	}
	return loaded, nil
}

// Load is LoadReadOnly, but also repairs the damage. If the repair fails, the next Save tries again.
func (f Format[T]) Load(path string) (Loaded[T], error) {
	loaded, err := f.LoadReadOnly(path)
	if loaded.Notice.IsZero() {
		return loaded, err
	}
	if loaded.Found {
		err = f.Save(path, loaded.Value)
	} else {
		err = errors.Join(f.moveAsideIfDamaged(path), f.moveAsideIfDamaged(path+backupSuffix))
	}
	if err != nil {
		slog.Warn("a damaged file is not repaired yet", "file", path, "cause", err)
	}
	return loaded, nil
}

// Save writes a file and then its backup, so that one of the two is intact even if the power fails. It creates the folder, and
// never overwrites a file that it cannot read.
func (f Format[T]) Save(path string, value T) error {
	_, err := f.SaveAgain(path, value, nil)
	return err
}

// SaveAgain is Save for a large file that is saved often. It takes the text that the last call returned, and does not parse a file
// that still holds it.
func (f Format[T]) SaveAgain(path string, value T, lastText []byte) (text []byte, err error) {
	if text, err = f.Encode(value); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	for _, target := range []string{path, path + backupSuffix} {
		if !holdsText(target, lastText) {
			if err := f.moveAsideIfDamaged(target); err != nil {
				return nil, err
			}
		}
		if err := WriteFile(target, text); err != nil {
			return nil, err
		}
	}
	return text, nil
}

// holdsText is false for no text.
func holdsText(path string, text []byte) bool {
	if text == nil {
		return false
	}
	file, err := ReadFile(path, len(text)+1)
	return err == nil && bytes.Equal(file, text)
}

// moveAsideIfDamaged sets a damaged file aside, and fails if the file must not be replaced.
func (f Format[T]) moveAsideIfDamaged(path string) error {
	_, readErr := f.Read(path)
	if errors.Is(readErr, fs.ErrNotExist) {
		return nil
	}
	if !errors.Is(readErr, ErrDamaged) {
		return readErr
	}
	target, err := ResolveSymlinks(path)
	if err != nil {
		return err
	}
	aside := UniqueBackupPath(target, "damaged")
	if err := retryRename(func() error { return os.Rename(target, aside) }); err != nil {
		return err
	}
	slog.Warn("a damaged file is set aside", "file", aside, "cause", readErr)
	return nil
}

func isDamagedOrMissing(err error) bool {
	return errors.Is(err, ErrDamaged) || errors.Is(err, fs.ErrNotExist)
}

// UniqueBackupPath returns an unused path to move a file to before it is replaced.
func UniqueBackupPath(path, reason string) string {
	return path + "." + reason + "-" + time.Now().Format(time.DateOnly) + "-" + strings.ToLower(rand.Text()[:6])
}

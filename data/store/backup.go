package store

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	"altair/data/msg"
	"altair/data/tomlfile"
)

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

// Save writes a file and then its backup, so that one of the two is whole even if the power fails.
// It makes the folder, and never overwrites what it cannot read.
func (f Format[T]) Save(path string, value T) error {
	text, err := f.Encode(value)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	for _, target := range []string{path, path + backupSuffix} {
		if err := f.moveAsideIfDamaged(target); err != nil {
			return err
		}
		if err := WriteFile(target, text); err != nil {
			return err
		}
	}
	return nil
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
	target, err := FollowLinks(path)
	if err != nil {
		return err
	}
	aside := UniqueAsidePath(target, "damaged")
	if err := retryRename(func() error { return os.Rename(target, aside) }); err != nil {
		return err
	}
	slog.Warn("a damaged file is set aside", "file", aside, "cause", readErr)
	return nil
}

func isDamagedOrMissing(err error) bool {
	return errors.Is(err, ErrDamaged) || errors.Is(err, fs.ErrNotExist)
}

// UniqueAsidePath is an unused name for keeping a file that is being replaced.
func UniqueAsidePath(path, reason string) string {
	return path + "." + reason + "-" + time.Now().Format(time.DateOnly) + "-" + strings.ToLower(rand.Text()[:6])
}

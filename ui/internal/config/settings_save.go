package config

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"altair/data/store"
)

const (
	settingsHeading = "# ALTAIR's settings. The game changes only the lines that it must, and keeps your comments.\n"

	lockTimeout       = 2 * time.Second
	lockRetryInterval = 10 * time.Millisecond
)

var errLayout = errors.New("it is laid out in a way that the game cannot edit; give each key a line of its own")

// encodedSettings is each row's value, as the file would have it. It shares no memory with its Settings.
type encodedSettings []string

func (s Settings) encode() encodedSettings {
	values := make(encodedSettings, len(settingRows))
	for i, r := range settingRows {
		values[i] = r.write(&s)
	}
	return values
}

// Update saves a change to the settings as they are in the file.
func (f File) Update(change func(*Settings)) error {
	return f.editSettings(func(s Settings) encodedSettings {
		change(&s)
		return s.encode()
	})
}

// editSettings reads the file afresh and under a lock, since the player or another copy of the game
// may have changed it.
func (f File) editSettings(edit func(Settings) encodedSettings) error {
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(filepath.Join(filepath.Dir(string(f)), "settings.lock"))
	if _, err := lock.TryLockContext(ctx, lockRetryInterval); err != nil {
		return err
	}
	defer lock.Close()

	text, settings, errs := f.readSettingsWithText()
	if errs != nil {
		return errs
	}
	has, wanted := settings.encode(), edit(settings)
	if slices.Equal(has, wanted) {
		return nil
	}
	text = rewriteSettings(text, has, wanted)
	if back, errs := parseSettings(text); errs != nil || !slices.Equal(back.encode(), wanted) {
		return errLayout
	}
	if err := f.checkSettingsWritable(); err != nil {
		return err
	}
	return store.WriteFile(string(f), []byte(text))
}

// checkSettingsWritable is needed since replacing a file ignores that the player has made it read-only.
func (f File) checkSettingsWritable() error {
	file, err := os.OpenFile(string(f), os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

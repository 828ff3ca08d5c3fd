// Package home is the folder of settings and saves. Nothing that goes wrong in it stops the game,
// and no file that the game does not fully understand is overwritten: trouble is logged, and the
// player plays on.
//
// A Folder has three things in it. Start at player.go for a Player, whose profile is kept by saver.go;
// at settings.go for the Settings, whose keys are the table in settings_rows.go; and at server.go for a
// dedicated server.
package home

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"altair/data/store"
	"altair/data/tomlfile"
)

// maxFileBytes is many times what the game writes.
const maxFileBytes = 64 << 10

// Folder is the path of a home folder, which need not exist yet.
type Folder string

// FindFolder returns the chosen folder, or if none was chosen, the one in the user's config folder.
func FindFolder(chosen string) (Folder, error) {
	if chosen != "" {
		return Folder(chosen), nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("no folder for settings and saves: %w; name one with --home", err)
	}
	return Folder(filepath.Join(config, "altair")), nil
}

// ReportsDir is the folder for desync reports.
func (f Folder) ReportsDir() string { return f.path("reports") }

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// readText fails with fs.ErrNotExist only if there is surely no file.
func readText(path string) (string, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) && isBehindBrokenLink(path) {
		return "", store.ErrBrokenLink
	}
	if err != nil {
		return "", err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return "", err
	}
	if len(raw) > maxFileBytes {
		return "", fmt.Errorf("the file is larger than %d KiB", maxFileBytes>>10)
	}
	return tomlfile.DecodeText(raw)
}

// isBehindBrokenLink reports whether a path, or a folder above it, is a link that leads nowhere.
func isBehindBrokenLink(path string) bool {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Lstat(path); err == nil {
			_, err = os.Stat(path)
			return err != nil
		}
	}
	return false
}

// Package home is the folder of settings and saves. Nothing that goes wrong in it stops the game,
// and no file that the game does not fully understand is overwritten: trouble is logged, and the
// player plays on.
//
// A Folder has three things in it. Start at player.go for a Player, whose profile is kept by saver.go;
// at settings.go for the Settings, whose keys are the table in settings_rows.go; and at server.go for a
// dedicated server.
package home

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// largestFile is many times what the game writes.
const largestFile = 64 << 10

// Folder is the path of a home folder, which need not exist yet.
type Folder string

// Find returns the chosen folder, or if none was chosen, the one in the user's config folder.
func Find(chosen string) (Folder, error) {
	if chosen != "" {
		return Folder(chosen), nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("no folder for settings and saves: %w; name one with --home", err)
	}
	return Folder(filepath.Join(config, "altair")), nil
}

// Reports is the folder for desync reports.
func (f Folder) Reports() string { return f.path("reports") }

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// readText obeys a byte-order mark, such as Notepad writes.
func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, largestFile+1))
	if err != nil {
		return "", err
	}
	if len(raw) > largestFile {
		return "", fmt.Errorf("the file is larger than %d KiB", largestFile>>10)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return string(text), err
}

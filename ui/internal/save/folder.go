// Package save is the folder of settings and saves. Nothing that goes wrong in it stops the game,
// and no file that the game does not fully understand is overwritten: trouble is logged, and the
// player plays on.
//
// A Folder has three things in it. Start at player.go for a Player, whose profile is kept by saver.go;
// at settings.go for the Settings, whose keys are the table in settings_rows.go; and at server.go for a
// dedicated server.
package save

import (
	"fmt"
	"os"
	"path/filepath"

	"altair/ui/internal/config"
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

// SettingsFile is shared by all of the folder's players.
func (f Folder) SettingsFile() config.File { return config.File(f.path(config.FileName)) }

// Package save is the home folder: its players, with their profiles, history and game types, and a dedicated server's
// identity. No problem with a player's files stops the game, and a file that the game does not fully understand is
// never overwritten.
package save

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"altair/data/msg"
	"altair/data/store"
	"altair/game/profile"
	"altair/ui/internal/config"
	"altair/ui/internal/save/historystore"
	"altair/ui/internal/save/runstore"
)

const (
	maxFileBytes       = 64 << 10 // many times what the game writes
	exitNoticeFile     = "last-exit.txt"
	maxExitNoticeBytes = 400 // so that it fits the title screen

	errLocked msg.ID = "save.locked"
)

// Folder is the path of a home folder, which need not exist yet.
type Folder string

// FindFolder returns the chosen folder, or if none was chosen, the one in the user's config folder.
func FindFolder(chosen string) (Folder, error) {
	if chosen != "" {
		return Folder(chosen), nil
	}
	parent, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("no folder for settings and saves: %w; name one with --home", err)
	}
	return Folder(filepath.Join(parent, "altair")), nil
}

// ReportsDir is the folder for desync reports.
func (f Folder) ReportsDir() string { return f.path("reports") }

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// SettingsFile is shared by all of the folder's players.
func (f Folder) SettingsFile() config.File { return config.File(f.path(config.FileName)) }

// CheckWritable creates the folder if it is missing, and tests writing in it.
func (f Folder) CheckWritable() error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	return store.CheckWritable(string(f))
}

// tryLock fails with errLocked if another process holds the lock. Locks are files of their own, since a save replaces its file.
func tryLock(path string) (*flock.Flock, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(path)
	if locked, err := lock.TryLock(); err != nil || !locked {
		return nil, cmp.Or[error](err, errLocked)
	}
	return lock, nil
}

// Crashed is why a launch ended badly.
const Crashed msg.ID = "title.crashed"

// SaveCrashNotice records why the window closed, for a player who started the game with no terminal.
func (f Folder) SaveCrashNotice(logPath string) {
	if err := os.WriteFile(f.path(exitNoticeFile), []byte(string(Crashed)+"\n"+logPath), 0o600); err != nil {
		slog.Warn("the exit notice was not saved", "cause", err)
	}
}

// TakeExitNotice returns and removes the notice that the last launch left.
func (f Folder) TakeExitNotice() msg.Message {
	file, err := store.ReadFile(f.path(exitNoticeFile), maxExitNoticeBytes)
	if err != nil {
		return msg.Message{}
	}
	os.Remove(f.path(exitNoticeFile))
	text := strings.ToValidUTF8(string(file), "")
	if why, logPath, _ := strings.Cut(text, "\n"); msg.ID(why) == Crashed {
		return msg.New(Crashed, logPath)
	}
	return msg.New("common.verbatim", text) // older versions wrote English
}

// wrapError makes an error's short cause the argument of a message. It is nil for nil.
func wrapError(id msg.ID, err error) error {
	if err == nil {
		return nil
	}
	return msg.New(id, store.ShortCause(err))
}

// PlayerSummary is one player's files, as read by a command.
type PlayerSummary struct {
	Name     string // empty if there is none yet
	Progress profile.Progress
	History  historystore.Summary
	Runs     []runstore.Entry // that can be continued, latest first
	Notice   string           // in English, about damage that the next launch repairs
}

// ReadPlayerSummary takes no lock and changes nothing, so it works while a game is running. Players count from 1.
func (f Folder) ReadPlayerSummary(ctx context.Context, number int) (PlayerSummary, error) {
	files := playerFiles{f, number}
	loaded, err := files.readProfile()
	if err != nil {
		return PlayerSummary{}, err
	}
	summary := PlayerSummary{Name: loaded.Value.Name, Progress: loaded.Value.Progress}
	if !loaded.Notice.IsZero() {
		summary.Notice = "The profile is damaged or missing. This is its last good copy, which the next launch restores."
	}
	summary.Runs = loaded.Value.continuable(runstore.Read(files.runsPath()))
	summary.History, err = historystore.Read(ctx, files.historyPath(), nil)
	return summary, err
}

// readProfile is for the command line. It fills in the name and class, and the first player need not exist yet.
func (p playerFiles) readProfile() (store.Loaded[profileFile], error) {
	loaded, err := profileFormat.LoadReadOnly(p.profilePath())
	switch {
	case err != nil:
		err = fmt.Errorf("%s cannot be read: %w", p.profilePath(), err)
	case !loaded.Found && !loaded.Notice.IsZero():
		err = fmt.Errorf("%s is damaged, and there is no good copy: import one, or play to start again", p.profilePath())
	case !loaded.Found && p.number > 1:
		err = fmt.Errorf("there is no player %d in %s", p.number, p.folder)
	}
	loaded.Value.playerInfo = p.withNameAndClass(loaded.Value.playerInfo)
	return loaded, err
}

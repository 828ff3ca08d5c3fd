package runstore

import (
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"altair/data/msg"
	"altair/data/store"
	"altair/game/profile"
	"altair/game/savedrun"
	"altair/game/world"
)

const (
	extension = ".toml"
	// The reasons for setting a file aside, which become part of its name.
	damagedReason, newerReason = "damaged", "newer"
)

var runFormat = store.Format[runFile]{
	Title:         "save.title_run",
	HeaderComment: "A saved ALTAIR run. It holds the party's invite code.",
	Version:       1,
	MaxSize:       16 << 20, // twice a world that is full, with the largest edits
	Check:         func(f *runFile) error { return f.Check() },
}

// runFile is one saved run.
type runFile struct {
	SavedAt time.Time `toml:"saved"`
	Code    string    `toml:"code,omitempty"`
	savedrun.Description
}

// Entry is a saved run, as a list shows it.
type Entry struct {
	savedrun.Summary
	SavedAt  time.Time
	IsOnline bool
}

func (f *runFile) entry() Entry { return Entry{f.Summary, f.SavedAt, f.Code != ""} }

func (f *runFile) restore() (*world.World, error) {
	rules, err := f.Rules()
	if err != nil {
		return nil, msg.New(store.ErrDamaged, msg.ID("saved_run.bad_rules"))
	}
	w, err := f.Restore(rules)
	if err != nil && !errors.Is(err, savedrun.ErrMissingContent) {
		return nil, msg.New(store.ErrDamaged, err)
	}
	return w, err
}

func sortLatestFirst(entries []Entry) {
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.SavedAt.Compare(a.SavedAt) })
}

// runDir is a folder with a file for each run.
type runDir string

func (d runDir) path(run profile.RunID) string {
	return filepath.Join(string(d), string(run)+extension)
}

// files leaves out folders, and special files such as pipes, whose reading may never end.
func (d runDir) files() []fs.DirEntry {
	entries, _ := os.ReadDir(string(d)) // a folder that is not there has no runs
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return e.Type()&^fs.ModeSymlink&^fs.ModeIrregular != 0 })
}

// readFile refuses a file that is not named after its run, since saving or discarding that run would leave the file behind.
func readFile(path string) (runFile, error) {
	file, err := runFormat.Read(path)
	if err == nil && !strings.HasPrefix(filepath.Base(path), string(file.Run)+extension) {
		err = msg.New(store.ErrDamaged, msg.ID("saved_run.misnamed"))
	}
	return file, err
}

// list reads every run, latest first, and passes each that it cannot read to onError.
func (d runDir) list(onError func(path string, err error)) (entries []Entry) {
	for _, name := range d.files() {
		if path := filepath.Join(string(d), name.Name()); filepath.Ext(path) == extension {
			if file, err := readFile(path); err == nil {
				entries = append(entries, file.entry())
			} else if !errors.Is(err, fs.ErrNotExist) {
				onError(path, err)
			}
		}
	}
	sortLatestFirst(entries)
	return entries
}

// Read lists a folder's runs, latest first. It changes nothing, so a Store may be writing there.
func Read(dir string) []Entry {
	return runDir(dir).list(func(path string, err error) { slog.Warn("a saved run cannot be read", "file", path, "cause", err) })
}

// tidy removes what a killed process left half written, and takes back the runs that an older game set aside as too new.
func (d runDir) tidy() {
	for _, name := range d.files() {
		path := filepath.Join(string(d), name.Name())
		if strings.HasPrefix(name.Name(), ".tmp-") {
			os.Remove(path)
		} else if strings.Contains(name.Name(), extension+"."+newerReason) {
			d.takeBack(path)
		}
	}
}

func (d runDir) takeBack(path string) {
	file, err := readFile(path)
	if err == nil {
		_, err = file.restore()
	}
	if err != nil {
		return
	}
	if _, err := os.Lstat(d.path(file.Run)); errors.Is(err, fs.ErrNotExist) {
		_ = os.Rename(path, d.path(file.Run)) // tried again at the next launch
	}
}

// setAside renames a file that cannot be used, and returns what to tell the player. One that could not be read at all stays, since
// that may pass.
func setAside(path string, cause error) msg.Message {
	reason := damagedReason
	if errors.Is(cause, store.ErrNewer) || errors.Is(cause, savedrun.ErrMissingContent) {
		reason = newerReason
	} else if !errors.Is(cause, store.ErrDamaged) {
		slog.Warn("a saved run cannot be read", "file", path, "cause", cause)
		return msg.New("saved_run.unreadable", store.ShortCause(cause))
	}
	aside := store.UniqueBackupPath(path, reason)
	if err := os.Rename(path, aside); err != nil {
		aside = path
	}
	slog.Warn("a saved run is set aside", "file", aside, "cause", cause)
	return msg.New("saved_run.set_aside", cause)
}

// write makes no backup: the rename is atomic, and a new copy follows within seconds.
func (d runDir) write(file runFile) error {
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return err
	}
	return runFormat.Write(d.path(file.Run), file)
}

func (d runDir) remove(run profile.RunID) error {
	if err := os.Remove(d.path(run)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

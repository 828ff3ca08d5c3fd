package historystore

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"altair/data/msg"
	"altair/data/store"
	"altair/game/history"
	"altair/game/profile"
)

// historyDir reads and writes a history folder.
type historyDir struct {
	path     string
	onDamage func(notice msg.Message)
}

// nightFile is a night and the name of its file.
type nightFile struct {
	history.Night
	name    string
	changed bool
}

func (d *historyDir) indexPath() string { return filepath.Join(d.path, "bests.toml") }

func (d *historyDir) nightPath(name string) string { return filepath.Join(d.path, name+".toml") }

// addRuns puts a session's runs in their nights. Doing so twice changes nothing.
func (d *historyDir) addRuns(sessionRuns history.Night) error {
	if !sessionRuns.HasLocalPlayer() {
		return nil
	}
	x, err := d.loadIndex()
	if err != nil {
		return err
	}
	var open []nightFile
	for _, run := range sessionRuns.Runs {
		name := x.Recent.AssignRun(&run, &sessionRuns, nightFileName(&run))
		at := slices.IndexFunc(open, func(f nightFile) bool { return f.name == name })
		if at < 0 {
			loaded, err := nightFormat.Load(d.nightPath(name))
			if err != nil {
				return err
			} else if !loaded.Notice.IsZero() {
				d.onDamage(loaded.Notice)
			}
			at, open = len(open), append(open, nightFile{Night: loaded.Value, name: name})
		}
		if f := &open[at]; f.PutRun(run) {
			filed := f.FindRun(run.ID)
			filed.Records, f.changed = x.Bests.Update(filed), true
		}
	}
	return d.saveChanged(x, open)
}

// saveChanged writes the index first. So after a crash, a run is still assigned to the same night.
func (d *historyDir) saveChanged(x index, files []nightFile) error {
	files = slices.DeleteFunc(files, func(f nightFile) bool { return !f.changed })
	if len(files) == 0 {
		return nil
	}
	err := indexFormat.Save(d.indexPath(), x)
	for i := 0; i < len(files) && err == nil; i++ {
		err = nightFormat.Save(d.nightPath(files[i].name), files[i].Night)
	}
	return err
}

// loadIndex rebuilds a lost index from the nights, so the player need not be told.
func (d *historyDir) loadIndex() (index, error) {
	loaded, err := indexFormat.Load(d.indexPath())
	if loaded.Found || err != nil {
		return loaded.Value, err
	}
	files, err := d.readAllNights(context.Background(), nil)
	return buildIndex(files), err
}

func buildIndex(files []nightFile) (x index) {
	for _, f := range files {
		x.Recent.Add(f.name, &f.Night)
		for i := range f.Runs {
			x.Bests.Update(&f.Runs[i])
		}
	}
	return x
}

// readAllNights reads every night that can be read, oldest first. It changes nothing.
func (d *historyDir) readAllNights(ctx context.Context, progress func(read, total int)) ([]nightFile, error) {
	names, err := d.nightFileNames()
	var files []nightFile
	for i, name := range names {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		switch loaded, err := nightFormat.LoadReadOnly(d.nightPath(name)); {
		case err != nil:
			slog.Warn("a night cannot be read", "file", d.nightPath(name), "cause", err)
			d.onDamage(msg.New("save.night_unreadable"))
		case loaded.Found:
			files = append(files, nightFile{Night: loaded.Value, name: name})
		case !loaded.Notice.IsZero():
			d.onDamage(msg.New("save.night_damaged"))
		}
		if progress != nil {
			progress(i+1, len(names))
		}
	}
	sortByTime(files)
	return withEachRunOnce(files), err
}

// withEachRunOnce leaves a run that was continued on later nights only in the last of them. The earlier files stay as they are.
func withEachRunOnce(files []nightFile) []nightFile {
	seen := map[profile.RunID]bool{}
	for i := range slices.Backward(files) {
		files[i].Runs = slices.DeleteFunc(files[i].Runs, func(run history.Run) bool { return seen[run.ID] })
		for _, run := range files[i].Runs {
			seen[run.ID] = seen[run.ID] || run.LocalPlayer() != nil
		}
	}
	return slices.DeleteFunc(files, func(f nightFile) bool { return len(f.Runs) == 0 })
}

func sortByTime(files []nightFile) {
	slices.SortStableFunc(files, func(a, b nightFile) int { return cmp.Compare(a.StartTime(), b.StartTime()) })
}

// nightFileNames includes a night of which only the backup is left.
func (d *historyDir) nightFileNames() (names []string, err error) {
	entries, err := os.ReadDir(d.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if name, _, _ := strings.Cut(entry.Name(), "."); nightNamePattern.MatchString(name) {
			names = append(names, name)
		}
	}
	return slices.Compact(names), err
}

var nightFormat = store.Format[history.Night]{
	Title: "save.title_history", HeaderComment: "One night of ALTAIR. Moments are in Unix seconds.",
	// Version 2 only adds keys. A match of version 1 keeps its warm-up in its time, since the file does not say how long that was.
	Version: 2, Migrations: map[int]func(*history.Night){1: func(*history.Night) {}},
	MaxSize: 2 << 20, Check: (*history.Night).Check,
}

var indexFormat = store.Format[index]{
	Title:         "save.title_bests",
	HeaderComment: "Personal bests and the latest nights. If this is lost, it is made anew from the nights.",
	Version:       2, Migrations: map[int]func(*index){1: (*index).migrate}, MaxSize: 1 << 20, Check: (*index).validate,
}

// index is all that saving a run needs to know about the other nights.
type index struct {
	Bests  history.Bests        `toml:"bests,omitempty"`
	Recent history.RecentNights `toml:"recent,omitempty"`
}

// migrate updates an index of version 1, whose game had one stage.
func (x *index) migrate() {
	for i := range x.Bests {
		x.Bests[i].Map = "moor"
	}
}

func (x *index) validate() error {
	for _, outline := range x.Recent {
		if !nightNamePattern.MatchString(outline.Name) {
			return msg.New("save.bad_night_name", fmt.Sprintf("%.40q", outline.Name))
		}
	}
	return nil
}

var nightNamePattern = regexp.MustCompile(`^\d{4}-\d\d-\d\d-[0-9a-f]{12}$`)

// nightFileName names a night after its first run.
func nightFileName(first *history.Run) string {
	const maxUnixTime = 1 << 37 // in a year of four digits
	sum := sha256.Sum256([]byte(first.ID))
	return fmt.Sprintf("%s-%x", time.Unix(min(max(first.StartTime, 0), maxUnixTime), 0).UTC().Format(time.DateOnly), sum[:6])
}

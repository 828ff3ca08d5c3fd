package archive

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"altair/game/history"
)

// historyDir is the folder's files.
type historyDir struct {
	path     string
	onDamage func(notice string) // of damage, or empty
}

// nightFile is a night and the name of its file.
type nightFile struct {
	history.Night
	name    string
	changed bool
}

func (d *historyDir) indexPath() string { return filepath.Join(d.path, "bests.toml") }

func (d *historyDir) nightPath(name string) string { return filepath.Join(d.path, name+".toml") }

// addRuns puts a sitting's runs in their nights. Doing so twice changes nothing.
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
			if d.onDamage(loaded.Notice); err != nil {
				return err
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

// saveChanged writes the index first. After a crash it then still leads a run back to the same night.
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

// loadIndex is made anew from the nights if it is lost, so the player need not hear of that.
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
			d.onDamage("A night in your history cannot be read by this version. It is left as it is.")
		case loaded.Found:
			files = append(files, nightFile{Night: loaded.Value, name: name})
		case loaded.Notice != "":
			d.onDamage("A night in your history is damaged, and there is no good copy. It is left out.")
		}
		if progress != nil {
			progress(i+1, len(names))
		}
	}
	sortByTime(files)
	return files, err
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

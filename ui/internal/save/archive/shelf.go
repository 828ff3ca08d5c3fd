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

// shelf is the folder's files.
type shelf struct {
	dir  string
	tell func(notice string) // of damage, or empty
}

// volume is a night and the name of its file.
type volume struct {
	history.Night
	name    string
	changed bool
}

func (s *shelf) indexPath() string { return filepath.Join(s.dir, "bests.toml") }

func (s *shelf) nightPath(name string) string { return filepath.Join(s.dir, name+".toml") }

// file puts a sitting's runs in their nights. Doing so twice changes nothing.
func (s *shelf) file(sitting history.Night) error {
	if !sitting.Attended() {
		return nil
	}
	x, err := s.index()
	if err != nil {
		return err
	}
	var open []volume
	for _, run := range sitting.Runs {
		name := x.Recent.Place(&run, &sitting, nameFor(&run))
		at := slices.IndexFunc(open, func(v volume) bool { return v.name == name })
		if at < 0 {
			loaded, err := nightFormat.Load(s.nightPath(name))
			if s.tell(loaded.Notice); err != nil {
				return err
			}
			at, open = len(open), append(open, volume{Night: loaded.Value, name: name})
		}
		if v := &open[at]; v.Put(run) {
			filed := v.Find(run.ID)
			filed.Records, v.changed = x.Bests.Note(filed), true
		}
	}
	return s.save(x, open)
}

// save writes the index first. After a crash it then still leads a run back to the same night.
func (s *shelf) save(x index, volumes []volume) error {
	volumes = slices.DeleteFunc(volumes, func(v volume) bool { return !v.changed })
	if len(volumes) == 0 {
		return nil
	}
	err := indexFormat.Save(s.indexPath(), x)
	for i := 0; i < len(volumes) && err == nil; i++ {
		err = nightFormat.Save(s.nightPath(volumes[i].name), volumes[i].Night)
	}
	return err
}

// index is made anew from the nights if it is lost, so the player need not hear of that.
func (s *shelf) index() (index, error) {
	loaded, err := indexFormat.Load(s.indexPath())
	if loaded.Found || err != nil {
		return loaded.Value, err
	}
	volumes, err := s.all(context.Background(), nil)
	return indexOf(volumes), err
}

func indexOf(volumes []volume) (x index) {
	for _, v := range volumes {
		x.Recent.Add(v.name, &v.Night)
		for i := range v.Runs {
			x.Bests.Note(&v.Runs[i])
		}
	}
	return x
}

// all reads every night that can be read, oldest first. It changes nothing.
func (s *shelf) all(ctx context.Context, progress func(read, of int)) ([]volume, error) {
	names, err := s.names()
	var volumes []volume
	for i, name := range names {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		switch loaded, err := nightFormat.Peek(s.nightPath(name)); {
		case err != nil:
			slog.Warn("a night cannot be read", "file", s.nightPath(name), "cause", err)
			s.tell("A night in your history cannot be read by this version. It is left as it is.")
		case loaded.Found:
			volumes = append(volumes, volume{Night: loaded.Value, name: name})
		case loaded.Notice != "":
			s.tell("A night in your history is damaged, and there is no good copy. It is left out.")
		}
		if progress != nil {
			progress(i+1, len(names))
		}
	}
	sortByTime(volumes)
	return volumes, err
}

func sortByTime(volumes []volume) {
	slices.SortStableFunc(volumes, func(a, b volume) int { return cmp.Compare(a.Began(), b.Began()) })
}

// names includes a night of which only the backup is left.
func (s *shelf) names() (names []string, err error) {
	entries, err := os.ReadDir(s.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if name, _, _ := strings.Cut(entry.Name(), "."); nightName.MatchString(name) {
			names = append(names, name)
		}
	}
	return slices.Compact(names), err
}

package archive

import (
	"context"
	"fmt"

	"altair/game/history"
	"altair/game/profile"
)

// Archive is a whole history, as part of a TOML file. A run of four players takes about 1 KiB.
type Archive struct {
	Nights []history.Night `toml:"nights,omitempty"`
}

// Validate refuses an archive with a night that is not sound.
func (a *Archive) Validate() error {
	for i := range a.Nights {
		if err := a.Nights[i].Check(); err != nil {
			return fmt.Errorf("night %d: %w", i+1, err)
		}
	}
	return nil
}

// Export reads every night.
func (s *Store) Export() (Archive, error) {
	summary, err := s.Read(context.Background(), nil)
	return Archive{Nights: summary.Nights}, err
}

// Import adds an archive to the history, and loses nothing that is there. Doing so twice changes nothing.
func (s *Store) Import(archive Archive) error {
	if err := archive.Validate(); err != nil {
		return err
	}
	s.flush()
	s.diskMu.Lock()
	defer s.diskMu.Unlock()
	files, err := s.dir.readAllNights(context.Background(), nil)
	if err != nil {
		return err
	}
	files = mergeNights(files, archive.Nights)
	return s.dir.saveChanged(buildIndex(files), files)
}

// mergeNights takes two nights that share a run for the same night.
func mergeNights(files []nightFile, nights []history.Night) []nightFile {
	fileOfRun := map[profile.RunID]int{}
	for at, f := range files {
		for _, run := range f.Runs {
			fileOfRun[run.ID] = at
		}
	}
	for _, n := range nights {
		target := len(files)
		for _, run := range n.Runs {
			if at, held := fileOfRun[run.ID]; held {
				target = at
			}
		}
		if target == len(files) {
			files = append(files, nightFile{name: nightFileName(&n.Runs[0])})
		}
		for _, run := range n.Runs {
			if _, held := fileOfRun[run.ID]; !held {
				fileOfRun[run.ID] = target
			}
			if f := &files[fileOfRun[run.ID]]; f.PutRun(run) {
				f.changed = true
			}
		}
	}
	sortByTime(files)
	return files
}

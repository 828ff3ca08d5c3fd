package archive

import (
	"context"

	"altair/data/msg"
	"altair/game/history"
	"altair/game/profile"
)

// Archive is a whole history, as part of a TOML file. A run of four players takes about 1 KiB.
type Archive struct {
	Nights []history.Night `toml:"nights,omitempty"`
}

// Validate refuses an archive with an invalid night.
func (a *Archive) Validate() error {
	for i := range a.Nights {
		if err := a.Nights[i].Check(); err != nil {
			return msg.New("save.invalid_night", i+1, err)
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

// mergeNights treats two nights that share a run as one.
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

// Summary is a whole history, with its totals.
type Summary struct {
	Nights  []history.Night // oldest first
	Runs    int             // that the player was in
	Bests   history.Bests
	Friends []history.Friend
}

// Read reads a history folder, which a Store may be writing. It reads every night, so a window
// calls it in the background. Progress may be nil.
func Read(ctx context.Context, dir string, progress func(read, total int)) (Summary, error) {
	d := historyDir{path: dir, onDamage: func(msg.Message) {}}
	return d.readSummary(ctx, progress)
}

// Read is like the function Read, but saves what is pending first.
func (s *Store) Read(ctx context.Context, progress func(read, total int)) (Summary, error) {
	s.flush()
	return s.dir.readSummary(ctx, progress)
}

func (d *historyDir) readSummary(ctx context.Context, progress func(read, total int)) (Summary, error) {
	files, err := d.readAllNights(ctx, progress)
	summary := Summary{Bests: buildIndex(files).Bests}
	for _, f := range files {
		summary.Nights = append(summary.Nights, f.Night)
		for i := range f.Runs {
			if f.Runs[i].LocalPlayer() != nil {
				summary.Runs++
			}
		}
	}
	summary.Friends = history.Friends(summary.Nights)
	return summary, err
}

// WholeNight is a session's runs with the rest of their night: the runs of the evening's earlier
// sessions, and the records broken. It waits for the disk, and if that fails it returns its argument.
func (s *Store) WholeNight(sessionRuns history.Night) history.Night {
	s.flush()
	if len(sessionRuns.Runs) == 0 {
		return sessionRuns
	}
	var whole history.Night
	index, _ := indexFormat.LoadReadOnly(s.dir.indexPath())
	if name, isRecent := index.Value.Recent.NightOf(sessionRuns.Runs[0].ID); isRecent {
		loaded, _ := nightFormat.LoadReadOnly(s.dir.nightPath(name))
		whole = loaded.Value
	}
	for _, run := range sessionRuns.Runs {
		whole.PutRun(run)
	}
	return whole
}

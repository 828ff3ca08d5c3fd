package archive

import (
	"context"

	"altair/game/history"
	"altair/game/profile"
)

// Summary is a whole history, summed up.
type Summary struct {
	Nights  []history.Night // oldest first
	Runs    int             // that the player was in
	Bests   history.Bests
	Friends []history.Friend
}

// Read takes in a history folder, which a Book may be writing. It reads every night, so a window
// calls it in the background. Progress may be nil.
func Read(ctx context.Context, dir string, progress func(read, total int)) (Summary, error) {
	d := historyDir{path: dir, onDamage: func(string) {}}
	return d.readSummary(ctx, progress)
}

// Read is the function Read, with all that has been noted.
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
// sessions, and the records broken. It waits for the disk, and if that fails gives what it was given.
func (s *Store) WholeNight(sessionRuns history.Night) history.Night {
	s.flush()
	if len(sessionRuns.Runs) == 0 {
		return sessionRuns
	}
	whole := s.dir.findNightOfRun(sessionRuns.Runs[0].ID)
	for _, run := range sessionRuns.Runs {
		whole.PutRun(run)
	}
	return whole
}

// findNightOfRun is empty unless the run is in a recent night that can be read.
func (d *historyDir) findNightOfRun(run profile.RunID) history.Night {
	x, _ := indexFormat.LoadReadOnly(d.indexPath())
	name, recent := x.Value.Recent.NightOf(run)
	if !recent {
		return history.Night{}
	}
	loaded, _ := nightFormat.LoadReadOnly(d.nightPath(name))
	return loaded.Value
}

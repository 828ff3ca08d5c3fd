// Package historystore keeps one player's nights on disk: a file for each, and a small index with the personal bests.
package historystore

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"altair/data/msg"
	"altair/data/store"
	"altair/game/history"
	"altair/game/profile"
	"altair/game/world"
)

const (
	// flushInterval is the most play time that a crash can lose, and the delay before a failed save is retried.
	flushInterval = 15 * time.Second
	// maxPendingSessions limits the sessions kept in memory while saving fails.
	maxPendingSessions = 64
)

// Store is a history folder, which only one Store may write. Its methods are safe from any goroutine.
type Store struct {
	dir    historyDir
	diskMu sync.Mutex // held while the folder is written, and taken before mu

	mu           sync.Mutex            // Record blocks the game on this, so never hold it during disk I/O or logging
	pending      []*history.SessionLog // recorded but not yet saved, one for each session
	lastFinished matchID               // the last finished match that was recorded
	damageNotice msg.Message           // stays for as long as the game runs
	saveNotice   msg.Message           // cleared by the next successful save

	flusher store.Flusher
}

type matchID struct{ session, stamp uint64 }

// Open touches no file. The folder is made when there is first something to save.
func Open(dir string) *Store {
	s := &Store{}
	s.dir = historyDir{path: dir, onDamage: s.setDamageNotice}
	s.flusher = store.StartFlusher(flushInterval, s.Flush)
	return s
}

// Record copies a confirmed world's matches, and never waits for the disk. A finished match is saved
// at once, and one in progress every flushInterval.
func (s *Store) Record(session uint64, w *world.World, me world.Key, now time.Time) {
	latest := matchID{session: session}
	if len(w.Results) > 0 {
		latest.stamp = w.Results[len(w.Results)-1].Stamp
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	justFinished := len(w.Results) > 0 && latest != s.lastFinished
	if !justFinished && !w.InRun() {
		return
	}
	s.pendingSession(session).CopyFrom(session, w, me, now.Unix())
	if s.lastFinished = latest; justFinished {
		s.flusher.Request()
	}
}

func (s *Store) pendingSession(session uint64) *history.SessionLog {
	if i := slices.IndexFunc(s.pending, func(p *history.SessionLog) bool { return p.Session == session }); i >= 0 {
		return s.pending[i]
	}
	s.pending = append(s.pending[max(len(s.pending)+1-maxPendingSessions, 0):], &history.SessionLog{})
	return s.pending[len(s.pending)-1]
}

// Notice tells the player of a failure to save, or else of damage. It is zero if all is well.
func (s *Store) Notice() msg.Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.saveNotice.IsZero() {
		return s.damageNotice
	}
	return s.saveNotice
}

func (s *Store) setDamageNotice(notice msg.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.damageNotice = notice
}

// Close saves what is pending, and stops the background writer.
func (s *Store) Close() { s.flusher.Stop() }

// Flush saves the pending sessions. Those that fail go back to the front of the queue.
func (s *Store) Flush() {
	s.diskMu.Lock()
	defer s.diskMu.Unlock()
	s.mu.Lock()
	taken := s.pending
	s.pending = nil
	s.mu.Unlock()
	if len(taken) == 0 {
		return
	}

	var failure error
	failed := slices.DeleteFunc(taken, func(p *history.SessionLog) bool {
		err := s.dir.addRuns(p.CurrentNight())
		failure = cmp.Or(failure, err)
		return err == nil
	})

	s.mu.Lock()
	failed = slices.DeleteFunc(failed, func(old *history.SessionLog) bool {
		return slices.ContainsFunc(s.pending, func(p *history.SessionLog) bool { return p.Session == old.Session })
	})
	wasSaving := s.saveNotice.IsZero()
	s.pending, s.saveNotice = append(failed, s.pending...), nightFormat.ExplainError(failure)
	s.mu.Unlock()
	if failure != nil && wasSaving {
		slog.Warn("the history was not saved", "cause", failure)
	}
}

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

// Import adds an archive to the history, and loses nothing that is there. Doing so twice changes nothing.
func (s *Store) Import(archive Archive) error {
	if err := archive.Validate(); err != nil {
		return err
	}
	s.Flush()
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
	s.Flush()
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
	s.Flush()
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

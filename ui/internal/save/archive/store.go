// Package archive keeps one player's nights on disk: a file for each, and a small index with the personal bests.
package archive

import (
	"cmp"
	"log/slog"
	"slices"
	"sync"
	"time"

	"altair/data/msg"
	"altair/data/store"
	"altair/game/history"
	"altair/game/world"
)

const (
	// flushInterval is the most of a run that a crash can lose, and the wait after a failure.
	flushInterval = 15 * time.Second
	// maxPendingSessions limits the sessions kept in memory while saving fails.
	maxPendingSessions = 64
)

// Store is a history folder, which only one Store may write. Its methods are safe from any goroutine.
type Store struct {
	dir    historyDir
	diskMu sync.Mutex // held while the folder is written, and taken before mu

	mu           sync.Mutex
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
	s.flusher = store.StartFlusher(flushInterval, s.flush)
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

// flush saves the pending sessions. Those that fail go back to the front of the queue.
func (s *Store) flush() {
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
	defer s.mu.Unlock()
	failed = slices.DeleteFunc(failed, func(old *history.SessionLog) bool {
		return slices.ContainsFunc(s.pending, func(p *history.SessionLog) bool { return p.Session == old.Session })
	})
	s.pending = append(failed, s.pending...)
	if failure != nil && s.saveNotice.IsZero() {
		slog.Warn("the history was not saved", "cause", failure)
	}
	s.saveNotice = nightFormat.ExplainError(failure)
}

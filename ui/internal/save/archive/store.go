// Package archive keeps one player's nights on disk: a file for each, and a small one of bests.
package archive

import (
	"cmp"
	"log/slog"
	"slices"
	"sync"
	"time"

	"altair/data/msg"
	"altair/game/history"
	"altair/game/world"
)

const (
	// flushInterval is the most of a run that a crash can lose, and the wait after a failure.
	flushInterval = 15 * time.Second
	// maxPendingSessions bounds the sessions kept in memory while the disk refuses them.
	maxPendingSessions = 64
)

// Store is a history folder, which only one Book may write. Its methods are safe from any goroutine.
type Store struct {
	dir    historyDir
	diskMu sync.Mutex // held while the shelf is written, and taken before mu

	mu           sync.Mutex
	pending      []*history.SessionLog // noted and not yet filed, one for each session
	lastFinished matchID               // the last finished match that was noted
	damageNotice string                // stays for as long as the game runs
	saveNotice   string                // goes once a filing succeeds

	wake, stop chan struct{}
	stopOnce   sync.Once
	writer     sync.WaitGroup
}

type matchID struct{ session, stamp uint64 }

// Open touches no file. The folder is made when there is first something to file.
func Open(dir string) *Store {
	s := &Store{wake: make(chan struct{}, 1), stop: make(chan struct{})}
	s.dir = historyDir{path: dir, onDamage: s.setDamageNotice}
	s.writer.Go(s.writeLoop)
	return s
}

// Record copies a confirmed world's matches, and never waits for the disk. A finished match is filed
// at once, and one in progress every so often.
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
		select {
		case s.wake <- struct{}{}:
		default:
		}
	}
}

func (s *Store) pendingSession(session uint64) *history.SessionLog {
	if i := slices.IndexFunc(s.pending, func(p *history.SessionLog) bool { return p.Session == session }); i >= 0 {
		return s.pending[i]
	}
	s.pending = append(s.pending[max(len(s.pending)+1-maxPendingSessions, 0):], &history.SessionLog{})
	return s.pending[len(s.pending)-1]
}

// Notice tells the player of damage or of a failure to save. It is empty if all is well.
func (s *Store) Notice() msg.Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	if notice := cmp.Or(s.saveNotice, s.damageNotice); notice != "" {
		return msg.New("common.verbatim", notice)
	}
	return msg.Message{}
}

func (s *Store) setDamageNotice(notice string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.damageNotice = cmp.Or(notice, s.damageNotice)
}

// Close files what has been noted, and stops the writer.
func (s *Store) Close() {
	s.stopOnce.Do(func() { close(s.stop) })
	s.writer.Wait()
	s.flush()
}

func (s *Store) writeLoop() {
	ticker := time.NewTicker(flushInterval)
	defer ticker.Stop()
	for {
		select {
		case <-s.stop:
			return
		case <-s.wake:
		case <-ticker.C:
		}
		s.flush()
	}
}

// flush files what waits. What fails waits again, ahead of anything noted since.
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
	if failure != nil && s.saveNotice == "" {
		slog.Warn("the history was not saved", "cause", failure)
	}
	s.saveNotice = nightFormat.ExplainError(failure)
}

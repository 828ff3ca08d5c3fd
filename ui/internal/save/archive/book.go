// Package archive keeps one player's nights on disk: a file for each, and a small one of bests.
package archive

import (
	"cmp"
	"log/slog"
	"slices"
	"sync"
	"time"

	"altair/game/history"
	"altair/game/world"
)

const (
	// filePeriod is the most of a run that a crash can lose, and the wait after a failure.
	filePeriod = 15 * time.Second
	// mostWaiting bounds the sessions kept in memory while the disk refuses them.
	mostWaiting = 64
)

// Book is a history folder, which only one Book may write. Its methods are safe from any goroutine.
type Book struct {
	shelf shelf
	disk  sync.Mutex // held while the shelf is written, and taken before mu

	mu       sync.Mutex
	waiting  []*history.Sitting // noted and not yet filed, one for each session
	finished mark               // the last finished match that was noted
	damage   string             // stays for as long as the game runs
	failure  string             // goes once a filing succeeds

	wake, stop chan struct{}
	stopping   sync.Once
	writer     sync.WaitGroup
}

type mark struct{ session, stamp uint64 }

// Open touches no file. The folder is made when there is first something to file.
func Open(dir string) *Book {
	b := &Book{wake: make(chan struct{}, 1), stop: make(chan struct{})}
	b.shelf = shelf{dir: dir, tell: b.noteDamage}
	b.writer.Go(b.write)
	return b
}

// Note copies a confirmed world's matches, and never waits for the disk. A finished match is filed
// at once, and one in progress every so often.
func (b *Book) Note(session uint64, w *world.World, me world.Key, now time.Time) {
	latest := mark{session: session}
	if len(w.Night) > 0 {
		latest.stamp = w.Night[len(w.Night)-1].Stamp
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	justFinished := len(w.Night) > 0 && latest != b.finished
	if !justFinished && !w.InRun() {
		return
	}
	b.sitting(session).Take(session, w, me, now.Unix())
	if b.finished = latest; justFinished {
		select {
		case b.wake <- struct{}{}:
		default:
		}
	}
}

func (b *Book) sitting(session uint64) *history.Sitting {
	if i := slices.IndexFunc(b.waiting, func(s *history.Sitting) bool { return s.Session == session }); i >= 0 {
		return b.waiting[i]
	}
	b.waiting = append(b.waiting[max(len(b.waiting)+1-mostWaiting, 0):], &history.Sitting{})
	return b.waiting[len(b.waiting)-1]
}

// Notice tells the player of damage or of a failure to save. It is empty if all is well.
func (b *Book) Notice() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return cmp.Or(b.failure, b.damage)
}

func (b *Book) noteDamage(notice string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.damage = cmp.Or(notice, b.damage)
}

// Close files what has been noted, and stops the writer.
func (b *Book) Close() {
	b.stopping.Do(func() { close(b.stop) })
	b.writer.Wait()
	b.flush()
}

func (b *Book) write() {
	ticker := time.NewTicker(filePeriod)
	defer ticker.Stop()
	for {
		select {
		case <-b.stop:
			return
		case <-b.wake:
		case <-ticker.C:
		}
		b.flush()
	}
}

// flush files what waits. What fails waits again, ahead of anything noted since.
func (b *Book) flush() {
	b.disk.Lock()
	defer b.disk.Unlock()
	b.mu.Lock()
	taken := b.waiting
	b.waiting = nil
	b.mu.Unlock()
	if len(taken) == 0 {
		return
	}

	var failure error
	failed := slices.DeleteFunc(taken, func(s *history.Sitting) bool {
		err := b.shelf.file(s.Night())
		failure = cmp.Or(failure, err)
		return err == nil
	})

	b.mu.Lock()
	defer b.mu.Unlock()
	failed = slices.DeleteFunc(failed, func(old *history.Sitting) bool {
		return slices.ContainsFunc(b.waiting, func(s *history.Sitting) bool { return s.Session == old.Session })
	})
	b.waiting = append(failed, b.waiting...)
	if failure != nil && b.failure == "" {
		slog.Warn("the history was not saved", "cause", failure)
	}
	b.failure = nightFormat.Explain(failure)
}

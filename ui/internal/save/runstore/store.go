// Package runstore keeps one player's saved runs on disk, a file for each. The game's thread only copies the world: describing and
// writing it happen in the background.
package runstore

import (
	"cmp"
	"log/slog"
	"slices"
	"sync"
	"time"

	"altair/data/msg"
	"altair/data/store"
	"altair/game/profile"
	"altair/game/savedrun"
	"altair/game/world"
)

// retryInterval is the delay before a failed save is tried again.
const retryInterval = 2 * time.Second

// Store is a folder of saved runs, which only one Store may write. Its methods are safe from any goroutine.
type Store struct {
	dir     runDir
	flusher store.Flusher

	diskMu   sync.Mutex // held while the folder is used, and taken before mu
	isListed bool

	mu           sync.Mutex // Save blocks the game on this, so never hold it during disk I/O or logging
	entries      []Entry    // latest first, with those that are not written yet
	pending      []change   // at most one for each run
	spare        *world.World
	earlierCopy  savedrun.Summary // of a friend, as it was when the player began to play it
	damageNotice msg.Message
	saveNotice   msg.Message
}

// change is a run to write or, with no world, to remove.
type change struct {
	Entry
	world *world.World
	code  string
}

func (c *change) file() runFile {
	session, _, _ := c.Run.Parts()
	return runFile{c.SavedAt.UTC(), c.code, savedrun.Describe(session, c.world)}
}

// Open starts to read the folder in the background. The folder is made when there is first something to save.
func Open(dir string) *Store {
	s := &Store{dir: runDir(dir)}
	s.flusher = store.StartFlusher(retryInterval, s.Flush)
	s.flusher.Request()
	return s
}

// Close writes what is pending, and stops the background writer.
func (s *Store) Close() { s.flusher.Stop() }

// List is the runs, latest first. It does not wait for the disk, so just after Open it may be empty.
func (s *Store) List() []Entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.entries)
}

// Notice tells the player of a failure to save, or else of a run that was set aside. It is zero if all is well.
func (s *Store) Notice() msg.Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.saveNotice.IsZero() {
		return s.damageNotice
	}
	return s.saveNotice
}

// IsFailing reports whether the latest save could not be written.
func (s *Store) IsFailing() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return !s.saveNotice.IsZero()
}

func (s *Store) withLock(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

// Save copies a confirmed world, to be written at once. The code is empty for a run that has never been online.
func (s *Store) Save(session uint64, w *world.World, code string, now time.Time) {
	entry := Entry{savedrun.Summarise(session, w), now, code != ""}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.keepsOwnCopy(&entry, w) {
		return
	}
	s.forget(entry.Run)
	copied := cmp.Or(s.spare, &world.World{})
	copied.CopyFrom(w)
	s.spare, s.entries, s.pending = nil, slices.Insert(s.entries, 0, entry), append(s.pending, change{entry, copied, code})
	s.flusher.Request()
}

// Remove discards a run, in the background.
func (s *Store) Remove(run profile.RunID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queueRemoval(run)
	s.flusher.Request()
}

func (s *Store) queueRemoval(run profile.RunID) {
	s.forget(run)
	s.pending = append(s.pending, change{Entry: Entry{Summary: savedrun.Summary{Run: run}}})
}

// forget drops a run's entry and its pending change.
func (s *Store) forget(run profile.RunID) {
	s.entries = slices.DeleteFunc(s.entries, func(e Entry) bool { return e.Run == run })
	if i := s.pendingIndex(run); i >= 0 {
		s.spare, s.pending = cmp.Or(s.pending[i].world, s.spare), slices.Delete(s.pending, i, i+1)
	}
}

func (s *Store) entryIndex(run profile.RunID) int {
	return slices.IndexFunc(s.entries, func(e Entry) bool { return e.Run == run })
}

func (s *Store) pendingIndex(run profile.RunID) int {
	return slices.IndexFunc(s.pending, func(c change) bool { return c.Run == run })
}

// Flush returns once the folder has been read and what is pending has been written. What fails stays pending.
func (s *Store) Flush() {
	s.diskMu.Lock()
	defer s.diskMu.Unlock()
	if !s.isListed {
		s.isListed = true
		s.readFolder()
	}
	var failure error
	var failed []change
	for c, found := s.takePending(); found; c, found = s.takePending() {
		if err := s.apply(c); err != nil {
			failure, failed = err, append(failed, c)
		}
	}
	var wasSaving bool
	s.withLock(func() {
		s.pending = append(slices.DeleteFunc(failed, s.isOutdated), s.pending...)
		wasSaving, s.saveNotice = s.saveNotice.IsZero(), runFormat.ExplainError(failure)
	})
	if failure != nil && wasSaving {
		slog.Warn("the run was not saved", "cause", failure)
	}
}

// isOutdated reports whether a run has been saved or removed since a change to it.
func (s *Store) isOutdated(c change) bool {
	i := s.entryIndex(c.Run)
	if c.world == nil {
		return i >= 0 || s.pendingIndex(c.Run) >= 0
	}
	return i < 0 || !s.entries[i].SavedAt.Equal(c.SavedAt)
}

func (s *Store) readFolder() {
	s.dir.tidy()
	found := s.dir.list(func(path string, err error) {
		notice := setAside(path, err)
		s.withLock(func() { s.damageNotice = notice })
	})
	s.withLock(func() {
		s.entries = append(s.entries, slices.DeleteFunc(found, func(e Entry) bool { return s.pendingIndex(e.Run) >= 0 })...)
	})
}

func (s *Store) takePending() (c change, found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if found = len(s.pending) > 0; found {
		c, s.pending = s.pending[0], slices.Delete(slices.Clone(s.pending), 0, 1)
	}
	return c, found
}

func (s *Store) apply(c change) error {
	if c.world == nil {
		return s.dir.remove(c.Run)
	}
	if err := s.dir.write(c.file()); err != nil {
		return err
	}
	s.withLock(func() {
		s.spare = c.world
		for _, old := range surplus(s.entries, &c.Entry) { // only now, so that a failed save costs no other run
			s.queueRemoval(old.Run)
		}
	})
	return nil
}

// Run is a saved run that is ready to be played.
type Run struct {
	Entry
	World *world.World
	Code  string // of its party; empty if it has never been online
}

// Load reads and restores a run, and so waits for the disk. It sets aside one that cannot be restored.
func (s *Store) Load(run profile.RunID) (Run, error) {
	s.Flush()
	s.diskMu.Lock()
	defer s.diskMu.Unlock()
	file, err := s.latestFile(run)
	var w *world.World
	if err == nil {
		w, err = file.restore()
	}
	if err != nil {
		notice := setAside(s.dir.path(run), err)
		s.withLock(func() { s.forget(run) })
		return Run{}, notice
	}
	return Run{file.entry(), w, file.Code}, nil
}

// latestFile prefers a save that could not be written, as on a full disk, to the older one in the folder.
func (s *Store) latestFile(run profile.RunID) (runFile, error) {
	var unwritten change
	s.withLock(func() {
		if i := s.pendingIndex(run); i >= 0 && s.pending[i].world != nil {
			unwritten = s.pending[i]
			unwritten.world = unwritten.world.Clone() // the next Save reuses it
		}
	})
	if unwritten.world != nil {
		return unwritten.file(), nil
	}
	return readFile(s.dir.path(run))
}

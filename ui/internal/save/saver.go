package save

import (
	"log/slog"
	"reflect"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"altair/data/store"
)

// saveInterval is the most play that a crash loses, and the time between tries on a bad disk.
const saveInterval = time.Second

// profileSaver keeps the file up with a Player, on a goroutine of its own.
type profileSaver struct {
	wake chan struct{}
	stop func()

	diskMu sync.Mutex   // guards the files, and all below
	lock   *flock.Flock // nil while the folder refuses one
	loaded bool         // the file has been read under the lock
	onDisk profileFile  // what the file held when it was last read or written
	dirty  bool         // the last save failed, perhaps between the file and its backup
}

// startSaver saves once before it returns, so that a new key is never used before it is kept.
func (p *Player) startSaver(lock *flock.Flock, known profileFile) {
	s, stopping := &p.saver, make(chan struct{})
	s.lock, s.onDisk, s.wake = lock, known, make(chan struct{}, 1)
	p.saveAndReport()

	var running sync.WaitGroup
	running.Go(func() {
		for ticks := time.Tick(saveInterval); ; p.saveAndReport() {
			select {
			case <-stopping:
				return
			case <-ticks:
			case <-s.wake:
			}
		}
	})
	s.stop = sync.OnceFunc(func() {
		close(stopping)
		running.Wait()
		p.saveAndReport()
		if s.lock != nil {
			s.lock.Close()
		}
	})
}

func (s *profileSaver) requestSave() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// saveAndReport logs each trouble once, however often it is met.
func (p *Player) saveAndReport() {
	p.saver.diskMu.Lock()
	defer p.saver.diskMu.Unlock()
	err := p.writeProfile()
	notice := profileFormat.ExplainError(err)
	p.mu.Lock()
	before := p.saveNotice
	p.saveNotice = notice
	p.mu.Unlock()
	switch {
	case notice == before:
	case err != nil:
		slog.Warn(notice, "file", p.profilePath())
	default:
		slog.Warn("the profile is being saved again", "file", p.profilePath())
	}
}

func (p *Player) writeProfile() error {
	s := &p.saver
	if !s.loaded {
		if err := p.loadProfile(); err != nil {
			return err
		}
	}
	var latest profileFile
	p.updateProfile(func(stored *profileFile) { latest = stored.clone() })
	if !s.dirty && reflect.DeepEqual(latest, s.onDisk) {
		return nil
	}
	err := profileFormat.Save(p.profilePath(), latest)
	if s.dirty = err != nil; err == nil {
		s.onDisk = latest
	}
	return err
}

// loadProfile may succeed long after the launch, and find what the launch could not read.
func (p *Player) loadProfile() (err error) {
	s := &p.saver
	if s.lock == nil {
		if s.lock, err = p.tryLock(); err != nil {
			return err
		}
	}
	found, err := profileFormat.Load(p.profilePath())
	if err != nil {
		return err
	}
	store.RemoveTempFiles(p.profilePath())
	if found.Notice != "" {
		slog.Warn(found.Notice, "file", p.profilePath())
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if found.Found && !reflect.DeepEqual(found.Value, s.onDisk) {
		p.profile = found.Value.withProgressSince(&s.onDisk.Progress, &p.profile.Progress)
	}
	// The first save also makes a missing backup, and shows at once that a folder is read-only.
	p.damageNotice, s.onDisk, s.loaded, s.dirty = found.Notice, found.Value, true, true
	return nil
}

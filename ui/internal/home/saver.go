package home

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

// saver keeps the file up with a Player, on a goroutine of its own.
type saver struct {
	urgent chan struct{}
	stop   func()

	disk   sync.Mutex   // guards the files, and all below
	lock   *flock.Flock // nil while the folder refuses one
	loaded bool         // the file has been read under the lock
	known  saved        // what the file held when it was last read or written
	behind bool         // the last save failed, perhaps between the file and its backup
}

// startSaver saves once before it returns, so that a new key is never used before it is kept.
func (p *Player) startSaver(lock *flock.Flock, known saved) {
	s, stopping := &p.saver, make(chan struct{})
	s.lock, s.known, s.urgent = lock, known, make(chan struct{}, 1)
	p.save()

	var running sync.WaitGroup
	running.Go(func() {
		for ticks := time.Tick(saveInterval); ; p.save() {
			select {
			case <-stopping:
				return
			case <-ticks:
			case <-s.urgent:
			}
		}
	})
	s.stop = sync.OnceFunc(func() {
		close(stopping)
		running.Wait()
		p.save()
		if s.lock != nil {
			s.lock.Close()
		}
	})
}

func (s *saver) hurry() {
	select {
	case s.urgent <- struct{}{}:
	default:
	}
}

// save logs each trouble once, however often it is met.
func (p *Player) save() {
	p.saver.disk.Lock()
	defer p.saver.disk.Unlock()
	err := p.write()
	trouble := profileFormat.Explain(err)
	p.mu.Lock()
	before := p.trouble
	p.trouble = trouble
	p.mu.Unlock()
	switch {
	case trouble == before:
	case err != nil:
		slog.Warn(trouble, "file", p.profilePath())
	default:
		slog.Warn("the profile is being saved again", "file", p.profilePath())
	}
}

func (p *Player) write() error {
	s := &p.saver
	if !s.loaded {
		if err := p.load(); err != nil {
			return err
		}
	}
	var latest saved
	p.change(func(own *saved) { latest = own.clone() })
	if !s.behind && reflect.DeepEqual(latest, s.known) {
		return nil
	}
	err := profileFormat.Save(p.profilePath(), latest)
	if s.behind = err != nil; err == nil {
		s.known = latest
	}
	return err
}

// load may succeed long after the launch, and find what the launch could not read.
func (p *Player) load() (err error) {
	s := &p.saver
	if s.lock == nil {
		if s.lock, err = p.lock(); err != nil {
			return err
		}
	}
	found, err := profileFormat.Load(p.profilePath())
	if err != nil {
		return err
	}
	store.Sweep(p.profilePath())
	if found.Notice != "" {
		slog.Warn(found.Notice, "file", p.profilePath())
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if found.Found && !reflect.DeepEqual(found.Value, s.known) {
		p.own = found.Value.withGains(&s.known.Progress, &p.own.Progress)
	}
	// The first save also makes a missing backup, and shows at once that a folder is read-only.
	p.damage, s.known, s.loaded, s.behind = found.Notice, found.Value, true, true
	return nil
}

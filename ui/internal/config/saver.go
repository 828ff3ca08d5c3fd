package config

import (
	"cmp"
	"errors"
	"log/slog"
	"path/filepath"
	"sync/atomic"
	"time"

	"altair/data/msg"
	"altair/data/store"
	"altair/game/world"
)

// saveInterval turns the whole drag of a slider into one save, or a few.
const saveInterval = time.Second

// Saver saves the window's settings in the background. A nil Saver saves nothing.
type Saver struct {
	file     File
	onRename func(world.Name)
	flusher  store.Flusher
	pending  atomic.Pointer[snapshot]
	notice   atomic.Pointer[msg.Message]

	saved  values    // the window's settings at the last save
	failed *snapshot // the latest, if saving it failed
}

// snapshot keeps the name apart from the values, since each player has their own.
type snapshot struct {
	name   string
	values values
}

func newSnapshot(settings Settings) *snapshot {
	name := settings.Name
	settings.Name = ""
	return &snapshot{name, settings.values()}
}

// NewSaver saves whatever later differs from these settings. It passes a valid name to rename instead of saving it.
func (f File) NewSaver(settings Settings, rename func(world.Name)) *Saver {
	s := &Saver{file: f, onRename: rename, saved: newSnapshot(settings).values}
	_, _, readErr := f.readForEditing()
	target, linkErr := store.FollowLinks(string(f))
	s.setNotice(cmp.Or(readErr, linkErr, f.checkWritable(), store.CheckWritable(filepath.Dir(cmp.Or(target, string(f))))))
	s.flusher = store.StartFlusher(saveInterval, s.flush)
	return s
}

// Save returns at once, and may be called every frame.
func (s *Saver) Save(settings Settings) {
	if s != nil {
		s.pending.Store(newSnapshot(settings))
	}
}

// Notice tells the player why changes are not being saved. It is zero while they are.
func (s *Saver) Notice() msg.Message {
	if s == nil {
		return msg.Message{}
	}
	return *s.notice.Load()
}

// Close returns once the last change is saved. A save that failed gets one more try.
func (s *Saver) Close() {
	s.flusher.Stop()
	s.pending.Store(s.failed)
	s.flush()
}

func (s *Saver) flush() {
	latest := s.pending.Swap(nil)
	if latest == nil {
		return
	}
	if name, err := world.NewName(latest.name); err == nil {
		s.onRename(name)
	}
	err := s.file.save(latest.values.changedFrom(s.saved))
	if s.setNotice(err); err != nil {
		slog.Warn("the settings were not saved", "file", s.file, "cause", err)
		s.failed = latest
		return
	}
	s.saved, s.failed = latest.values, nil
}

func (s *Saver) setNotice(err error) {
	notice, _ := errors.AsType[msg.Message](err)
	if err != nil && notice.ID != errHasMistakes {
		notice = msg.New("config.cannot_save", store.ShortCause(err))
	}
	s.notice.Store(&notice)
}

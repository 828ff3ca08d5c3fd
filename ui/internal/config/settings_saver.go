package config

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"altair/data/msg"
	"altair/data/store"
	"altair/game/world"
)

// settingsSaveDelay makes one save of a slider's whole drag, or a few.
const settingsSaveDelay = time.Second

// Saver saves a window's settings on a goroutine of its own. A nil Keeper keeps nothing.
type Saver struct {
	folder   File
	onRename func(world.Name)
	saved    encodedSettings  // the window's, when it was last saved
	unsaved  *pendingSettings // the latest, if saving it failed

	pending         chan pendingSettings // the latest only
	closing, closed chan struct{}
	notice          atomic.Pointer[string]
}

// pendingSettings is settings that wait to be saved. The name is apart, since each player has their own.
type pendingSettings struct {
	name   string
	values encodedSettings
}

func newPendingSettings(settings Settings) pendingSettings {
	name := settings.Name
	settings.Name = ""
	return pendingSettings{name, settings.encode()}
}

// NewSaver saves what later differs from these settings, and hands each good name to rename.
func (f File) NewSaver(settings Settings, rename func(world.Name)) *Saver {
	s := &Saver{
		folder: f, onRename: rename, saved: newPendingSettings(settings).values,
		pending: make(chan pendingSettings, 1), closing: make(chan struct{}), closed: make(chan struct{}),
	}
	s.setNotice(f.checkCanSaveSettings())
	go s.run()
	return s
}

// checkCanSaveSettings is what would stop a save.
func (f File) checkCanSaveSettings() error {
	if _, errs := f.Read(); errs != nil {
		return errs
	}
	if err := f.checkSettingsWritable(); err != nil {
		return err
	}
	target, err := store.FollowLinks(string(f))
	if err != nil {
		return err
	}
	probe, err := os.CreateTemp(filepath.Dir(target), FileName)
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// Save returns at once. One goroutine may call it, as often as it likes.
func (s *Saver) Save(settings Settings) {
	if s == nil {
		return
	}
	select {
	case <-s.pending:
	default:
	}
	s.pending <- newPendingSettings(settings)
}

// Notice tells the player why changes are not kept. It is empty while they are.
func (s *Saver) Notice() msg.Message {
	if s == nil || *s.notice.Load() == "" {
		return msg.Message{}
	}
	return msg.New("common.verbatim", *s.notice.Load())
}

// Close returns once the last change is saved.
func (s *Saver) Close() {
	close(s.closing)
	<-s.closed
}

func (s *Saver) run() {
	defer close(s.closed)
	for open := true; open; {
		select {
		case <-s.closing:
			open = false
		case <-time.After(settingsSaveDelay):
		}
		select {
		case pending := <-s.pending:
			s.writeChanges(pending)
		default:
			if !open && s.unsaved != nil {
				s.writeChanges(*s.unsaved)
			}
		}
	}
}

// writeChanges writes only what the window changed, so that an edit made meanwhile to another key stands.
func (s *Saver) writeChanges(pending pendingSettings) {
	if name, err := world.NewName(pending.name); err == nil {
		s.onRename(name)
	}
	err := s.folder.editSettings(func(inFile Settings) encodedSettings {
		values := inFile.encode()
		for i, v := range pending.values {
			if v != s.saved[i] {
				values[i] = v
			}
		}
		return values
	})
	if s.setNotice(err); err != nil {
		slog.Warn("the settings were not saved", "file", string(s.folder), "cause", err)
		s.unsaved = &pending
		return
	}
	s.saved, s.unsaved = pending.values, nil
}

func (s *Saver) setNotice(err error) {
	var notice string
	if errs, isSettingErr := errors.AsType[settingErrors](err); isSettingErr {
		notice = fmt.Sprintf("A mistake in %s: %v. %s", FileName, errs, errs.consequenceText())
	} else if err != nil {
		notice = fmt.Sprintf("The settings cannot be saved: %s. Changes last until you quit.", store.ShortCause(err))
	}
	s.notice.Store(&notice)
}

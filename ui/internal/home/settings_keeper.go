package home

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"altair/data/store"
	"altair/game/world"
)

// settleTime makes one save of a slider's whole drag, or a few.
const settleTime = time.Second

// Keeper saves a window's settings on a goroutine of its own. A nil Keeper keeps nothing.
type Keeper struct {
	folder  Folder
	rename  func(world.Name)
	saved   snapshot // the window's, when it was last saved
	unsaved *draft   // the latest, if saving it failed

	waiting         chan draft // the latest only
	closing, closed chan struct{}
	notice          atomic.Pointer[string]
}

// draft is settings that wait to be saved. The name is apart, since each player has their own.
type draft struct {
	name   string
	values snapshot
}

func newDraft(s Settings) draft {
	name := s.Name
	s.Name = ""
	return draft{name, s.snapshot()}
}

// Keep saves what later differs from these settings, and hands each good name to rename.
func (f Folder) Keep(settings Settings, rename func(world.Name)) *Keeper {
	k := &Keeper{
		folder: f, rename: rename, saved: newDraft(settings).values,
		waiting: make(chan draft, 1), closing: make(chan struct{}), closed: make(chan struct{}),
	}
	k.note(f.obstacle())
	go k.run()
	return k
}

// obstacle is what would stop a save.
func (f Folder) obstacle() error {
	if _, faults := f.readSettings(); faults != nil {
		return faults
	}
	if err := f.checkSettingsWritable(); err != nil {
		return err
	}
	target, err := store.FollowLinks(f.path(settingsFile))
	if err != nil {
		return err
	}
	probe, err := os.CreateTemp(filepath.Dir(target), settingsFile)
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// Save returns at once. One goroutine may call it, as often as it likes.
func (k *Keeper) Save(s Settings) {
	if k == nil {
		return
	}
	select {
	case <-k.waiting:
	default:
	}
	k.waiting <- newDraft(s)
}

// Notice tells the player why changes are not kept. It is empty while they are.
func (k *Keeper) Notice() string {
	if k == nil {
		return ""
	}
	return *k.notice.Load()
}

// Close returns once the last change is saved.
func (k *Keeper) Close() {
	close(k.closing)
	<-k.closed
}

func (k *Keeper) run() {
	defer close(k.closed)
	for open := true; open; {
		select {
		case <-k.closing:
			open = false
		case <-time.After(settleTime):
		}
		select {
		case d := <-k.waiting:
			k.save(d)
		default:
			if !open && k.unsaved != nil {
				k.save(*k.unsaved)
			}
		}
	}
}

// save writes only what the window changed, so that an edit made meanwhile to another key stands.
func (k *Keeper) save(d draft) {
	if name, err := world.NewName(d.name); err == nil {
		k.rename(name)
	}
	err := k.folder.editSettings(func(inFile Settings) snapshot {
		values := inFile.snapshot()
		for i, v := range d.values {
			if v != k.saved[i] {
				values[i] = v
			}
		}
		return values
	})
	if k.note(err); err != nil {
		slog.Warn("the settings were not saved", "file", k.folder.path(settingsFile), "cause", err)
		k.unsaved = &d
		return
	}
	k.saved, k.unsaved = d.values, nil
}

func (k *Keeper) note(err error) {
	var notice string
	if faults, mistaken := errors.AsType[mistakes](err); mistaken {
		notice = fmt.Sprintf("A mistake in %s: %v. %s", settingsFile, faults, faults.consequence())
	} else if err != nil {
		notice = fmt.Sprintf("The settings cannot be saved: %s. Changes last until you quit.", store.Cause(err))
	}
	k.notice.Store(&notice)
}

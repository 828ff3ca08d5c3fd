package archive

import (
	"context"
	"fmt"

	"altair/game/history"
	"altair/game/profile"
)

// Archive is a whole history, as part of a TOML file. A run of four players takes about 1 KiB.
type Archive struct {
	Nights []history.Night `toml:"nights,omitempty"`
}

// Check refuses an archive with a night that is not sound.
func (a *Archive) Check() error {
	for i := range a.Nights {
		if err := a.Nights[i].Check(); err != nil {
			return fmt.Errorf("night %d: %w", i+1, err)
		}
	}
	return nil
}

// Export reads every night.
func (b *Book) Export() (Archive, error) {
	past, err := b.Read(context.Background(), nil)
	return Archive{Nights: past.Nights}, err
}

// Import adds an archive to the history, and loses nothing that is there. Doing so twice changes nothing.
func (b *Book) Import(archive Archive) error {
	if err := archive.Check(); err != nil {
		return err
	}
	b.flush()
	b.disk.Lock()
	defer b.disk.Unlock()
	volumes, err := b.shelf.all(context.Background(), nil)
	if err != nil {
		return err
	}
	volumes = merge(volumes, archive.Nights)
	return b.shelf.save(indexOf(volumes), volumes)
}

// merge takes two nights that share a run for the same night.
func merge(volumes []volume, nights []history.Night) []volume {
	holders := map[profile.RunID]int{}
	for at, v := range volumes {
		for _, run := range v.Runs {
			holders[run.ID] = at
		}
	}
	for _, n := range nights {
		home := len(volumes)
		for _, run := range n.Runs {
			if at, held := holders[run.ID]; held {
				home = at
			}
		}
		if home == len(volumes) {
			volumes = append(volumes, volume{name: nameFor(&n.Runs[0])})
		}
		for _, run := range n.Runs {
			if _, held := holders[run.ID]; !held {
				holders[run.ID] = home
			}
			if v := &volumes[holders[run.ID]]; v.Put(run) {
				v.changed = true
			}
		}
	}
	sortByTime(volumes)
	return volumes
}

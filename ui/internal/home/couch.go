package home

import (
	"errors"
	"fmt"

	"altair/game/world"
)

// mostListed bounds the players that FreePlayers looks for.
const mostListed = 16

// SavedPlayer is one of the folder's players, to choose from.
type SavedPlayer struct {
	Number int // from 1
	Name   world.Name
	Coins  int64
	IsNew  bool // has no files yet
}

// FreePlayers is the saved players that nobody holds now, and then a new one. It reads the disk.
func (f Folder) FreePlayers(settings Settings) (free []SavedPlayer) {
	unused := 0
	for number := 1; number <= mostListed; number++ {
		at := place{f, number}
		found, _ := profileFormat.Peek(at.profilePath())
		switch {
		case !found.Found && unused > 0, at.isHeld():
		case found.Found:
			free = append(free, SavedPlayer{Number: number, Name: at.name(found.Value.person, settings), Coins: found.Value.Coins})
		default:
			unused = number
		}
	}
	if unused > 0 {
		name, _ := world.NewName("New player")
		free = append(free, SavedPlayer{Number: unused, Name: name, IsNew: true})
	}
	return free
}

func (p place) isHeld() bool {
	lock, err := p.lock()
	if err == nil {
		lock.Close()
	}
	return errors.Is(err, errHeld)
}

// ClaimNumber is Claim for one of FreePlayers. Its error is fit to show.
func (f Folder) ClaimNumber(number int) (*Player, error) {
	at := place{f, number}
	lock, err := at.lock()
	if errors.Is(err, errHeld) {
		return nil, fmt.Errorf("saved player %d is in use", number)
	}
	return at.open(lock), nil
}

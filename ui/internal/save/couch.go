package save

import (
	"errors"
	"fmt"

	"altair/game/world"
	"altair/ui/internal/config"
)

// maxListedPlayers bounds the players that FreePlayers looks for.
const maxListedPlayers = 16

// SavedPlayer is one of the folder's players, to choose from.
type SavedPlayer struct {
	Number int // from 1
	Name   world.Name
	Coins  int64
	IsNew  bool // has no files yet
}

// FreePlayers is the saved players that nobody holds now, and then a new one. It reads the disk.
func (f Folder) FreePlayers(settings config.Settings) (free []SavedPlayer) {
	unused := 0
	for number := 1; number <= maxListedPlayers; number++ {
		files := playerFiles{f, number}
		found, _ := profileFormat.LoadReadOnly(files.profilePath())
		switch {
		case !found.Found && unused > 0, files.isLocked():
		case found.Found:
			free = append(free, SavedPlayer{Number: number, Name: files.resolveName(found.Value.playerInfo, settings), Coins: found.Value.Coins})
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

func (p playerFiles) isLocked() bool {
	lock, err := p.tryLock()
	if err == nil {
		lock.Close()
	}
	return errors.Is(err, errPlayerInUse)
}

// ClaimPlayerNumber is Claim for one of FreePlayers. Its error is fit to show.
func (f Folder) ClaimPlayerNumber(number int) (*Player, error) {
	files := playerFiles{f, number}
	lock, err := files.tryLock()
	if errors.Is(err, errPlayerInUse) {
		return nil, fmt.Errorf("saved player %d is in use", number)
	}
	return files.openPlayer(lock), nil
}

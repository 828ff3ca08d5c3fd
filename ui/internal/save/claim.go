package save

import (
	"errors"
	"os"

	"github.com/gofrs/flock"

	"altair/ui/internal/save/archive"
)

var errPlayerInUse = errors.New("another copy of the game is using this player")

// ClaimPlayer locks the first player that no other copy holds. So a second copy is a second player, and
// a restarted one is the same.
func (f Folder) ClaimPlayer() *Player {
	for files := (playerFiles{f, 1}); ; files.number++ {
		if lock, err := files.tryLock(); !errors.Is(err, errPlayerInUse) {
			return files.openPlayer(lock)
		}
	}
}

// openPlayer needs no lock, since a folder that cannot be written may yet be read. The saver meets each
// error again, and tells of it.
func (p playerFiles) openPlayer(lock *flock.Flock) *Player {
	found, _ := profileFormat.LoadReadOnly(p.profilePath())
	player := &Player{playerFiles: p, profile: found.Value.clone(), history: archive.Open(p.historyPath())}
	if player.profile.Key == (keySeed{}) {
		player.profile.Key = newKeySeed()
	}
	player.startSaver(lock, found.Value)
	return player
}

// tryLock takes a file beside the profile, since each save replaces the profile itself.
func (p playerFiles) tryLock() (*flock.Flock, error) {
	if err := os.MkdirAll(string(p.folder), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(p.path("profile", ".lock"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, errPlayerInUse
	}
	return lock, nil
}

// Release saves what is left, and frees the player for another copy.
func (p *Player) Release() {
	p.saver.requestSave()
	p.history.Close()
	p.saver.stop()
}

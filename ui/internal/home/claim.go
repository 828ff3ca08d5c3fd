package home

import (
	"errors"
	"os"

	"github.com/gofrs/flock"

	"altair/ui/internal/save/archive"
)

var errHeld = errors.New("another copy of the game is using this player")

// Claim locks the first player that no other copy holds. So a second copy is a second player, and
// a restarted one is the same.
func (f Folder) Claim() *Player {
	for at := (place{f, 1}); ; at.number++ {
		if lock, err := at.lock(); !errors.Is(err, errHeld) {
			return at.open(lock)
		}
	}
}

// open needs no lock, since a folder that cannot be written may yet be read. The saver meets each
// error again, and tells of it.
func (p place) open(lock *flock.Flock) *Player {
	found, _ := profileFormat.Peek(p.profilePath())
	player := &Player{place: p, own: found.Value.clone(), book: archive.Open(p.historyPath())}
	if player.own.Key == (secret{}) {
		player.own.Key = newSecret()
	}
	player.startSaver(lock, found.Value)
	return player
}

// lock takes a file beside the profile, since each save replaces the profile itself.
func (p place) lock() (*flock.Flock, error) {
	if err := os.MkdirAll(string(p.folder), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(p.path("profile", ".lock"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, errHeld
	}
	return lock, nil
}

// Release saves what is left, and frees the player for another copy.
func (p *Player) Release() {
	p.saver.hurry()
	p.book.Close()
	p.saver.stop()
}

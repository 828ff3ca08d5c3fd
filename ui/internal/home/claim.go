package home

import (
	"errors"
	"os"

	"github.com/gofrs/flock"
)

var errHeld = errors.New("another copy of the game is using this player")

// Claim locks the first player that no other copy holds. So a second copy is a second player, and
// a restarted one is the same.
func (f Folder) Claim() *Player {
	p := &Player{place: place{f, 1}}
	lock, err := p.lock()
	for errors.Is(err, errHeld) {
		p.number++
		lock, err = p.lock()
	}
	// Even a folder that cannot be written may be read. The saver meets, and tells, each error again.
	found, _ := profileFormat.Peek(p.profilePath())
	p.own = found.Value.clone()
	if p.own.Key == (secret{}) {
		p.own.Key = newSecret()
	}
	p.startSaver(lock, found.Value)
	return p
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
func (p *Player) Release() { p.saver.stop() }

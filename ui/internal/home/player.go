package home

import (
	"crypto/ed25519"
	"fmt"
	"log/slog"
	"os"
	"sync"

	"github.com/gofrs/flock"
)

// Player is one of the folder's players, held by one running copy of the game at a time. Its methods
// are safe from any goroutine.
type Player struct {
	folder Folder
	number int // from 1
	lock   *flock.Flock
	saves  bool

	mu      sync.Mutex
	profile profile
}

// Claim locks the first player that no other copy holds. So a second copy is a second player, and
// a restarted one is the same. A player whose file cannot be used lasts only for this launch.
func (f Folder) Claim() *Player {
	p := &Player{folder: f, number: 1, profile: newProfile()}
	err := p.lockFirstFree()
	if err == nil {
		p.profile, err = openProfile(p.path(".toml"))
	}
	if p.saves = err == nil; !p.saves {
		slog.Warn("the profile will not be saved", "cause", err)
	}
	return p
}

// lockFirstFree locks a file beside the profile, since each save replaces the profile itself.
func (p *Player) lockFirstFree() error {
	if err := os.MkdirAll(string(p.folder), 0o700); err != nil {
		return err
	}
	for ; ; p.number++ {
		p.lock = flock.New(p.path(".lock"))
		if locked, err := p.lock.TryLock(); locked || err != nil {
			return err
		}
	}
}

// Release frees the player for another copy. The end of the process does so too.
func (p *Player) Release() {
	if p.lock != nil {
		p.lock.Close()
	}
}

// Identity is the key that the player's seat belongs to.
func (p *Player) Identity() ed25519.PrivateKey {
	seed := p.current().Key
	return ed25519.NewKeyFromSeed(seed[:])
}

func (p *Player) path(extension string) string {
	if p.number == 1 {
		return p.folder.path("profile" + extension)
	}
	return p.folder.path(fmt.Sprintf("profile-%d%s", p.number, extension))
}

// change saves the profile if the change made a difference.
func (p *Player) change(change func(*profile)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	before := p.profile
	if change(&p.profile); p.profile == before || !p.saves {
		return
	}
	if err := write(p.path(".toml"), p.profile); err != nil {
		slog.Warn("the profile was not saved", "cause", err)
	}
}

func (p *Player) current() profile {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.profile
}

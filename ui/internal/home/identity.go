package home

import (
	"errors"
	"fmt"

	"altair/data/store"
)

// RenewIdentity gives the player a new key pair, and saves it before it returns. It is for two people
// who play from copies of one home folder. Progress, history, name and friends are kept, and the old
// profile is set aside. Call it outside a session. Its error is fit to show, and after one the player has the old key still.
func (p *Player) RenewIdentity() error {
	p.saver.disk.Lock()
	defer p.saver.disk.Unlock()
	err := p.write() // this may be the first time that the file can be read
	key, name := newSecret(), p.SavedName().String()
	renew := func(own *saved) {
		// A default name is made from the key, and the seat in an unfinished session belongs to the old key.
		own.Key, own.Name, own.Session = key, name, unfinished{}
	}
	renewed := p.saver.known.clone()
	if renew(&renewed); err == nil {
		_, err = p.keepAside()
	}
	if err == nil {
		err = profileFormat.Save(p.profilePath(), renewed)
	}
	if err != nil {
		p.saver.behind = true // the file may have been replaced, and not its backup
		return fmt.Errorf("a new identity cannot be saved: %s", store.Cause(err))
	}
	p.saver.known = renewed
	p.change(renew)
	return nil
}

// RenewIdentity is Player.RenewIdentity for a player whom no game holds. It returns their name.
func (f Folder) RenewIdentity(number int) (name string, err error) {
	at := place{f, number}
	if found, err := profileFormat.Peek(at.profilePath()); err == nil && !found.Found {
		return "", fmt.Errorf("there is no player %d in %s", number, f)
	}
	lock, err := at.lock()
	if errors.Is(err, errHeld) {
		return "", fmt.Errorf("a running game holds player %d: quit it first", number)
	} else if err != nil {
		return "", err
	}
	p := at.open(lock)
	defer p.Release()
	return p.SavedName().String(), p.RenewIdentity()
}

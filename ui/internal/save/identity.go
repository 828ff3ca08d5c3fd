package save

import (
	"errors"
	"fmt"

	"altair/data/store"
)

// RenewIdentity gives the player a new key pair, and saves it before it returns. It is for two people
// who play from copies of one home folder. Progress, history, name and friends are kept, and the old
// profile is set aside. Call it outside a session. Its error is fit to show, and after one the player has the old key still.
func (p *Player) RenewIdentity() error {
	p.saver.diskMu.Lock()
	defer p.saver.diskMu.Unlock()
	err := p.writeProfile() // this may be the first time that the file can be read
	key, name := newKeySeed(), p.SavedName().String()
	renew := func(stored *profileFile) {
		// A default name is made from the key, and the seat in an unfinished session belongs to the old key.
		stored.Key, stored.Name, stored.Session = key, name, rejoinInfo{}
	}
	renewed := p.saver.onDisk.clone()
	if renew(&renewed); err == nil {
		_, err = p.backUpProfile()
	}
	if err == nil {
		err = profileFormat.Save(p.profilePath(), renewed)
	}
	if err != nil {
		p.saver.dirty = true // the file may have been replaced, and not its backup
		return fmt.Errorf("a new identity cannot be saved: %s", store.ShortCause(err))
	}
	p.saver.onDisk = renewed
	p.updateProfile(renew)
	return nil
}

// RenewIdentity is Player.RenewIdentity for a player whom no game holds. It returns their name.
func (f Folder) RenewIdentity(number int) (name string, err error) {
	files := playerFiles{f, number}
	if found, err := profileFormat.LoadReadOnly(files.profilePath()); err == nil && !found.Found {
		return "", fmt.Errorf("there is no player %d in %s", number, f)
	}
	lock, err := files.tryLock()
	if errors.Is(err, errPlayerInUse) {
		return "", fmt.Errorf("a running game holds player %d: quit it first", number)
	} else if err != nil {
		return "", err
	}
	p := files.openPlayer(lock)
	defer p.Release()
	return p.SavedName().String(), p.RenewIdentity()
}

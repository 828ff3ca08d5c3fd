package home

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"altair/data"
	"altair/data/store"
	"altair/game/world"
)

// Import takes the key, name, friends and progress of an export, and adds its nights and game types.
// The profile that it replaces is kept aside. Call it outside a session. Its error is fit to show.
func (p *Player) Import(path string) error {
	arrival, err := p.admit(path)
	if err != nil {
		return err
	}
	_, err = p.become(arrival)
	return err
}

// Import is Player.Import for a player whom no game holds. It returns the file that keeps the
// profile that was replaced, if there was one.
func (f Folder) Import(number int, path string) (aside string, err error) {
	at := place{f, number}
	arrival, err := at.admit(path)
	if err != nil {
		return "", err
	}
	lock, err := at.lock()
	if errors.Is(err, errHeld) {
		return "", fmt.Errorf("a running game holds player %d: quit it first, or import from its History screen", number)
	} else if err != nil {
		return "", err
	}
	before, _ := profileFormat.Peek(at.profilePath()) // become meets the same error
	p := at.open(lock)
	defer p.Release()
	if aside, err = p.become(arrival); err == nil && !before.Found {
		return "", os.Remove(aside) // it holds only the player that open has just made
	}
	return aside, err
}

// admit reads an export, and changes nothing.
func (p place) admit(path string) (export, error) {
	arrival, err := exportFormat.Read(path)
	if err != nil {
		return export{}, fmt.Errorf("%s cannot be imported: %w", path, err)
	}
	// Two players with one key would take each other's seat.
	entries, _ := os.ReadDir(string(p.folder)) // a folder that is not there yet has no players
	for _, entry := range entries {
		if other := p.folder.path(entry.Name()); other != p.profilePath() && isProfileName(entry.Name()) {
			if found, _ := profileFormat.Peek(other); found.Value.Key == arrival.Profile.Key {
				return export{}, fmt.Errorf("%s cannot be imported here: that player is %s already", path, other)
			}
		}
	}
	return arrival, nil
}

func isProfileName(name string) bool {
	return strings.HasPrefix(name, "profile") && strings.HasSuffix(name, ".toml")
}

// become replaces the profile last, so that a failure leaves the player who they were.
func (p *Player) become(arrival export) (aside string, err error) {
	p.saver.disk.Lock()
	defer p.saver.disk.Unlock()
	aside = store.AsideName(p.profilePath(), "replaced")
	for _, step := range []func() error{
		p.write,
		func() error {
			return exportFormat.Write(aside, export{Profile: saved{p.withChoices(p.current()), p.Progress()}})
		},
		func() error { return p.book.Import(arrival.History) },
		func() error { return p.addGameTypes(arrival.GameTypes) },
		func() error { return profileFormat.Save(p.profilePath(), arrival.Profile) },
	} {
		if err := step(); err != nil {
			p.saver.behind = true // the file may have been replaced, and not its backup
			return "", fmt.Errorf("your profile cannot be replaced: %s", store.Cause(err))
		}
	}
	p.saver.known = arrival.Profile.clone()
	p.change(func(own *saved) { *own = arrival.Profile })
	if name, err := world.NewName(arrival.Profile.Name); err == nil {
		p.RememberName(name)
	}
	if class, err := data.BuiltIn().FindClass(arrival.Profile.Class); err == nil {
		p.RememberClass(class)
	}
	return aside, nil
}

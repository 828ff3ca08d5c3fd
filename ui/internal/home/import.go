package home

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"altair/data"
	"altair/data/store"
	"altair/game/world"
	"altair/ui/internal/save/archive"
)

// Import takes the key, name, friends and progress of an export or a profile, and adds its nights and game types.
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

// admit reads an export or a profile, and changes nothing.
func (p place) admit(path string) (export, error) {
	arrival, err := readImport(path)
	if err != nil {
		return export{}, fmt.Errorf("%s cannot be imported: %w", path, err)
	}
	// Two players with one key would take each other's seat.
	entries, _ := os.ReadDir(string(p.folder)) // a folder that is not there yet has no players
	for _, entry := range entries {
		if other := p.folder.path(entry.Name()); other != p.profilePath() && profileName.FindString(entry.Name()) == entry.Name() {
			if found, _ := profileFormat.Peek(other); found.Value.Key == arrival.Profile.Key {
				return export{}, fmt.Errorf("%s cannot be imported here: that player is %s already", path, other)
			}
		}
	}
	return arrival, nil
}

// profileName matches a profile's name, also at the start of a copy's. The group is the player's number.
var profileName = regexp.MustCompile(`^profile(?:-(\d{1,3}))?\.toml`)

func readImport(path string) (export, error) {
	arrival, err := exportFormat.Read(path)
	if errors.Is(err, store.ErrNoVersion) {
		return export{}, errors.New("it is neither an export nor a profile")
	} else if !errors.Is(err, errNotExport) {
		return arrival, err
	}
	own, err := profileFormat.Read(path)
	if err != nil {
		return export{}, err
	}
	own.Session = unfinished{}
	match := profileName.FindStringSubmatch(filepath.Base(path))
	if match == nil {
		return export{Profile: own}, nil
	}
	number, _ := strconv.Atoi(cmp.Or(match[1], "1")) // three digits fit
	return place{Folder(filepath.Dir(path)), number}.gather(own)
}

// gather adds to a profile the name, class, game types and history that its home folder keeps beside it.
func (p place) gather(own saved) (export, error) {
	settings, _ := p.folder.readSettings() // only the name and class are wanted
	if settings.Name != "" {
		own.Name = p.name(own.person, settings).String()
	}
	own.Class = cmp.Or(p.classKey(own.person, settings), own.Class)
	types, err := gameTypesFormat.Peek(p.gameTypesPath())
	if err != nil {
		return export{}, fmt.Errorf("the game types beside it cannot be read: %w", err)
	}
	past, err := archive.Read(context.Background(), p.historyPath(), nil)
	if err != nil {
		return export{}, fmt.Errorf("the history beside it cannot be read: %w", err)
	}
	return export{own, types.Value.Types, archive.Archive{Nights: past.Nights}}, nil
}

// keepAside writes the profile to a file from which it can be imported again.
func (p *Player) keepAside() (path string, err error) {
	path = store.AsideName(p.profilePath(), "replaced")
	return path, exportFormat.Write(path, export{Profile: saved{p.withChoices(p.current()), p.Progress()}})
}

// become replaces the profile last, so that a failure leaves the player who they were.
func (p *Player) become(arrival export) (aside string, err error) {
	p.saver.disk.Lock()
	defer p.saver.disk.Unlock()
	for _, step := range []func() error{
		p.write,
		func() error {
			aside, err = p.keepAside()
			return err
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

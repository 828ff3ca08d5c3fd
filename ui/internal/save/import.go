package save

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
	incoming, err := p.prepareImport(path)
	if err != nil {
		return err
	}
	_, err = p.applyImport(incoming)
	return err
}

// Import is Player.Import for a player whom no game holds. It returns the file that keeps the
// profile that was replaced, if there was one.
func (f Folder) Import(number int, path string) (backupPath string, err error) {
	files := playerFiles{f, number}
	incoming, err := files.prepareImport(path)
	if err != nil {
		return "", err
	}
	lock, err := files.tryLock()
	if errors.Is(err, errPlayerInUse) {
		return "", fmt.Errorf("a running game holds player %d: quit it first, or import from its History screen", number)
	} else if err != nil {
		return "", err
	}
	before, _ := profileFormat.LoadReadOnly(files.profilePath()) // become meets the same error
	p := files.openPlayer(lock)
	defer p.Release()
	if backupPath, err = p.applyImport(incoming); err == nil && !before.Found {
		return "", os.Remove(backupPath) // it holds only the player that open has just made
	}
	return backupPath, err
}

// prepareImport reads an export or a profile, and changes nothing.
func (p playerFiles) prepareImport(path string) (exportFile, error) {
	incoming, err := readImport(path)
	if err != nil {
		return exportFile{}, fmt.Errorf("%s cannot be imported: %w", path, err)
	}
	// Two players with one key would take each other's seat.
	entries, _ := os.ReadDir(string(p.folder)) // a folder that is not there yet has no players
	for _, entry := range entries {
		if other := p.folder.path(entry.Name()); other != p.profilePath() && profileNamePattern.FindString(entry.Name()) == entry.Name() {
			if found, _ := profileFormat.LoadReadOnly(other); found.Value.Key == incoming.Profile.Key {
				return exportFile{}, fmt.Errorf("%s cannot be imported here: that player is %s already", path, other)
			}
		}
	}
	return incoming, nil
}

// profileNamePattern matches a profile's name, also at the start of a copy's. The group is the player's number.
var profileNamePattern = regexp.MustCompile(`^profile(?:-(\d{1,3}))?\.toml`)

func readImport(path string) (exportFile, error) {
	incoming, err := exportFormat.Read(path)
	if errors.Is(err, store.ErrNoVersion) {
		return exportFile{}, errors.New("it is neither an export nor a profile")
	} else if !errors.Is(err, errNotExport) {
		return incoming, err
	}
	stored, err := profileFormat.Read(path)
	if err != nil {
		return exportFile{}, err
	}
	stored.Session = rejoinInfo{}
	match := profileNamePattern.FindStringSubmatch(filepath.Base(path))
	if match == nil {
		return exportFile{Profile: stored}, nil
	}
	number, _ := strconv.Atoi(cmp.Or(match[1], "1")) // three digits fit
	return playerFiles{Folder(filepath.Dir(path)), number}.exportWithSiblingFiles(stored)
}

// exportWithSiblingFiles adds to a profile the name, class, game types and history that its home folder keeps beside it.
func (p playerFiles) exportWithSiblingFiles(stored profileFile) (exportFile, error) {
	settings, _ := p.folder.SettingsFile().Read() // only the name and class are wanted
	if settings.Name != "" {
		stored.Name = p.resolveName(stored.playerInfo, settings).String()
	}
	stored.Class = cmp.Or(p.classKey(stored.playerInfo, settings), stored.Class)
	types, err := gameTypesFormat.LoadReadOnly(p.gameTypesPath())
	if err != nil {
		return exportFile{}, fmt.Errorf("the game types beside it cannot be read: %w", err)
	}
	past, err := archive.Read(context.Background(), p.historyPath(), nil)
	if err != nil {
		return exportFile{}, fmt.Errorf("the history beside it cannot be read: %w", err)
	}
	return exportFile{stored, types.Value.Types, archive.Archive{Nights: past.Nights}}, nil
}

// backUpProfile writes the profile to a file from which it can be imported again.
func (p *Player) backUpProfile() (path string, err error) {
	path = store.UniqueAsidePath(p.profilePath(), "replaced")
	return path, exportFormat.Write(path, exportFile{Profile: profileFile{p.withNameAndClass(p.currentInfo()), p.Progress()}})
}

// applyImport replaces the profile last, so that a failure leaves the player who they were.
func (p *Player) applyImport(incoming exportFile) (backupPath string, err error) {
	p.saver.diskMu.Lock()
	defer p.saver.diskMu.Unlock()
	for _, step := range []func() error{
		p.writeProfile,
		func() error {
			backupPath, err = p.backUpProfile()
			return err
		},
		func() error { return p.history.Import(incoming.History) },
		func() error { return p.addGameTypes(incoming.GameTypes) },
		func() error { return profileFormat.Save(p.profilePath(), incoming.Profile) },
	} {
		if err := step(); err != nil {
			p.saver.dirty = true // the file may have been replaced, and not its backup
			return "", fmt.Errorf("your profile cannot be replaced: %s", store.ShortCause(err))
		}
	}
	p.saver.onDisk = incoming.Profile.clone()
	p.updateProfile(func(stored *profileFile) { *stored = incoming.Profile })
	if name, err := world.NewName(incoming.Profile.Name); err == nil {
		p.SaveName(name)
	}
	if class, err := data.BuiltIn().FindClass(incoming.Profile.Class); err == nil {
		p.SaveClass(class)
	}
	return backupPath, nil
}

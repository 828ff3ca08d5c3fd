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
	"altair/data/msg"
	"altair/data/store"
	"altair/game/world"
	"altair/ui/internal/save/historystore"
)

const errNotExport msg.ID = "save.not_export"

var exportFormat = store.Format[exportFile]{
	Title:         "save.title_export",
	HeaderComment: "An ALTAIR player, for `altair profile import`. Keep it to yourself: whoever has the key can take your seat.",
	Version:       profileFormat.Version,
	Migrations:    map[int]func(*exportFile){3: func(e *exportFile) { e.Profile.migrate() }},
	MaxSize:       64 << 20,
	Check:         (*exportFile).validate,
}

// exportFile is all that a player takes to another machine.
type exportFile struct {
	Profile   profileFile          `toml:"profile"`
	GameTypes gameTypeList         `toml:"game_types,omitempty"`
	History   historystore.Archive `toml:"history"`
}

func (e *exportFile) validate() error {
	if e.Profile.Key == (keySeed{}) {
		return errNotExport
	}
	if _, err := profileFormat.Encode(e.Profile); err != nil {
		return err
	}
	return cmp.Or(e.GameTypes.validate(), e.History.Validate())
}

// ExportPath is the file that the menu exports to, and imports from.
func (p *Player) ExportPath() string { return p.path("export", ".toml") }

// Export writes the player's key, friends, progress, game types and history to one file.
func (p *Player) Export(path string) error {
	p.history.Flush()
	return p.writeExport(context.Background(), p.portableProfile(), path)
}

// portableProfile includes the name and class, which the first player has in the settings.
func (p *Player) portableProfile() profileFile {
	return profileFile{p.withNameAndClass(p.currentInfo()), p.Progress()}
}

// Export is like Player.Export, but works while a running game has the player locked.
func (f Folder) Export(ctx context.Context, number int, path string) error {
	files := playerFiles{f, number}
	loaded, err := files.readProfile()
	if err != nil {
		return err
	} else if !loaded.Found {
		return fmt.Errorf("nobody has played in %s yet, so there is nothing to export", f)
	}
	return files.writeExport(ctx, loaded.Value, path)
}

// writeExport replaces an earlier export or an empty file, but no other file, in case the path is mistyped.
func (p playerFiles) writeExport(ctx context.Context, stored profileFile, path string) error {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > 0 && !isExportFile(path)) {
		return msg.New("save.export_would_overwrite", path)
	}
	export, err := p.gatherExport(ctx, stored)
	if err == nil {
		err = exportFormat.Write(path, export)
	}
	if err != nil {
		return msg.New("save.export_not_written", path, store.ShortCause(err))
	}
	return nil
}

// gatherExport adds the player's game types and history to a profile.
func (p playerFiles) gatherExport(ctx context.Context, stored profileFile) (exportFile, error) {
	types, err := gameTypesFormat.LoadReadOnly(p.gameTypesPath())
	if err != nil {
		return exportFile{}, wrapError("save.export_game_types", err)
	}
	past, err := historystore.Read(ctx, p.historyPath(), nil)
	stored.Session = rejoinInfo{}
	return exportFile{stored, types.Value.Types, historystore.Archive{Nights: past.Nights}}, wrapError("save.export_history", err)
}

func isExportFile(path string) bool {
	_, err := exportFormat.Read(path)
	return err == nil
}

// Import takes the key, name, friends and progress of an export or a profile, and adds its nights and game types.
// The profile that it replaces is set aside. Call it outside a session.
func (p *Player) Import(path string) error {
	incoming, err := p.prepareImport(path)
	if err == nil {
		_, err = p.applyImport(incoming)
	}
	return err
}

// Import is like Player.Import, for a player that no game has locked. It returns the path of the old profile's backup, if there
// was one.
func (f Folder) Import(number int, path string) (backupPath string, err error) {
	files := playerFiles{f, number}
	incoming, err := files.prepareImport(path)
	if err != nil {
		return "", err
	}
	before, _ := profileFormat.LoadReadOnly(files.profilePath()) // applyImport gets the same error
	p, err := f.ClaimPlayerNumber(number)
	if err != nil {
		return "", fmt.Errorf("a running game holds player %d: quit it first, or import from its History screen", number)
	}
	defer p.Release()
	if backupPath, err = p.applyImport(incoming); err == nil && !before.Found {
		return "", os.Remove(backupPath) // it holds only the player that the claim has just made
	}
	return backupPath, err
}

// prepareImport reads an export or a profile, and changes nothing.
func (p playerFiles) prepareImport(path string) (exportFile, error) {
	incoming, err := readImport(path)
	if err != nil {
		return exportFile{}, msg.New("save.import_failed", path, store.ShortCause(err))
	}
	// Two players with one key would take each other's seat.
	entries, _ := os.ReadDir(string(p.folder)) // a folder that is not there yet has no players
	for _, entry := range entries {
		if other := p.folder.path(entry.Name()); other != p.profilePath() && profileNamePattern.FindString(entry.Name()) == entry.Name() {
			if found, _ := profileFormat.LoadReadOnly(other); found.Value.Key == incoming.Profile.Key {
				return exportFile{}, msg.New("save.import_duplicate", path, other)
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
		return exportFile{}, errNotExport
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
	// A profile in a home folder comes with the name, class, game types and history that are kept beside it.
	source := playerFiles{Folder(filepath.Dir(path)), number}
	settings := source.readSettings()
	if settings.Name != "" {
		stored.Name = source.resolveName(stored.playerInfo, settings).String()
	}
	stored.Class = cmp.Or(source.classKey(stored.playerInfo, settings), stored.Class)
	return source.gatherExport(context.Background(), stored)
}

func (p *Player) applyImport(incoming exportFile) (backupPath string, err error) {
	backupPath, err = p.replaceProfile(func(stored *profileFile) { *stored = incoming.Profile.clone() },
		func() error { return p.history.Import(incoming.History) },
		func() error { return p.addGameTypes(incoming.GameTypes) })
	if err != nil {
		return "", wrapError("save.profile_not_replaced", err)
	}
	if name, err := world.NewName(incoming.Profile.Name); err == nil {
		p.SaveName(name)
	}
	if class, err := data.BuiltIn().FindClass(incoming.Profile.Class); err == nil {
		p.SaveClass(class)
	}
	return backupPath, nil
}

// replaceProfile sets the profile aside in a file that can be imported again, runs the steps, and then saves the change.
// The change comes last, so that after any failure the player has their old profile.
func (p *Player) replaceProfile(change func(*profileFile), steps ...func() error) (backupPath string, err error) {
	p.saver.diskMu.Lock()
	defer p.saver.diskMu.Unlock()
	backupPath = store.UniqueBackupPath(p.profilePath(), "replaced")
	backUp := func() error { return exportFormat.Write(backupPath, exportFile{Profile: p.portableProfile()}) }
	for _, step := range append([]func() error{p.writeProfile, backUp}, steps...) {
		if err := step(); err != nil {
			return "", err
		}
	}
	changed := p.saver.onDisk.clone()
	change(&changed)
	if err = p.saveProfile(changed); err == nil {
		p.updateProfile(change)
	}
	return backupPath, err
}

// RenewIdentity gives the player a new key pair, for when two people play from copies of one home folder.
// All else is kept, and the old profile is set aside. Call it outside a session.
func (p *Player) RenewIdentity() error {
	key, settings := newKeySeed(), p.readSettings()
	_, err := p.replaceProfile(func(stored *profileFile) {
		// A default name is made from the key, and the seat in an unfinished session belongs to the old key.
		stored.Name = p.resolveName(stored.playerInfo, settings).String()
		stored.Key, stored.Session = key, rejoinInfo{}
	})
	return wrapError("save.identity_not_saved", err)
}

// RenewIdentity is like Player.RenewIdentity, for a player that no game has locked. It returns their name.
func (f Folder) RenewIdentity(number int) (name string, err error) {
	if loaded, err := profileFormat.LoadReadOnly(playerFiles{f, number}.profilePath()); err == nil && !loaded.Found {
		return "", fmt.Errorf("there is no player %d in %s", number, f)
	}
	p, err := f.ClaimPlayerNumber(number)
	if err != nil {
		return "", fmt.Errorf("a running game holds player %d: quit it first", number)
	}
	defer p.Release()
	return p.SavedName().String(), p.RenewIdentity()
}

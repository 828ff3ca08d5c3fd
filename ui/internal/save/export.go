package save

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"altair/data/store"
	"altair/ui/internal/save/archive"
)

const maxExportBytes = 64 << 20

var errNotExport = errors.New("it holds no exported player")

var exportFormat = store.Format[exportFile]{
	Title:         "export",
	HeaderComment: "An ALTAIR player, for `altair profile import`. Keep it to yourself: whoever has the key can take your seat.",
	Version:       profileFormat.Version,
	MaxSize:       maxExportBytes,
	Check:         (*exportFile).validate,
}

// exportFile is all that a player takes to another machine.
type exportFile struct {
	Profile   profileFile     `toml:"profile"`
	GameTypes gameTypeList    `toml:"game_types,omitempty"`
	History   archive.Archive `toml:"history"`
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

// Export writes the player's key, friends, progress, game types and history to one file. Its
// error is fit to show.
func (p *Player) Export(path string) error {
	archive, err := p.history.Export()
	if err != nil {
		return fmt.Errorf("the history cannot be read: %w", err)
	}
	return p.writeExport(profileFile{p.withNameAndClass(p.currentInfo()), p.Progress()}, archive, path)
}

// Export is Player.Export for a player whom a running game may hold.
func (f Folder) Export(ctx context.Context, number int, path string) error {
	summary, err := f.ReadPlayerSummary(ctx, number)
	if err != nil {
		return err
	}
	if summary.info.Key == (keySeed{}) {
		return fmt.Errorf("nobody has played in %s yet, so there is nothing to export", f)
	}
	return playerFiles{f, number}.writeExport(profileFile{summary.info, summary.Progress}, archive.Archive{Nights: summary.History.Nights}, path)
}

// writeExport replaces an earlier export or an empty file, and nothing else that a mistyped path may name.
func (p playerFiles) writeExport(stored profileFile, nights archive.Archive, path string) error {
	if info, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		if err != nil {
			return err
		}
		if !info.Mode().IsRegular() || info.Size() > 0 && !isExportFile(path) {
			return fmt.Errorf("%s exists, and is not an export that this version may replace", path)
		}
	}
	types, err := gameTypesFormat.LoadReadOnly(p.gameTypesPath())
	if err != nil {
		return fmt.Errorf("your game types cannot be read: %s", store.ShortCause(err))
	}
	stored.Session = rejoinInfo{}
	if err := exportFormat.Write(path, exportFile{stored, types.Value.Types, nights}); err != nil {
		return fmt.Errorf("%s cannot be written: %s", path, store.ShortCause(err))
	}
	return nil
}

func isExportFile(path string) bool {
	_, err := exportFormat.Read(path)
	return err == nil
}

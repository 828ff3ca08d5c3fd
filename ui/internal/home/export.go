package home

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

const largestExport = 64 << 20

var errNotExport = errors.New("it holds no exported player")

var exportFormat = store.Format[export]{
	Title:   "export",
	Heading: "An ALTAIR player, for `altair profile import`. Keep it to yourself: whoever has the key can take your seat.",
	Version: profileFormat.Version,
	Largest: largestExport,
	Check:   (*export).check,
}

// export is all that a player takes to another machine.
type export struct {
	Profile   saved           `toml:"profile"`
	GameTypes typeList        `toml:"game_types,omitempty"`
	History   archive.Archive `toml:"history"`
}

func (e *export) check() error {
	if e.Profile.Key == (secret{}) {
		return errNotExport
	}
	if _, err := profileFormat.Encode(e.Profile); err != nil {
		return err
	}
	return cmp.Or(e.GameTypes.check(), e.History.Check())
}

// ExportPath is the file that the menu exports to, and imports from.
func (p *Player) ExportPath() string { return p.path("export", ".toml") }

// Export writes the player's key, friends, progress, game types and history to one file. Its
// error is fit to show.
func (p *Player) Export(path string) error {
	archive, err := p.book.Export()
	if err != nil {
		return fmt.Errorf("the history cannot be read: %w", err)
	}
	return p.export(saved{p.withChoices(p.current()), p.Progress()}, archive, path)
}

// Export is Player.Export for a player whom a running game may hold.
func (f Folder) Export(ctx context.Context, number int, path string) error {
	survey, err := f.Survey(ctx, number)
	if err != nil {
		return err
	}
	if survey.person.Key == (secret{}) {
		return fmt.Errorf("nobody has played in %s yet, so there is nothing to export", f)
	}
	return place{f, number}.export(saved{survey.person, survey.Progress}, archive.Archive{Nights: survey.Past.Nights}, path)
}

// export replaces an earlier export or an empty file, and nothing else that a mistyped path may name.
func (p place) export(own saved, nights archive.Archive, path string) error {
	if info, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		if err != nil {
			return err
		}
		if !info.Mode().IsRegular() || info.Size() > 0 && !isExport(path) {
			return fmt.Errorf("%s exists, and is not an export that this version may replace", path)
		}
	}
	types, err := gameTypesFormat.Peek(p.gameTypesPath())
	if err != nil {
		return fmt.Errorf("your game types cannot be read: %s", store.Cause(err))
	}
	own.Session = unfinished{}
	if err := exportFormat.Write(path, export{own, types.Value.Types, nights}); err != nil {
		return fmt.Errorf("%s cannot be written: %s", path, store.Cause(err))
	}
	return nil
}

func isExport(path string) bool {
	_, err := exportFormat.Read(path)
	return err == nil
}

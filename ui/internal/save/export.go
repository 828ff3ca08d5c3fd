package save

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"altair/data/msg"
	"altair/data/store"
	"altair/game/profile"
	"altair/ui/internal/save/archive"
)

const maxExportBytes = 64 << 20

const errNotExport msg.ID = "save.not_export"

var exportFormat = store.Format[exportFile]{
	Title:         "save.title_export",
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

// Export writes the player's key, friends, progress, game types and history to one file.
func (p *Player) Export(path string) error {
	nights, err := p.history.Export()
	if err != nil {
		return wrapError("save.history_unreadable", err)
	}
	return p.writeExport(profileFile{p.withNameAndClass(p.currentInfo()), p.Progress()}, nights, path)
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
	nights := archive.Archive{Nights: summary.History.Nights}
	return playerFiles{f, number}.writeExport(profileFile{summary.info, summary.Progress}, nights, path)
}

// writeExport replaces an earlier export or an empty file, but no other file, in case the path is mistyped.
func (p playerFiles) writeExport(stored profileFile, nights archive.Archive, path string) error {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > 0 && !isExportFile(path)) {
		return msg.New("save.export_would_overwrite", path)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return msg.New("save.export_not_written", path, store.ShortCause(err))
	}
	types, err := gameTypesFormat.LoadReadOnly(p.gameTypesPath())
	if err != nil {
		return wrapError("save.game_types_unreadable", err)
	}
	stored.Session = rejoinInfo{}
	if err := exportFormat.Write(path, exportFile{stored, types.Value.Types, nights}); err != nil {
		return msg.New("save.export_not_written", path, store.ShortCause(err))
	}
	return nil
}

func isExportFile(path string) bool {
	_, err := exportFormat.Read(path)
	return err == nil
}

// PlayerSummary is one player's files, as read by a command.
type PlayerSummary struct {
	Name     string // empty if there is none yet
	Progress profile.Progress
	History  archive.Summary
	Notice   string // in English, about damage that the next launch repairs

	info playerInfo // with no key until the player's first launch
}

// ReadPlayerSummary takes no lock and changes nothing, so it works while a game is running. Players count from 1.
func (f Folder) ReadPlayerSummary(ctx context.Context, number int) (summary PlayerSummary, err error) {
	files := playerFiles{f, number}
	switch found, err := profileFormat.LoadReadOnly(files.profilePath()); {
	case err != nil:
		return PlayerSummary{}, fmt.Errorf("%s cannot be read: %w", files.profilePath(), err)
	case !found.Found && !found.Notice.IsZero():
		return PlayerSummary{}, fmt.Errorf("%s is damaged, and there is no good copy: import one, or play to start again", files.profilePath())
	case !found.Found && number > 1:
		return PlayerSummary{}, fmt.Errorf("there is no player %d in %s", number, f)
	default:
		summary = PlayerSummary{Progress: found.Value.Progress, info: files.withNameAndClass(found.Value.playerInfo)}
		if !found.Notice.IsZero() {
			summary.Notice = "The profile is damaged or missing. This is its last good copy, which the next launch restores."
		}
	}
	summary.Name = summary.info.Name
	summary.History, err = archive.Read(ctx, files.historyPath(), nil)
	return summary, err
}

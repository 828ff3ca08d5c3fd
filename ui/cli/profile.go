package cli

import (
	"context"
	"errors"
	"log/slog"

	"altair/data"
	"altair/ui/cli/internal/output"
	"altair/ui/internal/save"
)

type profileCommand struct {
	Player uint8 `default:"1" placeholder:"N" help:"Which of the home folder's players. A second copy of the game is player 2."`

	Show   profileShowCommand   `cmd:"" default:"1" help:"Show coins, upgrades, unlocks and history. The default."`
	Export profileExportCommand `cmd:"" help:"Write the player's key, progress and history to one file."`
	Import profileImportCommand `cmd:"" help:"Become the player of an export or a profile. What it replaces is kept aside."`

	NewIdentity newIdentityCommand `cmd:"" help:"Give the player a new key, and keep all else. For a home folder that was copied from a friend."`
}

func (c *profileCommand) Validate() error {
	if c.Player == 0 {
		return errors.New("--player counts from 1")
	}
	return nil
}

type profileShowCommand struct{}

func (profileShowCommand) Run(ctx context.Context, out *output.Printer, folder save.Folder, c *profileCommand) error {
	summary, err := folder.ReadPlayerSummary(ctx, int(c.Player))
	if err != nil {
		return err
	}
	if summary.Notice != "" {
		slog.Warn(summary.Notice)
	}
	return out.Print(output.NewProfile(data.BuiltIn(), summary.Name, &summary.Progress, &summary.History, summary.Runs))
}

type profileExportCommand struct {
	File string `arg:"" help:"The file to write."`
}

func (e *profileExportCommand) Run(ctx context.Context, out *output.Printer, folder save.Folder, c *profileCommand) error {
	if err := folder.Export(ctx, int(c.Player), e.File); err != nil {
		return err
	}
	return out.Print(output.NewProfileExported(e.File))
}

type profileImportCommand struct {
	File string `arg:"" help:"A file that export wrote, or a profile.toml."`
}

func (i *profileImportCommand) Run(out *output.Printer, folder save.Folder, c *profileCommand) error {
	backupPath, err := folder.Import(int(c.Player), i.File)
	if err != nil {
		return err
	}
	return out.Print(output.NewProfileImported(i.File, backupPath))
}

type newIdentityCommand struct{}

func (newIdentityCommand) Run(out *output.Printer, folder save.Folder, c *profileCommand) error {
	name, err := folder.RenewIdentity(int(c.Player))
	if err != nil {
		return err
	}
	return out.Print(output.NewIdentityRenewed(name))
}

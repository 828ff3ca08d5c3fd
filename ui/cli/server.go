package cli

import (
	"context"
	"log/slog"
	"time"

	"altair/net/invite"
	"altair/net/live"
	"altair/ui/cli/internal/report"
	"altair/ui/internal/save"
)

type serverCommand struct {
	timingFlags
	NewCode      bool `help:"Replace the invite code, which is otherwise the same at every launch."`
	lobbyFlags   `group:"The lobby"`
	runFlags     `group:"The run"`
	partyFlags   `group:"The run"`
	networkFlags `group:"Network"`
}

func (c *serverCommand) Run(ctx context.Context, out *report.Printer, homeDir homeFlag, level *slog.LevelVar) error {
	level.Set(min(level.Level(), slog.LevelInfo))
	ctx, leave := c.withTimeLimit(ctx)
	defer leave()
	folder, err := save.FindFolder(string(homeDir))
	if err != nil {
		return err
	}
	options, err := c.liveOptions(folder)
	if err != nil {
		return err
	}
	saved, err := folder.ClaimServer()
	if err != nil {
		return err
	}
	defer saved.Release()
	if c.NewCode {
		if err := saved.SetCode(invite.NewCode()); err != nil {
			return err
		}
	}

	queue := report.NewQueue(out)
	defer queue.Close()
	options.Network.Identity, options.Network.Code = saved.Identity(), saved.Code()
	options.CodeWasPublic = saved.CodeWasPublic()
	printSessionEvents(&options, queue)
	s := serverMonitor{game: live.Serve(options), saved: saved, queue: queue}
	if out.IsJSON() { // people have the log, which a line a second would bury
		s.statusTicks = time.Tick(time.Duration(c.Status))
	}
	return s.run(ctx)
}

func (c *serverCommand) liveOptions(folder save.Folder) (options live.Options, err error) {
	options = live.Options{Network: c.rtcConfig(folder.SettingsFile().Load()), ReportDir: folder.ReportsDir()}
	if options.Rules, options.Settings, err = c.loadRulesAndSettings(); err != nil {
		return options, err
	}
	options.Settings.Bots = c.Bots
	if c.Seed == nil {
		options.Settings.Seed = randomSeed()
	}
	if err := c.apply(&options); err != nil {
		return options, usageError{err}
	}
	return options, nil
}

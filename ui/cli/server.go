package cli

import (
	"context"
	"log/slog"
	"time"

	"altair/game/world"
	"altair/net/sessionrunner"
	"altair/ui/cli/internal/output"
	"altair/ui/cli/internal/serverlog"
	"altair/ui/internal/client"
	"altair/ui/internal/save"
)

// serverPollInterval is short enough to notice every player and run, and long enough to cost an idle server nothing.
const serverPollInterval = 200 * time.Millisecond

type serverCommand struct {
	timingFlags
	NewCode      bool `help:"Replace the invite code, which is otherwise the same at every launch."`
	lobbyFlags   `group:"The lobby"`
	runFlags     `group:"The run"`
	partyFlags   `group:"The run"`
	networkFlags `group:"Network"`
}

// Run returns once the game has ended. It only ends by itself if it fails.
func (c *serverCommand) Run(ctx context.Context, out *output.Printer, folder save.Folder, level *slog.LevelVar) error {
	level.Set(min(level.Level(), slog.LevelInfo))
	ctx, leave := withLeaveTime(ctx, c.leaveTime())
	defer leave()
	options, err := gameFlags{c.runFlags, c.partyFlags, c.networkFlags, &c.lobbyFlags}.gameOptions(folder)
	if err != nil {
		return err
	}
	queue := output.NewQueue(out)
	defer queue.Close()
	printSessionEvents(&options.Game, queue)
	server, err := client.StartServer(options, c.NewCode)
	if err != nil {
		return err
	}
	defer server.Close() // it is safe to call twice

	var statusTicks <-chan time.Time
	if out.IsJSON() { // in text mode, a status line each second would bury the log
		statusTicks = time.Tick(time.Duration(c.Status))
	}
	monitor := serverMonitor{game: server.Game}
	for polls := time.Tick(serverPollInterval); ; {
		select {
		case <-polls:
			server.Update()
			monitor.logChanges()
		case <-statusTicks:
			queue.Post(monitor.statusLine())
		case <-ctx.Done():
			monitor.logChanges()
			if monitor.state.PlayerCount() > 0 {
				slog.Info("handing the session to its players", "players", monitor.state.PlayerCount())
			}
			server.Close()
			slog.Info("stopped")
			return nil
		case <-server.Game.Done():
			if failure := server.Game.Status().Failure; failure != nil {
				return failure
			}
			return nil
		}
	}
}

// serverMonitor makes a server's log and status lines.
type serverMonitor struct {
	game    *sessionrunner.Game
	state   serverlog.State
	serving bool
	reach   reachabilityLogger
}

func (m *serverMonitor) logChanges() {
	status, previous := m.game.Status(), m.state
	if !m.serving && status.Hosting {
		m.serving = true
		slog.Info("serving", "port", status.Port)
	}
	m.game.WithConfirmedWorld(func(w *world.World) { m.state = serverlog.CaptureState(w, status.Session) })
	m.state.LogChanges(slog.Default(), previous)
	m.reach.logChange(status)
}

func (m *serverMonitor) statusLine() output.Status {
	status := m.game.Status()
	line := output.NewStatus(output.Counters{Resyncs: status.Resyncs}, status)
	m.game.WithConfirmedWorld(line.FillForServer)
	return line
}

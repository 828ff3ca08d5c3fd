package cli

import (
	"context"
	"log/slog"
	"time"

	"altair/game/world"
	"altair/net/live"
	"altair/ui/cli/internal/report"
	"altair/ui/cli/internal/serverlog"
	"altair/ui/internal/save"
)

// serverPollInterval is shorter than any visit or run, and long enough to cost an idle server nothing.
const serverPollInterval = 200 * time.Millisecond

// serverMonitor keeps a server's log and its status lines up with its game.
type serverMonitor struct {
	game        *live.Game
	saved       *save.Server
	queue       *report.Queue
	statusTicks <-chan time.Time // nil for none

	state   serverlog.State
	serving bool
	reach   reachabilityLogger
}

// run returns once the game has ended, which it does by itself only in failure.
func (m *serverMonitor) run(ctx context.Context) error {
	for polls := time.Tick(serverPollInterval); ; {
		select {
		case <-polls:
			m.poll()
		case <-m.statusTicks:
			m.queue.Post(m.statusLine())
		case <-ctx.Done():
			m.stop()
			return nil
		case <-m.game.Done():
			if failure := m.game.Status().Failure; failure != nil {
				return failure
			}
			return nil
		}
	}
}

func (m *serverMonitor) stop() {
	if m.poll(); m.state.PlayerCount() > 0 {
		slog.Info("handing the session to its players", "players", m.state.PlayerCount())
	}
	m.game.Leave()
	<-m.game.Done()
	slog.Info("stopped")
}

func (m *serverMonitor) poll() {
	status, previous := m.game.Status(), m.state
	if !m.serving && status.Hosting {
		m.serving = true
		slog.Info("serving", "port", status.Port)
	}
	var wasPublic bool
	m.game.WithConfirmedWorld(func(w *world.World) {
		m.state, wasPublic = serverlog.Capture(w, status.Session), w.Admission.WasPublic()
	})
	if wasPublic {
		if err := m.saved.MarkCodePublic(); err != nil {
			slog.Warn("start the server with --new-code next time, since this one has been public", "cause", err)
		}
	}
	m.state.LogChanges(slog.Default(), previous)
	m.reach.logChange(status)
}

func (m *serverMonitor) statusLine() report.Status {
	status := m.game.Status()
	line := report.NewStatus(report.Counters{Resyncs: status.Resyncs}, status)
	m.game.WithConfirmedWorld(line.FillForServer)
	return line
}

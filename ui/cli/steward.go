package cli

import (
	"context"
	"log/slog"
	"time"

	"altair/game/world"
	"altair/net/live"
	"altair/ui/cli/internal/report"
	"altair/ui/cli/internal/serverlog"
	"altair/ui/internal/home"
)

// roundInterval is shorter than any visit or run, and long enough to cost an idle server nothing.
const roundInterval = 200 * time.Millisecond

// steward keeps a server's log and its status lines up with its game.
type steward struct {
	game     *live.Game
	saved    *home.Server
	queue    *report.Queue
	statuses <-chan time.Time // nil for none

	page    serverlog.Page
	serving bool
	reach   reachLog
}

// keep returns once the game has ended, which it does by itself only in failure.
func (s *steward) keep(ctx context.Context) error {
	for rounds := time.Tick(roundInterval); ; {
		select {
		case <-rounds:
			s.look()
		case <-s.statuses:
			s.queue.Post(s.status())
		case <-ctx.Done():
			s.stop()
			return nil
		case <-s.game.Done():
			if failure := s.game.Status().Failure; failure != nil {
				return failure
			}
			return nil
		}
	}
}

func (s *steward) stop() {
	if s.look(); s.page.Players() > 0 {
		slog.Info("handing the session to its players", "players", s.page.Players())
	}
	s.game.Leave()
	<-s.game.Done()
	slog.Info("stopped")
}

func (s *steward) look() {
	status, earlier := s.game.Status(), s.page
	if !s.serving && status.Hosting {
		s.serving = true
		slog.Info("serving", "port", status.Port)
	}
	var wasPublic bool
	s.game.Confirmed(func(w *world.World) { s.page, wasPublic = serverlog.Read(w, status.Session), w.Door.WasPublic() })
	if wasPublic {
		if err := s.saved.MarkCodePublic(); err != nil {
			slog.Warn("start the server with --new-code next time, since this one has been public", "cause", err)
		}
	}
	s.page.Tell(slog.Default(), earlier)
	s.reach.note(status)
}

func (s *steward) status() report.Status {
	status := s.game.Status()
	line := report.NewStatus(report.Counters{Resyncs: status.Resyncs}, status)
	s.game.Confirmed(line.DescribeServed)
	return line
}

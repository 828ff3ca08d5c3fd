package client

import (
	"log/slog"
	"time"

	"altair/game/world"
	"altair/net/invite"
	"altair/net/live"
	"altair/ui/internal/save"
)

// ServerPollInterval is shorter than any visit or run, and long enough to cost an idle server nothing.
const ServerPollInterval = 200 * time.Millisecond

// Server is a dedicated server: a game with no local player, whose identity and code outlast restarts.
type Server struct {
	Game *live.Game

	stopped chan struct{}
}

// StartServer claims the folder's server, and hosts under its saved code or a new one.
func StartServer(options Options, newCode bool) (*Server, error) {
	saved, err := options.Folder.ClaimServer()
	if err != nil {
		return nil, err
	}
	if newCode {
		if err := saved.SetCode(invite.NewCode()); err != nil {
			saved.Release()
			return nil, err
		}
	}
	game := options.forGame(options.Game.Settings, options.Folder.SettingsFile().Load())
	game.Network.Identity, game.Network.Code, game.CodeWasPublic = saved.Identity(), saved.Code(), saved.CodeWasPublic()
	s := &Server{Game: live.Serve(game), stopped: make(chan struct{})}
	go s.record(saved)
	return s, nil
}

// record notes whether the code has been public, until the game ends.
func (s *Server) record(saved *save.Server) {
	defer close(s.stopped)
	defer saved.Release()
	for ticks, running := time.Tick(ServerPollInterval), true; running; {
		select {
		case <-ticks:
		case <-s.Game.Done():
			running = false
		}
		var wasPublic bool
		if s.Game.WithConfirmedWorld(func(w *world.World) { wasPublic = w.Admission.WasPublic() }); !wasPublic {
			continue
		}
		if err := saved.MarkCodePublic(); err != nil {
			slog.Warn("start the server with --new-code next time, since this one has been public", "cause", err)
		}
	}
}

// Close hands the session to its players, if there are any, and returns once the server has stopped.
func (s *Server) Close() {
	s.Game.Leave()
	<-s.stopped
}

package client

import (
	"log/slog"

	"altair/game/world"
	"altair/net/sessionrunner"
	"altair/ui/internal/save"
)

// Server is a dedicated server: a game with no local player, whose identity and code outlast restarts.
type Server struct {
	Game *sessionrunner.Game

	saved *save.Server
}

// StartServer claims the folder's server, and hosts under its saved code or a new one.
func StartServer(options Options, newCode bool) (*Server, error) {
	saved, err := options.Folder.ClaimServer(newCode)
	if err != nil {
		return nil, err
	}
	game := options.commonGameOptions(options.Game.Settings, options.Folder.SettingsFile().Load())
	game.Network.Identity, game.Network.Code, game.CodeWasPublic = saved.Identity(), saved.Code(), saved.CodeWasPublic()
	return &Server{Game: sessionrunner.Serve(game), saved: saved}, nil
}

// Update notes whether the code has been public. Call it several times a second.
func (s *Server) Update() {
	var wasPublic bool
	s.Game.WithConfirmedWorld(func(w *world.World) { wasPublic = w.Admission.WasPublic() })
	if !wasPublic {
		return
	}
	if err := s.saved.MarkCodePublic(); err != nil {
		slog.Warn("start the server with --new-code next time, since this one has been public", "cause", err)
	}
}

// Close hands the session to its players, if there are any, and returns once the server has stopped.
func (s *Server) Close() {
	s.Game.Leave()
	<-s.Game.Done()
	s.Update()
	s.saved.Release()
}

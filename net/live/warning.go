package live

import (
	"log/slog"

	"altair/net/session"
)

// Warning says why a game that is still on is not going as it should. It is zero if all is well.
type Warning struct {
	Reason  Reason
	Message string
}

var warningByProblem = map[session.Problem]Warning{
	session.NoPrediction: {NoPrediction, "This computer is struggling, so your controls respond late."},
	session.SlowMachine:  {TooSlow, "This computer is too slow to keep up with the game."},
	session.SlowHost:     {SlowHost, "The host's computer is too slow, so the game runs slowly."},
	session.SlowLink:     {SlowLink, "Your connection to the host is too slow for the game."},
	session.OutOfSync:    {OutOfSync, "Out of sync with the host. Fetching its world again…"},
}

// Warning puts a cause before "Reconnecting", which may be only its effect.
func (s Status) Warning() Warning {
	switch {
	case s.Problem == session.SlowMachine && s.Hosting:
		return Warning{TooSlow, "This computer is too slow, so the game runs slowly."}
	case s.Problem > session.NoPrediction:
	case s.State == session.Reconnecting:
		return Warning{Reconnecting, "Reconnecting…"}
	case s.State == session.CutOff:
		return Warning{CutOff, "Reconnecting… Play on alone, or leave with your coins."}
	}
	return warningByProblem[s.Problem]
}

// logWarning logs each warning as it begins.
func (g *Game) logWarning() {
	warning := Status{Status: g.peer.Status()}.Warning()
	if warning != g.lastWarning && warning.Reason != "" {
		slog.Warn(warning.Message, "reason", warning.Reason)
	}
	g.lastWarning = warning
}

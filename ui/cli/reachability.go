package cli

import (
	"log/slog"

	"altair/net/live"
)

// reachabilityLogger tells a host with no window from where its code works, whenever that changes.
type reachabilityLogger struct{ lastLogged live.Reachability }

func (r *reachabilityLogger) logChange(status live.Status) {
	if !status.Hosting || status.Reach == live.ReachUnknown || status.Reach == r.lastLogged {
		return
	}
	switch {
	case status.Reach == live.ReachLAN:
		slog.Warn("no broker is in use, so the code works only on this network")
	case status.Reach == live.ReachNoBroker:
		slog.Warn("no broker is reached, so the code works only on this network")
	case r.lastLogged == live.ReachNoBroker: // shown wherever that warning was
		slog.Warn("a broker is reached now, so the code works from other homes")
	default:
		slog.Info("a broker is reached, so the code works from other homes")
	}
	r.lastLogged = status.Reach
}

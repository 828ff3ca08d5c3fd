package sessionrunner

import (
	"cmp"
	"math/rand/v2"
	"time"

	"altair/game/world"
	"altair/net/session"
	"altair/net/signalling"
)

// SavedRun is a restored world, and the session that it was saved in.
type SavedRun struct {
	World   *world.World
	Session uint64
}

// ContinueOffline is PlayOffline for a saved run.
func ContinueOffline(options Options, saved SavedRun) *Game {
	return startOffline(options, func(config session.Config, now time.Duration) *session.Peer { return saved.open(config, &options, now) })
}

// ContinueHosting is Host for a saved run. Of the options' settings, it uses only AutoStartPlayers, and a stricter visibility.
func ContinueHosting(options Options, saved SavedRun) *Game {
	options.Network.Code = cmp.Or(options.Network.Code, signalling.NewInviteCode())
	return startOnline(options, func(config session.Config, now time.Duration) *session.Peer { return saved.open(config, &options, now) })
}

func (s SavedRun) open(config session.Config, options *Options, now time.Duration) *session.Peer {
	w := s.World.Clone()
	w.ContinueID, w.Settings.AutoStartPlayers = rand.Uint32()|1, min(options.Settings.AutoStartPlayers, w.Settings.MaxPlayers)
	w.Settings.Visibility = max(w.Settings.Visibility, options.Settings.Visibility)
	return session.Continue(config, w, s.Session, now)
}

const (
	// unattendedGathering is how long a leader who presses no keys waits for the rest of the party.
	unattendedGathering = 10 * time.Second
	goOnResendInterval  = time.Second
)

// gatheringState times the gathering of a continued run.
type gatheringState struct {
	since, resendAt time.Duration
}

// goOnIfDue ends a gathering that nobody has to end by hand.
func (g *Game) goOnIfDue(w *world.World) {
	state := &g.gathering
	if w == nil || !w.Run.IsGathering {
		*state = gatheringState{}
		return
	}
	state.since = cmp.Or(state.since, g.now())
	isDue := (g.options.Unattended || g.options.GoesOnByItself) && (!g.online || w.AbsentSeats() == 0 || g.now()-state.since >= unattendedGathering)
	if wanted := int32(w.Settings.AutoStartPlayers); wanted > 0 {
		isDue = w.HumanSeats().Count() >= wanted
	}
	status := g.peer.Status()
	if seat, isSeated := status.Seat(0); isDue && isSeated && w.IsLeader(seat) && w.CanGoOn() && g.now() >= state.resendAt {
		g.peer.SendCommand(0, world.Command{Kind: world.GoOn, Value: world.BoolToByte(g.options.Unattended && !g.online)})
		state.resendAt = g.now() + goOnResendInterval
	}
}

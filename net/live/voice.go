package live

import (
	"time"

	"altair/game/world"
	"altair/net/rtc"
	"altair/net/voice"
)

// voiceResendInterval is how long a word about voice is given to come back from the host.
const voiceResendInterval = time.Second

// voiceState ties a machine's voice chat to its session.
type voiceState struct {
	router   *voice.Router // nil offline
	resendAt time.Duration
}

func (g *Game) connectVoice(network *rtc.Network) *voice.Router {
	router := voice.NewRouter(g.options.Voice, network)
	network.OnSpeech(router.Receive)
	g.withLock(func() { g.voice.router = router })
	return router
}

// updateVoice tells the switchboard who is in, and the party whether this machine has voice on.
func (g *Game) updateVoice(w *world.World) {
	state := &g.voice
	if w == nil || state.router == nil {
		return
	}
	self := g.network.Key()
	state.router.UpdateParty(w, self)
	own := w.OccupiedSeats() & w.SeatsWhere(func(s *world.Seat) bool { return s.Key == self })
	on := g.options.Voice != nil && g.options.Voice.Mode() != voice.Off
	if own == 0 || w.Seats[own.Nth(0)].HasVoice == on {
		state.resendAt = 0
	} else if g.now() >= state.resendAt && g.peer.SendCommand(0, world.Command{Kind: world.SetVoice, Value: world.BoolToByte(on)}) {
		state.resendAt = g.now() + voiceResendInterval
	}
}

package live

import (
	"time"

	"altair/game/world"
	"altair/net/rtc"
	"altair/net/voice"
)

// announceAgain is how long a word about voice is given to come back from the host.
const announceAgain = time.Second

// intercom ties a machine's voice chat to its session.
type intercom struct {
	board     *voice.Switchboard // nil offline
	restUntil time.Duration
}

func (g *Game) connectVoice(network *rtc.Network) *voice.Switchboard {
	board := voice.Connect(g.options.Voice, network)
	network.OnSpeech(board.Receive)
	g.locked(func() { g.intercom.board = board })
	return board
}

// followVoice tells the switchboard who is in, and the party whether this machine has voice on.
func (g *Game) followVoice(w *world.World) {
	i := &g.intercom
	if w == nil || i.board == nil {
		return
	}
	self := g.network.Key()
	i.board.Follow(w, self)
	own := w.Occupied() & w.SeatsWhere(func(s *world.Seat) bool { return s.Key == self })
	on := g.options.Voice != nil && g.options.Voice.Mode() != voice.Off
	if own == 0 || w.Seats[own.Nth(0)].HasVoice == on {
		i.restUntil = 0
	} else if g.now() >= i.restUntil && g.peer.Do(0, world.Command{Kind: world.SetVoice, Value: world.Flag(on)}) {
		i.restUntil = g.now() + announceAgain
	}
}

package session

import (
	"errors"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// askAgain is how long a request for the world is given to be answered.
const askAgain = 2 * time.Second

var (
	errEndOfTime = errors.New("the world's tick is about to overflow")
	errNotOurs   = errors.New("the lobby is not this server's")
)

// loader is the part of a guest that fetches the host's world: to join, or to mend its own.
type loader struct {
	loading bool // this machine's world, if it has one, is not the host's
	loadBy  time.Duration
	asks    metronome
	asked   bool // a parcel is costly to open, so each needs a request
	parcel  []byte
	total   int
	suspect *world.World // the world as it was when a checksum differed
}

// ask requests a parcel, unless one is on its way.
func (g *guest) ask(request wire.Message) {
	if len(g.parcel) == 0 && g.asks.due(g.now, askAgain) {
		g.asked = true
		g.send(g.host, link.Sure, request)
	}
}

// collect gathers the pieces of a parcel that was asked for, and opens it once it is whole.
func (g *guest) collect(piece *wire.Piece) {
	if !g.asked {
		return
	}
	if piece.Offset == 0 {
		g.parcel, g.total = nil, piece.Total
	}
	if piece.Offset != len(g.parcel) || piece.Total != g.total {
		return
	}
	if g.loading {
		g.heard = g.now
	}
	g.parcel = append(g.parcel, piece.Bytes...)
	if len(g.parcel) < g.total {
		return
	}
	whole := g.parcel
	g.parcel, g.asked = nil, false
	if err := g.openParcel(whole); err != nil {
		g.turnedAway(Refused)
	}
}

func (g *guest) loadedShare() fixed.Num {
	if !g.loading {
		return fixed.One
	}
	return fixed.One.Ratio(int32(len(g.parcel)), int32(g.total))
}

func (g *guest) openParcel(whole []byte) error {
	parcel, err := wire.OpenParcel(whole)
	if err != nil {
		return err
	}
	rules := g.rules.Rules
	if len(parcel.Rules) > 0 && g.loading {
		if rules, err = wire.UnpackRules(parcel.Rules); err != nil {
			return err
		}
	}
	w, err := world.Restore(rules, parcel.Snapshot)
	switch {
	case err != nil:
		return err
	case w.Tick > wire.MaxTick:
		return errEndOfTime
	case g.server != nil && w.Server != g.self:
		return errNotOurs
	case g.isNewcomer() && g.config.Accept != nil && !g.config.Accept(w):
		g.end(Left)
	case g.loading && g.outlives(parcel.Session, w):
		g.takeOver(true)
	case g.loading:
		g.mesh.of(g.host).moves = backoff{}
		g.notePicks()
		g.session, g.term, g.loading, g.asks = parcel.Session, parcel.Term, false, metronome{}
		g.begin(w)
		g.sendInputs()
	case g.suspect != nil && parcel.Term == g.term:
		g.mend(w)
	}
	return nil
}

package session

import (
	"errors"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	// askAgain is how long a request for the world is given to be answered.
	askAgain = 2 * time.Second
	// A download is judged by its speed after judgeDownloadAfter. It must end while the host's log
	// still reaches back to the snapshot.
	judgeDownloadAfter = 7 * time.Second
	longestDownload    = (logLength - 2*time.Duration(checkEvery)) * tickTime
	// mostLoads is how often a newcomer fetches the world, only to lose the host before it is seated.
	mostLoads = 3
	// mostEarly bounds the packets of frames that are kept for a world which has not yet come.
	mostEarly = 32
)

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
	took    time.Duration  // since the first request
	early   []*wire.Frames // those that have overtaken the last pieces
	suspect *world.World   // the world as it was when a checksum differed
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
	g.parcel, g.cadence.hasNews = append(g.parcel, piece.Bytes...), true
	if len(g.parcel) < g.total {
		return
	}
	whole := g.parcel
	g.parcel, g.asked = nil, false
	if err := g.openParcel(whole); err != nil {
		g.turnedAway(Refused)
	}
}

func (g *guest) keepEarly(m *wire.Frames) {
	if len(m.Stretch.Entries) > 0 && len(g.early) < mostEarly {
		g.early = append(g.early, m)
	}
}

// watchDownload gives up on a world that would come too late to be of use.
func (g *guest) watchDownload(awake time.Duration) {
	if !g.asked {
		return
	}
	g.took += awake
	if g.took < askAgain || len(g.parcel) > 0 && g.took*time.Duration(g.total) <= longestDownload*time.Duration(len(g.parcel)) {
		return
	}
	g.troubles.slowLink.note(g.now)
	switch {
	case g.took < judgeDownloadAfter:
	case g.isNewcomer():
		g.end(LinkTooSlow)
	default:
		g.giveUpMoving()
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
	case g.isNewcomer() && g.loading && g.loads == mostLoads:
		g.end(LinkTooSlow)
	case g.loading:
		g.loads++
		g.congestion.downloaded(g.now, len(whole), g.took)
		g.mesh.of(g.host).moves = backoff{}
		g.notePicks()
		g.session, g.term, g.loading, g.asks = parcel.Session, parcel.Term, false, metronome{}
		g.begin(w)
		for _, m := range g.early {
			if m.Term == g.term.ID() {
				g.takeStretch(&m.Stretch)
			}
		}
		g.early = nil
		g.sendInputs()
	case g.suspect != nil && parcel.Term == g.term:
		g.mend(w)
	}
	return nil
}

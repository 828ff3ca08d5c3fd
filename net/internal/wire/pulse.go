package wire

import (
	"hash/crc32"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
)

// Term is one host's reign over the stream.
type Term struct {
	Number uint32
	Host   link.Key
	Parent TermID      // whose stream it carries on
	Since  fixed.Ticks // the last tick that it has from its parent
}

// TermID stands for a term in each packet. It is never 0.
type TermID uint32

func (t Term) ID() TermID {
	var c coder
	t.code(&c)
	return TermID(crc32.ChecksumIEEE(c.bytes) | 1)
}

func (t *Term) code(c *coder) {
	number(c, &t.Number)
	c.raw(t.Host[:])
	number(c, &t.Parent)
	codeTick(c, &t.Since)
}

// Pulse is where a machine stands. Every two linked machines exchange them: slowly while all is
// well, and quickly while a host is missing or there are two.
type Pulse struct {
	Session   uint64
	SentAt    time.Duration // on the sender's clock
	Term      Term          // of the sender's world
	Tick      fixed.Ticks   // its latest confirmed
	Following link.Key      // its host, or the one that it is moving to, or itself

	Hearing  bool // it hears its host, or is one
	HearsYou bool
	Urgent   bool // it wants a pulse back at once
	Slow     bool // it has no time to predict, so another would make a better host

	// From a host.
	Serving  bool // it counts you among its guests
	Summons  bool // it has compared the two of you, and you are to join it; from a server that follows you, it can host again
	Expels   bool // its leader has kicked or banned you
	Finished bool // your run is over in its world
	Concedes bool // and that was a wipe, which does not count against your copy
	Machines uint8
	Run      RunState
	Links    [data.MaxSeats]link.Quality
}

func (*Pulse) kind() kind { return pulseKind }

func (m *Pulse) code(c *coder) {
	number(c, &m.Session)
	c.milliseconds(&m.SentAt)
	m.Term.code(c)
	codeTick(c, &m.Tick)
	c.raw(m.Following[:])
	c.flags(&m.Hearing, &m.HearsYou, &m.Urgent, &m.Serving, &m.Summons, &m.Expels, &m.Finished, &m.Concedes)
	c.flags(&m.Slow)
	bounded(c, &m.Machines, data.MaxSeats+1)
	m.Run.code(c)
	for i := range m.Links {
		codeQuality(c, &m.Links[i])
	}
}

// RunState is how a host's run stands. It is zero if none is under way.
type RunState struct {
	Stamp            uint64
	Clock            fixed.Ticks
	Standing, Downed world.SeatSet // the heroes of absent players too
	Awaited          world.SeatSet // if not empty, nobody who is connected can play on
}

func (r *RunState) code(c *coder) {
	if number(c, &r.Stamp); r.Stamp == 0 {
		return
	}
	codeTick(c, &r.Clock)
	number(c, &r.Standing)
	number(c, &r.Downed)
	number(c, &r.Awaited)
}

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
	Number    uint32
	Host      link.Key
	Parent    TermID      // whose stream it carries on
	StartTick fixed.Ticks // the last tick that it has from its parent
}

// TermID stands for a term in each packet. It is never 0.
type TermID uint32

func (t Term) ID() TermID {
	var c coder
	t.serialize(&c)
	return TermID(crc32.ChecksumIEEE(c.bytes) | 1)
}

func (t *Term) serialize(c *coder) {
	codeUvarint(c, &t.Number)
	c.codeFixedBytes(t.Host[:])
	codeUvarint(c, &t.Parent)
	codeTick(c, &t.StartTick)
}

// Heartbeat is where a machine stands. Every two linked machines exchange them: slowly while all is
// well, and quickly while a host is missing or there are two.
type Heartbeat struct {
	Session   uint64
	SentAt    time.Duration // on the sender's clock
	Term      Term          // of the sender's world
	Tick      fixed.Ticks   // its latest confirmed
	Following link.Key      // its host, or the one that it is moving to, or itself

	HearsHost bool // it hears its host, or is one
	HearsYou  bool
	Urgent    bool // it wants a pulse back at once
	Slow      bool // it has no time to predict, so another would make a better host

	// From a host.
	ServesYou    bool // it counts you among its guests
	ClaimsHost   bool // it has compared the two of you, and you are to join it; from a server that follows you, it can host again
	ExpelledYou  bool // its leader has kicked or banned you
	RunFinished  bool // your run is over in its world
	ConcedesWipe bool // and that was a wipe, which does not count against your copy
	Machines     uint8
	Run          RunState
	Links        [data.MaxSeats]link.Quality
}

func (*Heartbeat) kind() kind { return heartbeatKind }

func (m *Heartbeat) serialize(c *coder) {
	codeUvarint(c, &m.Session)
	c.codeMilliseconds(&m.SentAt)
	m.Term.serialize(c)
	codeTick(c, &m.Tick)
	c.codeFixedBytes(m.Following[:])
	c.codeFlags(&m.HearsHost, &m.HearsYou, &m.Urgent, &m.ServesYou, &m.ClaimsHost, &m.ExpelledYou, &m.RunFinished, &m.ConcedesWipe)
	c.codeFlags(&m.Slow)
	codeBounded(c, &m.Machines, data.MaxSeats+1)
	m.Run.serialize(c)
	for i := range m.Links {
		codeQuality(c, &m.Links[i])
	}
}

// RunState is how a host's run stands. It is zero if none is under way.
type RunState struct {
	Stamp            uint64
	Clock            fixed.Ticks
	Standing, Downed world.SeatSet // the heroes of absent players too
	WaitingFor       world.SeatSet // if not empty, nobody who is connected can play on
}

func (r *RunState) serialize(c *coder) {
	if codeUvarint(c, &r.Stamp); r.Stamp == 0 {
		return
	}
	codeTick(c, &r.Clock)
	codeUvarint(c, &r.Standing)
	codeUvarint(c, &r.Downed)
	codeUvarint(c, &r.WaitingFor)
}

package wire

import (
	"hash/crc32"
	"time"

	"altair/data"
	"altair/data/fixed"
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

	// From a host.
	Serving  bool // it counts you among its guests
	Summons  bool // it has compared the two of you, and you are to join it; from a server that follows you, it can host again
	Expels   bool // its leader has kicked or banned you
	Machines uint8
	Links    [data.MaxSeats]link.Quality
}

func (*Pulse) kind() kind { return pulseKind }

func (m *Pulse) code(c *coder) {
	number(c, &m.Session)
	c.milliseconds(&m.SentAt)
	m.Term.code(c)
	codeTick(c, &m.Tick)
	c.raw(m.Following[:])
	c.flags(&m.Hearing, &m.HearsYou, &m.Urgent, &m.Serving, &m.Summons, &m.Expels)
	bounded(c, &m.Machines, data.MaxSeats+1)
	for i := range m.Links {
		codeQuality(c, &m.Links[i])
	}
}

package wire

import (
	"hash/crc32"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
)

// Term is the part of the stream that one host produces, as in Raft.
type Term struct {
	Number    uint32
	Host      link.Key
	Parent    TermID      // the term that it continues
	StartTick fixed.Ticks // the last tick inherited from the parent
}

// TermID is a hash that identifies a term in regular packets. It is never 0.
type TermID uint32

func (t Term) ID() TermID {
	var c coder
	t.serialise(&c)
	return TermID(crc32.ChecksumIEEE(c.bytes) | 1)
}

func (t *Term) serialise(c *coder) {
	codeUvarint(c, &t.Number)
	c.codeFixedBytes(t.Host[:])
	codeUvarint(c, &t.Parent)
	codeTick(c, &t.StartTick)
}

// Heartbeat is a machine's state. All linked machines exchange heartbeats: slowly in normal play, and quickly while the
// host is missing or there are two hosts.
type Heartbeat struct {
	Session   uint64
	SentAt    time.Duration // on the sender's clock
	Term      Term          // of the sender's world
	Tick      fixed.Ticks   // its latest confirmed tick
	Following link.Key      // its host, or the one that it is switching to, or itself

	HearsHost bool // it hears its host, or is one
	HearsYou  bool
	Urgent    bool // it wants a heartbeat back at once
	Slow      bool // it is too slow to predict, so another machine would make a better host

	// The rest is set only by a host, apart from ClaimsHost.
	ServesYou    bool // you are one of its guests
	ClaimsHost   bool // you should yield to it; from a server that is your guest, it means that it is ready to host again
	ExpelledYou  bool // its leader has kicked or banned you
	RunFinished  bool // your run has ended in its world
	ConcedesWipe bool // that run was a wipe, so your live copy takes priority
	Machines     uint8
	Run          RunState
	Links        [data.MaxSeats]link.Quality
}

func (m *Heartbeat) serialise(c *coder) {
	codeUvarint(c, &m.Session)
	c.codeMilliseconds(&m.SentAt)
	m.Term.serialise(c)
	codeTick(c, &m.Tick)
	c.codeFixedBytes(m.Following[:])
	c.codeFlags(&m.HearsHost, &m.HearsYou, &m.Urgent, &m.ServesYou, &m.ClaimsHost, &m.ExpelledYou, &m.RunFinished, &m.ConcedesWipe)
	c.codeFlags(&m.Slow)
	codeBounded(c, &m.Machines, data.MaxSeats+1)
	m.Run.serialise(c)
	for i := range m.Links {
		codeQuality(c, &m.Links[i])
	}
}

// RunState summarises a host's run. Apart from ContinueID, it is zero if no run is in progress.
type RunState struct {
	ContinueID       uint32
	IsGathering      bool
	Stamp            uint64
	Clock            fixed.Ticks
	Standing, Downed world.SeatSet // including absent players' heroes
	WaitingFor       world.SeatSet // if not empty, the run is stopped until these players reconnect
}

func (r *RunState) serialise(c *coder) {
	codeUvarint(c, &r.ContinueID)
	codeUvarint(c, &r.Stamp)
	if r.Stamp == 0 {
		return
	}
	c.codeFlags(&r.IsGathering)
	codeTick(c, &r.Clock)
	codeUvarint(c, &r.Standing)
	codeUvarint(c, &r.Downed)
	codeUvarint(c, &r.WaitingFor)
}

package wire

import (
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
)

const (
	// maxPlayerCommands is the most commands in one Inputs.
	maxPlayerCommands = 8
	// maxPlayerCommandBytes leaves half of the packet for inputs.
	maxPlayerCommandBytes = link.MaxPacket / 2
	// MaxSpacing is the most ticks between regular packets. At this spacing a guest can lose two in a row without
	// counting as silent.
	MaxSpacing fixed.Ticks = 8
)

// FitPlayerCommands returns the oldest commands that fit in one Inputs. An oversized packet would be dropped, and so
// would every resend of it.
func FitPlayerCommands(playerCommands []PlayerCommand) []PlayerCommand {
	var c coder
	for i := range playerCommands {
		codePlayerCommand(&c, &playerCommands[i])
		if i == maxPlayerCommands || len(c.bytes) > maxPlayerCommandBytes {
			return playerCommands[:i]
		}
	}
	return playerCommands
}

// Inputs is a guest's regular packet. It repeats the commands and recent inputs that the host hasn't acknowledged.
type Inputs struct {
	Term        TermID        // of the guest's world; 0 while it is loading
	Confirmed   fixed.Ticks   // its latest confirmed tick
	SentAt      time.Duration // on its own clock
	Quality     link.Quality  // as measured by the guest
	Spacing     fixed.Ticks   // the ticks between packets that it requests
	LoadedBytes int           // acknowledges this many bytes of the snapshot
	Commands    []PlayerCommand
	Batch       FrameBatch // only the inputs of its own seats
}

// PlayerCommand is a command with the tick on which the guest predicted it.
type PlayerCommand struct {
	Tick    fixed.Ticks
	Command world.Command
}

func (m *Inputs) serialise(c *coder) {
	codeUvarint(c, &m.Term)
	codeTick(c, &m.Confirmed)
	c.codeMilliseconds(&m.SentAt)
	codeQuality(c, &m.Quality)
	codeBounded(c, &m.Spacing, MaxSpacing)
	codeBounded(c, &m.LoadedBytes, maxSnapshotBytes)
	codeList(c, &m.Commands, maxPlayerCommands, codePlayerCommand)
	m.Batch.serialise(c)
}

func codePlayerCommand(c *coder, command *PlayerCommand) {
	codeTick(c, &command.Tick)
	codeCommand(c, &command.Command)
	if c.reading && command.Command.Kind.IsHostOnly() {
		c.fail(errUnknownKind)
	}
}

func codeQuality(c *coder, q *link.Quality) {
	c.codeMilliseconds(&q.RoundTrip)
	codeBounded(c, &q.Loss, fixed.One)
}

// Frames is a host's regular packet. It repeats the recent ticks that the guest hasn't acknowledged. During host
// migration, guests also use it to send each other missing frames.
type Frames struct {
	Term           TermID
	Sequence       uint8       // counts the packets to this guest, to measure loss
	HostTick       fixed.Ticks // the host's own latest tick
	AckedInputTick fixed.Ticks // the latest input received from this guest
	LateInputs     uint32      // how many of this guest's inputs arrived too late
	Slow           bool        // the host cannot run its ticks in time, so its clock slips
	Echo           Echo
	Batch          FrameBatch
}

// Echo has the timestamps of a guest's latest packet, from which it works out the RTT and how early its inputs arrive.
// It is zero if the host has received none.
type Echo struct {
	SentAt    time.Duration // on the guest's clock
	ArrivedAt time.Duration // on the stream's clock, where tick n is committed at n/60 s
	HeldFor   time.Duration // from its arrival until this reply
}

// TrimToPacket drops the ticks that Encode would leave out, so that the sender knows which it has sent.
func (m *Frames) TrimToPacket() {
	c := startPacket(m)
	m.codeHeader(&c)
	m.Batch.Entries = m.Batch.Entries[:m.Batch.write(&c)]
}

func (m *Frames) serialise(c *coder) {
	m.codeHeader(c)
	m.Batch.serialise(c)
}

func (m *Frames) codeHeader(c *coder) {
	codeUvarint(c, &m.Term)
	codeUvarint(c, &m.Sequence)
	codeTick(c, &m.HostTick)
	codeTick(c, &m.AckedInputTick)
	codeUvarint(c, &m.LateInputs)
	c.codeFlags(&m.Slow)
	c.codeMilliseconds(&m.Echo.SentAt)
	c.codeMilliseconds(&m.Echo.ArrivedAt)
	c.codeMilliseconds(&m.Echo.HeldFor)
}

// MaxTick is about 200 days of play. It leaves enough headroom that tick arithmetic can't overflow.
const MaxTick fixed.Ticks = 1 << 30

func codeTick(c *coder, tick *fixed.Ticks) { codeBounded(c, tick, MaxTick) }

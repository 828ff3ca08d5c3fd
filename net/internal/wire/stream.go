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
	// MaxSpacing is the most ticks between regular packets. Two may be lost in a row before a guest counts as silent.
	MaxSpacing fixed.Ticks = 8
)

// FitPlayerCommands is as many orders, from the oldest, as may go in one Inputs. A packet that was too long
// would be dropped, and so would each repeat of it.
func FitPlayerCommands(playerCommands []PlayerCommand) []PlayerCommand {
	var c coder
	for i := range playerCommands {
		if codePlayerCommand(&c, &playerCommands[i]); i == maxPlayerCommands || len(c.bytes) > maxPlayerCommandBytes {
			return playerCommands[:i]
		}
	}
	return playerCommands
}

// Inputs is a guest's regular packet. It repeats the orders and the latest inputs that the host has not acknowledged.
type Inputs struct {
	Term        TermID        // of the guest's world; 0 while it waits for one
	Confirmed   fixed.Ticks   // the latest tick that it holds
	SentAt      time.Duration // on its own clock
	Quality     link.Quality  // as it measures the link
	Spacing     fixed.Ticks   // between the packets that the link has room for
	LoadedBytes int           // how many bytes it holds of a snapshot that is on its way
	Commands    []PlayerCommand
	Batch       FrameBatch // its seats' inputs, and nothing else
}

// PlayerCommand is a command, and the tick that the guest has predicted it on.
type PlayerCommand struct {
	Tick    fixed.Ticks
	Command world.Command
}

func (*Inputs) kind() kind { return inputsKind }

func (m *Inputs) serialize(c *coder) {
	codeUvarint(c, &m.Term)
	codeTick(c, &m.Confirmed)
	c.codeMilliseconds(&m.SentAt)
	codeQuality(c, &m.Quality)
	codeBounded(c, &m.Spacing, MaxSpacing)
	codeBounded(c, &m.LoadedBytes, maxSnapshotBytes)
	codeList(c, &m.Commands, maxPlayerCommands, codePlayerCommand)
	m.Batch.serialize(c)
}

func codePlayerCommand(c *coder, command *PlayerCommand) {
	codeTick(c, &command.Tick)
	if codeCommand(c, &command.Command); c.reading && command.Command.Kind.IsHostOnly() {
		c.fail(errUnknownKind)
	}
}

func codeQuality(c *coder, q *link.Quality) {
	c.codeMilliseconds(&q.RoundTrip)
	codeBounded(c, &q.Loss, fixed.One)
}

// Frames is a host's regular packet. It repeats the latest ticks that the guest has not acknowledged.
// During a change of host, guests also use it to bring each other level.
type Frames struct {
	Term           TermID
	Sequence       uint8       // of the packets to this guest, by which it measures loss
	HostTick       fixed.Ticks // the host's own latest tick
	AckedInputTick fixed.Ticks // the latest input that it holds from this guest
	LateInputs     uint32      // how many of this guest's ticks have missed it
	Slow           bool        // the host cannot run its ticks in time, so its clock slips
	Echo           Echo
	Batch          FrameBatch
}

// Echo tells a guest about its latest packet: from it come the round trip, and how early its
// inputs arrive. It is all zero if there has been none.
type Echo struct {
	SentAt    time.Duration // on the guest's clock
	ArrivedAt time.Duration // on the stream's clock, where tick n closes at n sixtieths of a second
	HeldFor   time.Duration // between that and this answer
}

func (*Frames) kind() kind { return framesKind }

// TrimToPacket drops the ticks that Encode would leave out, so that the sender knows which it has sent.
func (m *Frames) TrimToPacket() {
	c := coder{bytes: append(make([]byte, 0, 128), byte(m.kind()))}
	m.codeHeader(&c)
	m.Batch.Entries = m.Batch.Entries[:m.Batch.write(&c)]
}

func (m *Frames) serialize(c *coder) {
	m.codeHeader(c)
	m.Batch.serialize(c)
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

// MaxTick is 200 days of play, and leaves room above a tick for sums with it.
const MaxTick fixed.Ticks = 1 << 30

func codeTick(c *coder, tick *fixed.Ticks) { codeBounded(c, tick, MaxTick) }

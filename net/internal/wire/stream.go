package wire

import (
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
)

const (
	// maxOrders is the most commands in one Inputs.
	maxOrders = 8
	// maxOrderBytes leaves half of the packet for inputs.
	maxOrderBytes = link.MaxPacket / 2
	// MaxSpacing is the most ticks between regular packets. Two may be lost in a row before a guest counts as silent.
	MaxSpacing fixed.Ticks = 8
)

// FitOrders is as many orders, from the oldest, as may go in one Inputs. A packet that was too long
// would be dropped, and so would each repeat of it.
func FitOrders(orders []Order) []Order {
	var c coder
	for i := range orders {
		if codeOrder(&c, &orders[i]); i == maxOrders || len(c.bytes) > maxOrderBytes {
			return orders[:i]
		}
	}
	return orders
}

// Inputs is a guest's regular packet. It repeats the orders and the latest inputs that the host has not acknowledged.
type Inputs struct {
	Term      TermID        // of the guest's world; 0 while it waits for one
	Confirmed fixed.Ticks   // the latest tick that it holds
	SentAt    time.Duration // on its own clock
	Quality   link.Quality  // as it measures the link
	Spacing   fixed.Ticks   // between the packets that the link has room for
	Loaded    int           // how many bytes it holds of a snapshot that is on its way
	Orders    []Order
	Stretch   Stretch // its seats' inputs, and nothing else
}

// Order is a command, and the tick that the guest has predicted it on.
type Order struct {
	Tick    fixed.Ticks
	Command world.Command
}

func (*Inputs) kind() kind { return inputsKind }

func (m *Inputs) code(c *coder) {
	number(c, &m.Term)
	codeTick(c, &m.Confirmed)
	c.milliseconds(&m.SentAt)
	codeQuality(c, &m.Quality)
	bounded(c, &m.Spacing, MaxSpacing)
	bounded(c, &m.Loaded, maxParcel)
	list(c, &m.Orders, maxOrders, codeOrder)
	m.Stretch.code(c)
}

func codeOrder(c *coder, order *Order) {
	codeTick(c, &order.Tick)
	if codeCommand(c, &order.Command); c.reading && order.Command.Kind.HostOnly() {
		c.fail(errKind)
	}
}

func codeQuality(c *coder, q *link.Quality) {
	c.milliseconds(&q.RoundTrip)
	bounded(c, &q.Loss, fixed.One)
}

// Frames is a host's regular packet. It repeats the latest ticks that the guest has not acknowledged.
// During a change of host, guests also use it to bring each other level.
type Frames struct {
	Term    TermID
	Count   uint8       // of the packets to this guest, by which it measures loss
	Latest  fixed.Ticks // the host's own latest tick
	Taken   fixed.Ticks // the latest input that it holds from this guest
	Late    uint32      // how many of this guest's ticks have missed it
	Slow    bool        // the host cannot run its ticks in time, so its clock slips
	Echo    Echo
	Stretch Stretch
}

// Echo tells a guest about its latest packet: from it come the round trip, and how early its
// inputs arrive. It is all zero if there has been none.
type Echo struct {
	SentAt  time.Duration // on the guest's clock
	Arrived time.Duration // on the stream's clock, where tick n closes at n sixtieths of a second
	Held    time.Duration // between that and this answer
}

func (*Frames) kind() kind { return framesKind }

// Trim drops the ticks that Encode would leave out, so that the sender knows which it has sent.
func (m *Frames) Trim() {
	c := coder{bytes: append(make([]byte, 0, 128), byte(m.kind()))}
	m.codeHeader(&c)
	m.Stretch.Entries = m.Stretch.Entries[:m.Stretch.write(&c)]
}

func (m *Frames) code(c *coder) {
	m.codeHeader(c)
	m.Stretch.code(c)
}

func (m *Frames) codeHeader(c *coder) {
	number(c, &m.Term)
	number(c, &m.Count)
	codeTick(c, &m.Latest)
	codeTick(c, &m.Taken)
	number(c, &m.Late)
	c.flags(&m.Slow)
	c.milliseconds(&m.Echo.SentAt)
	c.milliseconds(&m.Echo.Arrived)
	c.milliseconds(&m.Echo.Held)
}

// MaxTick is 200 days of play, and leaves room above a tick for sums with it.
const MaxTick fixed.Ticks = 1 << 30

func codeTick(c *coder, tick *fixed.Ticks) { bounded(c, tick, MaxTick) }

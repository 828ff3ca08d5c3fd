package invite

import "sync"

// maxSenders bounds the ledger. Only messages sealed with the code and truly signed enter it.
const maxSenders = 1024

type verdict uint8

const (
	repeated verdict = iota // a copy, a replay, or overtaken by a later message of its kind
	unproven                // new to us, but it could be a recording from before we started
	fresh
)

// ledger tells fresh messages from copies and replays, without a clock. Every message states all
// that its sender has to say of that kind, so only the newest counts. A sender is proven live once
// it echoes our life, which no recording can, and so is whatever it numbers higher.
type ledger struct {
	self life

	mu      sync.Mutex
	senders map[sender]record
	entered uint64
}

type sender struct {
	key  launchKey
	life life
}

type record struct {
	newest   [kindCount]uint64
	provenAt uint64 // the serial of its first echo
	entered  uint64 // when it was last written, for choosing whom to forget
}

func newLedger(self life) *ledger {
	return &ledger{self: self, senders: map[sender]record{}}
}

// seen is the cheap test that spares checking the signature of a copy.
func (l *ledger) seen(h header) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return h.Serial <= l.senders[h.sender()].newest[h.Kind]
}

// enter records a genuine message.
func (l *ledger) enter(h header) verdict {
	l.mu.Lock()
	defer l.mu.Unlock()
	from := h.sender()
	r := l.senders[from]
	if h.Serial <= r.newest[h.Kind] {
		return repeated
	}
	l.entered++
	r.newest[h.Kind], r.entered = h.Serial, l.entered
	if h.Echo == l.self && r.provenAt == 0 {
		r.provenAt = h.Serial
	}
	l.senders[from] = r
	if len(l.senders) > maxSenders {
		l.forgetQuietest()
	}
	if h.Echo == l.self || r.provenAt != 0 && h.Serial > r.provenAt {
		return fresh
	}
	return unproven
}

func (l *ledger) forgetQuietest() {
	var quietest sender
	entered := l.entered
	for s, r := range l.senders {
		if r.entered < entered {
			quietest, entered = s, r.entered
		}
	}
	delete(l.senders, quietest)
}

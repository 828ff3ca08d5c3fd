package session

import (
	"sync"
	"time"

	"altair/data"
	"altair/net/internal/wire"
	"altair/net/link"
)

// The upload window, in chunks. The initial window fits the queue of a 64 kbit/s link.
const (
	initialWindow, minWindow = 4, 2
	maxChunksPerTick         = 4
)

// snapshotUpload sends a snapshot as fast as the guest acknowledges it. SCTP's own congestion control is off, so
// without this the whole snapshot would sit in the queue of a slow link.
//
// The window is twice the bandwidth-delay product (delivery rate × minimum RTT). So it doubles each round trip until
// the link is full, and loss alone doesn't shrink it.
type snapshotUpload struct {
	chunks  []wire.Chunk
	sent    []sentChunk
	acked   int
	ackedAt time.Duration
	window  int
	minRTT  time.Duration // from sending a chunk to its acknowledgement
}

// sentChunk records when a chunk was sent and what had been acknowledged by then, to measure the delivery rate.
type sentChunk struct {
	at, ackedAt time.Duration
	acked       int
}

func (h *host) newUpload(rules []byte) snapshotUpload {
	snapshot := wire.JoinSnapshot{Session: h.session, Term: h.term, Rules: rules, World: h.log.checkpointSnapshot()}
	return snapshotUpload{chunks: snapshot.Chunks(), ackedAt: h.now, window: initialWindow}
}

func (u *snapshotUpload) unsentCount() int { return len(u.chunks) - len(u.sent) }

// acknowledge updates the window from the number of bytes that the guest has received.
func (u *snapshotUpload) acknowledge(now time.Duration, bytes int) {
	before := u.acked
	for u.acked < len(u.sent) && u.chunks[u.acked].Offset < bytes {
		u.acked++
	}
	if u.acked == before {
		return
	}
	latest := u.sent[u.acked-1]
	if rtt := max(now-latest.at, tickDuration); before == 0 || rtt < u.minRTT {
		u.minRTT = rtt
	}
	delivered, elapsed := time.Duration(u.acked-latest.acked), max(now-latest.ackedAt, u.minRTT)
	u.window = max(int((2*delivered*u.minRTT+elapsed/2)/elapsed), u.window-1, minWindow)
	u.ackedAt = now
}

// sendChunks is called once a tick. Frames follow immediately after the last chunk.
func (h *host) sendChunks(to link.Key, conn *guestConn) {
	u := &conn.upload
	for range min(maxChunksPerTick, u.unsentCount(), u.window-(len(u.sent)-u.acked)) {
		h.send(to, link.Reliable, &u.chunks[len(u.sent)])
		u.sent = append(u.sent, sentChunk{at: h.now, ackedAt: u.ackedAt, acked: u.acked})
		if u.unsentCount() == 0 {
			*u, conn.pacer.hasChanges = snapshotUpload{}, true
		}
	}
}

// rulesCache is a set of rules with its hash and its packed form, each computed at most once.
type rulesCache struct {
	*data.Rules
	id     func() wire.RulesID
	packed func() []byte
}

func newRulesCache(rules *data.Rules) rulesCache {
	return rulesCache{
		Rules:  rules,
		id:     sync.OnceValue(func() wire.RulesID { return wire.HashRules(rules) }),
		packed: sync.OnceValue(func() []byte { return wire.PackRules(rules) }),
	}
}

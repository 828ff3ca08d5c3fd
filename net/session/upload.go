package session

import (
	"time"

	"altair/net/internal/wire"
	"altair/net/link"
)

// A snapshot's window, in pieces. The first fits the queue of a 64 kbit/s link.
const (
	firstWindow, leastWindow = 4, 2
	piecesPerTick            = 4
)

// upload sends a snapshot as fast as the guest acknowledges it. SCTP's own congestion control is
// off, so without this the whole snapshot would sit in the queue of a slow link.
//
// The window is twice what the link delivers in its shortest round trip. So it doubles each round
// trip until the link is full, and loss alone does not close it.
type upload struct {
	pieces   []wire.Piece
	sent     []sentPiece
	acked    int
	ackedAt  time.Duration
	window   int
	shortest time.Duration // from sending a piece to its acknowledgement
}

// sentPiece is when a piece left, and how the upload stood then.
type sentPiece struct {
	at, ackedAt time.Duration
	acked       int
}

func (h *host) newUpload(rules []byte) upload {
	parcel := wire.Parcel{Session: h.session, Term: h.term, Rules: rules, Snapshot: h.record.packed()}
	return upload{pieces: parcel.Pieces(), ackedAt: h.now, window: firstWindow}
}

func (u *upload) unsent() int { return len(u.pieces) - len(u.sent) }

// acknowledge takes the number of bytes that the guest holds.
func (u *upload) acknowledge(now time.Duration, bytes int) {
	before := u.acked
	for u.acked < len(u.sent) && u.pieces[u.acked].Offset < bytes {
		u.acked++
	}
	if u.acked == before {
		return
	}
	latest := u.sent[u.acked-1]
	if trip := max(now-latest.at, tickTime); before == 0 || trip < u.shortest {
		u.shortest = trip
	}
	delivered, elapsed := time.Duration(u.acked-latest.acked), max(now-latest.ackedAt, u.shortest)
	u.window = max(int((2*delivered*u.shortest+elapsed/2)/elapsed), u.window-1, leastWindow)
	u.ackedAt = now
}

// sendPieces is called once a tick. The frames follow straight behind the last piece.
func (h *host) sendPieces(to link.Key, v *visitor) {
	u := &v.upload
	for range min(piecesPerTick, u.unsent(), u.window-(len(u.sent)-u.acked)) {
		h.send(to, link.Sure, &u.pieces[len(u.sent)])
		u.sent = append(u.sent, sentPiece{at: h.now, ackedAt: u.ackedAt, acked: u.acked})
		if u.unsent() == 0 {
			*u, v.cadence.hasNews = upload{}, true
		}
	}
}

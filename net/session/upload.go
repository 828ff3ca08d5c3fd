package session

import (
	"altair/net/internal/wire"
	"altair/net/link"
)

func (h *host) parcel(rules []byte) []wire.Piece {
	parcel := wire.Parcel{Session: h.session, Term: h.term, Rules: rules, Snapshot: h.record.packed()}
	return parcel.Pieces()
}

// sendPiece is called once a tick. The frames follow straight behind the last piece.
func (h *host) sendPiece(to link.Key, v *visitor) {
	if len(v.pieces) > 0 {
		h.send(to, link.Sure, &v.pieces[0])
		v.pieces, v.cadence.hasNews = v.pieces[1:], len(v.pieces) == 1
	}
}

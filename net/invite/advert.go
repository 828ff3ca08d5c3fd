package invite

import (
	"encoding/binary"

	"altair/net/link"
)

// advertBody is the part of an advert that may change with the protocol. It does not name the host.
type advertBody struct {
	Session  uint64
	Term     uint32
	Parent   uint32
	Machines uint8
	Tick     uint32
}

func newAdvertBody(a *link.Advert) advertBody {
	return advertBody{Session: a.Session, Term: a.Term, Parent: a.Parent, Machines: a.Machines, Tick: a.Tick}
}

func decodeAdvertBody(encoded []byte) (body advertBody, ok bool) {
	_, err := binary.Decode(encoded, binary.BigEndian, &body)
	return body, err == nil
}

func (b advertBody) toAdvert(host link.Key) link.Advert {
	return link.Advert{
		Protocol: link.Protocol, Host: host,
		Session: b.Session, Term: b.Term, Parent: b.Parent, Machines: b.Machines, Tick: b.Tick,
	}
}

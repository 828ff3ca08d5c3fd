package invite

import (
	"encoding/binary"

	"altair/net/link"
)

// advertBody is the part of an advert that may change with the protocol. The header has the rest,
// so nobody can advertise in another's name.
type advertBody struct {
	Session  uint64
	Term     uint32
	Machines uint8
	Tick     uint32
}

func encodeAdvert(a link.Advert) []byte {
	return encode(advertBody{Session: a.Session, Term: a.Term, Machines: a.Machines, Tick: a.Tick})
}

func decodeAdvert(m message) (link.Advert, bool) {
	var body advertBody
	if m.Protocol == link.Protocol {
		if n, err := binary.Decode(m.body, binary.BigEndian, &body); err != nil || n != len(m.body) {
			return link.Advert{}, false
		}
	}
	return link.Advert{
		Protocol: m.Protocol, Host: m.From,
		Session: body.Session, Term: body.Term, Machines: body.Machines, Tick: body.Tick,
	}, true
}

package invite

import (
	"encoding/binary"

	"altair/net/link"
)

// advertBody is the part of an advert that may change with the protocol. The header has the rest,
// so nobody can advertise in another's name. The host's note follows it.
type advertBody struct {
	Session  uint64
	Term     uint32
	Machines uint8
	Tick     uint32
}

func encodeAdvert(a link.Advert, note []byte) []byte {
	return append(encode(advertBody{Session: a.Session, Term: a.Term, Machines: a.Machines, Tick: a.Tick}), note...)
}

func decodeAdvert(m message) (advert link.Advert, note []byte, ok bool) {
	var body advertBody
	if m.Protocol == link.Protocol {
		n, err := binary.Decode(m.body, binary.BigEndian, &body)
		if err != nil {
			return link.Advert{}, nil, false
		}
		note = m.body[n:]
	}
	return link.Advert{
		Protocol: m.Protocol, Host: m.From,
		Session: body.Session, Term: body.Term, Machines: body.Machines, Tick: body.Tick,
	}, note, true
}

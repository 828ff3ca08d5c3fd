// Package wire is the messages of a session, and their encoding. A decoder checks every count and
// size before it allocates.
//
// Start with stream.go, which has the two packets of ordinary play: Inputs up, and Frames down.
// Each message's code method is its format, in the terms of coder.go.
package wire

import (
	"fmt"

	"altair/game/world"
	"altair/net/link"
)

// Message is one packet's worth.
type Message interface {
	kind() kind
	serialize(*coder)
}

// kind is a packet's first byte. Hello and Refusal keep theirs for ever, and the protocol number
// straight after it, so that any two versions can tell each other that they differ.
type kind uint8

const (
	helloKind kind = iota
	refusalKind
	chunkKind
	resyncKind
	goodbyeKind
	inputsKind
	framesKind
	heartbeatKind
)

var newMessageByKind = [...]func() Message{
	helloKind:     func() Message { return new(Hello) },
	refusalKind:   func() Message { return new(Refusal) },
	chunkKind:     func() Message { return new(Chunk) },
	resyncKind:    func() Message { return new(Resync) },
	goodbyeKind:   func() Message { return new(Goodbye) },
	inputsKind:    func() Message { return new(Inputs) },
	framesKind:    func() Message { return new(Frames) },
	heartbeatKind: func() Message { return new(Heartbeat) },
}

// Encode makes a packet. Of a stretch of ticks it takes as many, from the oldest, as fit.
func Encode(m Message) []byte {
	c := coder{bytes: append(make([]byte, 0, 128), byte(m.kind()))}
	m.serialize(&c)
	return c.bytes
}

// Decode reads a packet that it does not trust.
func Decode(packet []byte) (Message, error) {
	if len(packet) == 0 || len(packet) > link.MaxPacket || int(packet[0]) >= len(newMessageByKind) {
		return nil, fmt.Errorf("packet of %d bytes: %w", len(packet), errUnknownKind)
	}
	m, c := newMessageByKind[packet[0]](), coder{bytes: packet[1:], reading: true}
	m.serialize(&c)
	if err := c.finishRead(); err != nil {
		return nil, fmt.Errorf("packet of kind %d: %w", packet[0], err)
	}
	return m, nil
}

// codeProtocol reports whether the rest of the message is in a format that this build knows.
func (c *coder) codeProtocol(field *uint16) bool {
	if codeUvarint(c, field); *field != link.Protocol && c.reading {
		c.bytes = nil
	}
	return *field == link.Protocol
}

// Hello asks a host for its world, and for seats.
type Hello struct {
	Protocol uint16
	Rules    RulesID        // of the rules that the guest holds, which then need not be sent
	Players  []world.Player // none, from a dedicated server
	// Returning says that the machine comes back by itself, and not because its player asked to join.
	Returning bool

	// What it has ruled, if it hosted the other side of a split.
	Locked bool
	Bans   []link.Key
}

func (*Hello) kind() kind { return helloKind }

func (m *Hello) serialize(c *coder) {
	if c.codeProtocol(&m.Protocol) {
		c.codeFixedBytes(m.Rules[:])
		codeList(c, &m.Players, world.MaxLocalPlayers, codePlayer)
		c.codeFlags(&m.Returning, &m.Locked)
		codeList(c, &m.Bans, world.MaxBans, func(c *coder, key *link.Key) { c.codeFixedBytes(key[:]) })
	}
}

// Refusal answers a Hello, or sends a guest away. If the protocols differ, that is the reason.
type Refusal struct {
	Protocol uint16
	Reason   link.Refusal
}

func (*Refusal) kind() kind { return refusalKind }

func (m *Refusal) serialize(c *coder) {
	if c.codeProtocol(&m.Protocol) {
		codeBounded(c, &m.Reason, link.RefusalCount-1)
	}
}

// Resync asks for a snapshot, after a checksum has differed.
type Resync struct{}

func (*Resync) kind() kind { return resyncKind }

func (*Resync) serialize(*coder) {}

// Goodbye says that its sender leaves by choice. From a host, it hands the session over.
type Goodbye struct{}

func (*Goodbye) kind() kind { return goodbyeKind }

func (*Goodbye) serialize(*coder) {}

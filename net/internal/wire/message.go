// Package wire defines a session's messages and their binary encoding. The decoder checks every count and size before
// it allocates.
//
// Start with stream.go, which has the two packets of normal play: [Inputs] from a guest, and [Frames] from the host.
// Each message's serialise method defines its format, using the primitives in coder.go.
package wire

import (
	"fmt"
	"reflect"
	"slices"

	"altair/game/world"
	"altair/net/link"
)

// Message is the content of one packet.
type Message interface {
	serialise(*coder)
}

// messageTypes is indexed by a packet's first byte, its kind. Hello and Refusal must always keep their kinds, followed
// by the protocol number, so that any two versions can detect a mismatch.
var messageTypes = []reflect.Type{
	0: reflect.TypeFor[*Hello](),
	1: reflect.TypeFor[*Refusal](),
	2: reflect.TypeFor[*Chunk](),
	3: reflect.TypeFor[*Resync](),
	4: reflect.TypeFor[*Goodbye](),
	5: reflect.TypeFor[*Inputs](),
	6: reflect.TypeFor[*Frames](),
	7: reflect.TypeFor[*Heartbeat](),
}

// startPacket returns a coder that has written a message's kind.
func startPacket(m Message) coder {
	return coder{bytes: append(make([]byte, 0, 128), byte(slices.Index(messageTypes, reflect.TypeOf(m))))}
}

// Encode returns a message's packet. A frame batch is cut down to the oldest ticks that fit.
func Encode(m Message) []byte {
	c := startPacket(m)
	m.serialise(&c)
	return c.bytes
}

// Decode parses an untrusted packet.
func Decode(packet []byte) (Message, error) {
	if len(packet) == 0 || len(packet) > link.MaxPacket || int(packet[0]) >= len(messageTypes) {
		return nil, fmt.Errorf("packet of %d bytes: %w", len(packet), errUnknownKind)
	}
	m := reflect.New(messageTypes[packet[0]].Elem()).Interface().(Message)
	if err := decodeAll(packet[1:], m.serialise); err != nil {
		return nil, fmt.Errorf("packet of kind %d: %w", packet[0], err)
	}
	return m, nil
}

// codeProtocol codes the protocol number, and reports whether this build can parse the rest of the message.
func (c *coder) codeProtocol(field *uint16) bool {
	codeUvarint(c, field)
	if *field != link.Protocol && c.reading {
		c.bytes = nil
	}
	return *field == link.Protocol
}

// Hello asks a host for its world, and for seats.
type Hello struct {
	Protocol uint16
	Rules    RulesID        // the guest's rules; the host sends its own only if they differ
	Players  []world.Player // empty for a dedicated server
	// Returning is set for an automatic reconnect, and not when a player asks to join.
	Returning bool

	// The sender's lock and bans, if it hosted the other side of a split.
	Locked bool
	Bans   []link.Key
}

func (m *Hello) serialise(c *coder) {
	if c.codeProtocol(&m.Protocol) {
		c.codeFixedBytes(m.Rules[:])
		codeList(c, &m.Players, world.MaxLocalPlayers, codePlayer)
		c.codeFlags(&m.Returning, &m.Locked)
		codeList(c, &m.Bans, world.MaxBans, func(c *coder, key *link.Key) { c.codeFixedBytes(key[:]) })
	}
}

// Refusal rejects a Hello, or disconnects a guest. If the protocols differ, that is the reason.
type Refusal struct {
	Protocol uint16
	Reason   link.Refusal
}

func (m *Refusal) serialise(c *coder) {
	if c.codeProtocol(&m.Protocol) {
		codeBounded(c, &m.Reason, link.RefusalCount-1)
	}
}

// Resync requests a snapshot after a checksum mismatch.
type Resync struct{}

func (*Resync) serialise(*coder) {}

// Goodbye announces that the sender is leaving deliberately. From a host, it starts a migration at once.
type Goodbye struct{}

func (*Goodbye) serialise(*coder) {}

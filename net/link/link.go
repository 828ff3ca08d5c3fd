// Package link is the interface between a session and whatever carries its packets: WebRTC in the game, and an in-memory
// network in tests.
package link

import (
	"time"

	"altair/data/fixed"
	"altair/game/world"
)

// Protocol must change whenever the wire format or the rules' code makes two builds incompatible.
const Protocol = 6

// MaxPacket is the most bytes in one packet, which keeps it inside one datagram on any path.
const MaxPacket = 1100

// Key identifies a machine: the Ed25519 public key of its first player. A link authenticates the key at each end.
type Key = world.Key

// Lane is a packet's delivery guarantee.
type Lane uint8

const (
	// Unreliable packets may be lost, duplicated or reordered, and never wait for one another.
	Unreliable Lane = iota
	// Reliable packets arrive once and in order, for as long as the link is up.
	Reliable
)

// Quality describes a link between a guest and its host.
type Quality struct {
	RoundTrip time.Duration
	Loss      fixed.Num // the share of packets
}

// Advert is what a host broadcasts to anyone with its invite code. Host is filled in only for machines that it admits.
type Advert struct {
	Protocol uint16 // of the host's build; if it differs from ours, nothing else is filled in
	Host     Key
	Session  uint64 // chosen by the first host and kept by its successors
	Term     uint32 // counts the session's changes of host
	Parent   uint32 // identifies the term that this one continues
	Machines uint8  // the number of machines that the host can hear, including itself
	Tick     uint32
}

// Network is the transport that a session uses. No method blocks, and all are called from one goroutine. Results reach the
// session as events.
type Network interface {
	// Announce advertises this machine as a host of the invite code. A later call replaces the advert, and nil withdraws it.
	Announce(advert *Advert)
	// SetGate sets which machines may link to this one.
	SetGate(gate Gate)
	// SeekHosts asks the code's hosts to advertise now. Each reply is a HostFound, Denied or AwaitingApproval event.
	SeekHosts()
	// Dial opens a link, unless one is already up or connecting. The result is an Up, Down or Denied event.
	Dial(peer Key)
	// Redial tries to replace a link that has gone silent, unless that is under way. The old link stays until the new one is
	// Up, and is kept if it carries a packet first. A failure causes no event.
	Redial(peer Key)
	// Hangup closes a link, or gives up dialling, once the Reliable packets already sent are out.
	// No event follows on this side.
	Hangup(peer Key)
	// Send copies the packet, and drops it if there is no link.
	Send(peer Key, lane Lane, packet []byte)
}

type EventKind uint8

const (
	// HostFound carries the Advert of another machine that hosts the code, requested or not.
	HostFound EventKind = iota
	// Up says that a link is open, whichever end dialled. It may replace an earlier link to the
	// same peer, whose Reliable packets are then lost.
	Up
	// Down says that a link closed, or that dialling failed.
	Down
	// Received carries a Packet.
	Received
	// Denied carries the Refusal of a host's Gate, and its Advert. Peer is zero unless this machine already knew the host.
	Denied
	// AwaitingApproval says that this machine has no invite code, and that the host's leader is being asked.
	AwaitingApproval
)

// Event is something that happened on the network.
type Event struct {
	Kind    EventKind
	Peer    Key
	Advert  Advert
	Packet  []byte
	Refusal Refusal
}

// SpeechBytes is 20 ms of G.722.
const SpeechBytes = 160

// EncodedAudio is one frame of encoded speech.
type EncodedAudio [SpeechBytes]byte

// Speech is one packet on a link's audio track.
type Speech struct {
	Frame uint32 // counts the speaker's frames, including silent ones that were not sent
	Audio EncodedAudio

	// When two guests have no link, their host relays the speech.
	RelayTo world.SeatSet // guest to host: the seats to relay it to
	From    world.SeatSet // host to guest: the seat that spoke
}

package invite

import (
	"encoding/binary"
	"log/slog"

	"altair/net/link"
)

// private is the body of a message that only one machine can read, whoever else has the code.
type private struct {
	privateHeader
	payload []byte // as the message's kind says
}

type privateHeader struct {
	Sender    identity // zero if the recipient may not know it
	Returning bool     // as in the sender's link.Gate
	Hosting   bool
	Advert    advertBody   // if Hosting
	Refusal   link.Refusal // in kindRefusal
}

// privateFrom is a body that says who this machine is, or keeps that back.
func (e *Exchange) privateFrom(sender identity, payload []byte) private {
	p := private{privateHeader{Sender: sender, Returning: e.gate.Load().Returning}, payload}
	if advert := e.advert.Load(); advert != nil {
		p.Hosting, p.Advert = true, bodyOf(advert)
	}
	return p
}

// recipient is a launch, or a player whose launch is not known, or both.
type recipient struct {
	sender
	machine link.Key
}

// sendPrivate encrypts to the launch key if it can, since that is gone when the game ends.
func (e *Exchange) sendPrivate(in *secret, k kind, to recipient, p private) {
	key := [32]byte(to.key)
	if to.sender == everyone {
		key = to.machine
	}
	body, err := encryptTo(key, e.key, append(encode(p.privateHeader), p.payload...))
	if err != nil {
		slog.Debug("a peer's key cannot be encrypted to", "error", err)
		return
	}
	e.send(in, k, to, body)
}

// openPrivate reports false for a message that is for another machine, or names a sender falsely.
func (e *Exchange) openPrivate(m *message) (p private, ok bool) {
	keys := e.launch
	if m.To == everyone.key {
		keys = e.player
	}
	plain, err := keys.decrypt(m.From, m.body)
	if err != nil {
		return private{}, false
	}
	n, err := binary.Decode(plain, binary.BigEndian, &p.privateHeader)
	if err != nil || p.Refusal >= link.Refusals {
		return private{}, false
	}
	p.payload = plain[n:]
	return p, p.Sender == identity{} || p.Sender.owns(m.From)
}

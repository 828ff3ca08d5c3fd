package invite

import (
	"encoding/binary"
	"log/slog"

	"altair/net/link"
)

// privateBody is the body of a message that only one machine can read, whoever else has the code.
type privateBody struct {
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

// newPrivateBody is a body that says who this machine is, or keeps that back.
func (e *Exchange) newPrivateBody(sender identity, payload []byte) privateBody {
	p := privateBody{privateHeader{Sender: sender, Returning: e.gate.Load().Returning}, payload}
	if advert := e.advert.Load(); advert != nil {
		p.Hosting, p.Advert = true, newAdvertBody(advert)
	}
	return p
}

// recipient is a launch, or a player whose launch is not known, or both.
type recipient struct {
	sender
	machine link.Key
}

// sendPrivate encrypts to the launch key if it can, since that is gone when the game ends.
func (e *Exchange) sendPrivate(keys *secret, k messageKind, to recipient, p privateBody) {
	key := [32]byte(to.key)
	if to.sender == broadcast {
		key = to.machine
	}
	body, err := encryptTo(key, e.key, append(encodeBigEndian(p.privateHeader), p.payload...))
	if err != nil {
		slog.Debug("a peer's key cannot be encrypted to", "error", err)
		return
	}
	e.send(keys, k, to, body)
}

// decryptPrivate reports false for a message that is for another machine, or names a sender falsely.
func (e *Exchange) decryptPrivate(m *message) (p privateBody, ok bool) {
	keys := e.instanceKeys
	if m.To == broadcast.key {
		keys = e.playerKeys
	}
	plain, err := keys.decrypt(m.From, m.body)
	if err != nil {
		return privateBody{}, false
	}
	n, err := binary.Decode(plain, binary.BigEndian, &p.privateHeader)
	if err != nil || p.Refusal >= link.RefusalCount {
		return privateBody{}, false
	}
	p.payload = plain[n:]
	return p, p.Sender == identity{} || p.Sender.provesOwnership(m.From)
}

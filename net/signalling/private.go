package signalling

import (
	"crypto/ed25519"
	"crypto/hpke"
	"encoding/binary"
	"log/slog"
	"slices"

	"altair/net/internal/x25519"
	"altair/net/link"
)

const proofContext = "altair launch key"

// instanceKey is the public half of a key pair that is made for one Exchange. Envelopes carry it in
// place of a player's key.
type instanceKey [ed25519.PublicKeySize]byte

// keyPair signs with an Ed25519 key, and decrypts with its X25519 form.
type keyPair struct {
	signing    ed25519.PrivateKey
	decrypting hpke.PrivateKey
}

func newKeyPair(signing ed25519.PrivateKey) keyPair {
	decrypting, err := hpke.NewDHKEMPrivateKey(x25519.PrivateFromEd25519(signing))
	if err != nil {
		panic(err) // only an unknown curve is refused
	}
	return keyPair{signing, decrypting}
}

func (k keyPair) publicKey() [ed25519.PublicKeySize]byte {
	return [ed25519.PublicKeySize]byte(k.signing.Public().(ed25519.PublicKey))
}

// encryptTo binds the ciphertext to its sender, so that nobody else can forward it as their own.
func encryptTo(recipient [ed25519.PublicKeySize]byte, from instanceKey, plain []byte) ([]byte, error) {
	converted, err := x25519.PublicFromEd25519(recipient[:])
	if err != nil {
		return nil, err
	}
	key, err := hpke.NewDHKEMPublicKey(converted)
	if err != nil {
		return nil, err
	}
	return hpke.Seal(key, hpke.HKDFSHA256(), hpke.ChaCha20Poly1305(), from[:], plain)
}

func (k keyPair) decrypt(from instanceKey, encrypted []byte) ([]byte, error) {
	return hpke.Open(k.decrypting, hpke.HKDFSHA256(), hpke.ChaCha20Poly1305(), from[:], encrypted)
}

// identity is a player's key, and its signature of an instance key.
type identity struct {
	Machine link.Key
	Proof   [ed25519.SignatureSize]byte
}

func newIdentity(player keyPair, instance instanceKey) identity {
	return identity{player.publicKey(), [ed25519.SignatureSize]byte(ed25519.Sign(player.signing, proofMessage(instance)))}
}

func (i *identity) provesOwnership(instance instanceKey) bool {
	return i.Machine != link.Key{} && ed25519.Verify(i.Machine[:], proofMessage(instance), i.Proof[:])
}

func proofMessage(instance instanceKey) []byte {
	return slices.Concat([]byte(proofContext), instance[:])
}

// privateBody is the body of a message that only one machine can read, whoever else has the code.
type privateBody struct {
	privateHeader
	payload []byte // its content depends on the message's kind
}

type privateHeader struct {
	Sender    identity // zero if the recipient may not know it
	Returning bool     // as in the sender's link.Gate
	Hosting   bool
	Advert    advertBody   // if Hosting
	Refusal   link.Refusal // in kindRefusal
}

// newPrivateBody makes a body with this machine's state. A zero sender hides who it is.
func (e *Exchange) newPrivateBody(sender identity, payload []byte) privateBody {
	p := privateBody{privateHeader{Sender: sender, Returning: e.gate.Load().Returning}, payload}
	if advert := e.advert.Load(); advert != nil {
		p.Hosting, p.Advert = true, newAdvertBody(advert)
	}
	return p
}

// recipient is an instance, or a player whose instance is not known, or both.
type recipient struct {
	sender
	machine link.Key
}

// sendPrivate prefers to encrypt to the instance key, which is discarded when the game exits.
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

// decryptPrivate reports false for a message that is for another machine, or has a forged sender.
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

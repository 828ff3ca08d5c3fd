package signalling

import (
	"crypto/cipher"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"runtime"

	"golang.org/x/crypto/argon2"
	"golang.org/x/crypto/chacha20poly1305"

	"altair/net/link"
)

// These must never change: different versions have to find each other, if only to report the mismatch.
const (
	argonSalt   = "altair invite code"
	argonPasses = 2
	argonKiB    = 19 << 10
	topicBytes  = 16
)

// secret holds the values derived from a code. Derivation is deliberately slow: the topic is public, so guessing the code
// from it must be expensive.
type secret struct {
	topic string
	aead  cipher.AEAD
	// requestCode is derived from the key, so it offers no quicker way to find the invite code.
	requestCode InviteCode
}

func deriveSecret(code InviteCode) *secret {
	defer runtime.GC() // a host derives two secrets, and should not hold Argon2's memory for both
	derived := argon2.IDKey([]byte(code.text), []byte(argonSalt),
		argonPasses, argonKiB, 1, topicBytes+chacha20poly1305.KeySize)
	aead, err := chacha20poly1305.NewX(derived[topicBytes:])
	if err != nil {
		panic(err) // only a key of the wrong size is refused
	}
	hashed := sha256.Sum256(derived[topicBytes:])
	topic := "altair/" + hex.EncodeToString(derived[:topicBytes])
	return &secret{topic: topic, aead: aead, requestCode: codeFromBytes(hashed[:codeLength-1])}
}

// MaxSealedSize is the most bytes in a sealed message.
const MaxSealedSize = 8 << 10

const nonceSize = chacha20poly1305.NonceSizeX

type messageKind uint8

const (
	kindSeek      messageKind = iota // asks hosts for their adverts
	kindAdvert                       // the body is an advertBody
	kindChallenge                    // asks the addressee to send again, echoing the sender's nonce

	// These have a private body. Each comment says what its payload is.
	kindSignal    // an offer or an answer
	kindIntroduce // the name of a player who wants to know who the host is
	kindWelcome   // the host's TURN servers, if it shares them
	kindRefusal
	kindWait  // the leader is being asked
	kindGrant // the invite code
	kindCount
)

func (k messageKind) isPrivate() bool { return k >= kindSignal }

// instanceNonce is a random number that identifies one Exchange. Echoing it proves that a message is not a replay.
type instanceNonce uint64

// header starts every message, in big-endian order. The header, the sealing and the first three kinds never change, so that
// any two builds can tell each other their Protocol.
type header struct {
	Protocol    uint16
	Kind        messageKind
	From        instanceKey
	Nonce       instanceNonce
	Serial      uint64        // counts this instance's messages, from 1
	To          instanceKey   // zero for everyone
	EchoedNonce instanceNonce // the addressee's nonce, if known; proves that the message was sent after that instance started
}

func (h *header) sender() sender { return sender{h.From, h.Nonce} }

// message was sealed with the right code, but its signature has not been checked.
type message struct {
	header
	body      []byte
	signed    []byte
	signature []byte
}

// seal returns nonce ‖ encrypted(header ‖ body ‖ signature).
func (s secret) seal(key ed25519.PrivateKey, h header, body []byte) []byte {
	plain := append(encodeBigEndian(h), body...)
	plain = append(plain, ed25519.Sign(key, s.prefixWithTopic(plain))...)
	nonce := make([]byte, nonceSize)
	rand.Read(nonce)
	return s.aead.Seal(nonce, nonce, plain, nil)
}

// open decrypts a message. It leaves the signature to verifySignature, which costs far more and is wasted on a duplicate.
func (s secret) open(sealed []byte) (m message, ok bool) {
	if len(sealed) < nonceSize || len(sealed) > MaxSealedSize {
		return message{}, false
	}
	plain, err := s.aead.Open(nil, sealed[:nonceSize], sealed[nonceSize:], nil)
	end := len(plain) - ed25519.SignatureSize
	if err != nil || end < 0 {
		return message{}, false
	}
	m.signed, m.signature = plain[:end], plain[end:]
	n, err := binary.Decode(m.signed, binary.BigEndian, &m.header)
	if err != nil || m.Kind >= kindCount {
		return message{}, false
	}
	m.body = m.signed[n:]
	return m, true
}

// verifySignature reports whether the message was written by the key that it names.
func (s secret) verifySignature(m message) bool {
	return ed25519.Verify(m.From[:], s.prefixWithTopic(m.signed), m.signature)
}

// prefixWithTopic stops a signature from being reused under another code.
func (s secret) prefixWithTopic(plain []byte) []byte {
	return append([]byte(s.topic), plain...)
}

func encodeBigEndian[T header | advertBody | privateHeader](fields T) []byte {
	encoded, err := binary.Append(nil, binary.BigEndian, fields)
	if err != nil {
		panic(err) // only a type without a fixed size is refused
	}
	return encoded
}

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

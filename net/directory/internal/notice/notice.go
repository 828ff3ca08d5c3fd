// Package notice is the wire format of browsers' queries and hosts' notices. It must never change, so that any two versions
// can list each other.
package notice

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"slices"
	"time"

	"golang.org/x/crypto/cryptobyte"
)

const (
	// MaxEchoes is how many queries one notice answers.
	MaxEchoes = 32
	// maxAge keeps sums of ages far from overflow.
	maxAge = 50 * 365 * 24 * time.Hour
)

// Query is a browser's whole message: a random number for hosts to echo.
type Query [8]byte

func NewQuery() (query Query) {
	rand.Read(query[:])
	return query
}

// ParseQuery reports false for a message of the wrong length.
func ParseQuery(message []byte) (query Query, ok bool) {
	copy(query[:], message)
	return query, len(message) == len(query)
}

// Token is a secret that a host commits to in one notice and reveals in the next. A browser can then pick the real notice
// out of a flood of forgeries with a hash, which is cheaper than a signature check.
type Token [16]byte

func NewToken() (token Token) {
	rand.Read(token[:])
	return token
}

// Hash is the commitment to a Token.
func (t Token) Hash() Token {
	sum := sha256.Sum256(t[:])
	return Token(sum[:len(t)])
}

// Notice is a host's message.
type Notice struct {
	Key           [ed25519.PublicKeySize]byte // generated for each listing; not a player's key
	Age           time.Duration               // the key's age by the host's clock; it increases with each notice
	Token         Token
	NextTokenHash Token // commits to the next notice's Token
	Echoes        []Query
	Body          []byte // empty once the lobby has closed
}

// Sign fills in the Key and encodes the notice. The signature is valid only on that topic.
func (n Notice) Sign(key ed25519.PrivateKey, topic string) []byte {
	var b cryptobyte.Builder
	b.AddBytes(key.Public().(ed25519.PublicKey))
	b.AddUint64(uint64(n.Age))
	b.AddBytes(n.Token[:])
	b.AddBytes(n.NextTokenHash[:])
	b.AddUint8(uint8(len(n.Echoes)))
	for _, echo := range n.Echoes {
		b.AddBytes(echo[:])
	}
	b.AddBytes(n.Body)
	signed := b.BytesOrPanic() // only a length prefix can fail, and there is none
	return append(signed, ed25519.Sign(key, prefixWithTopic(topic, signed))...)
}

// Parse does not check the signature: VerifySignature costs hundreds of times more.
func Parse(message []byte) (n Notice, ok bool) {
	s := cryptobyte.String(message[:max(len(message)-ed25519.SignatureSize, 0)])
	var age uint64
	var echoes uint8
	if !s.CopyBytes(n.Key[:]) || !s.ReadUint64(&age) || age > uint64(maxAge) ||
		!s.CopyBytes(n.Token[:]) || !s.CopyBytes(n.NextTokenHash[:]) || !s.ReadUint8(&echoes) || echoes > MaxEchoes {
		return Notice{}, false
	}
	n.Age, n.Echoes = time.Duration(age), make([]Query, echoes)
	for i := range n.Echoes {
		if !s.CopyBytes(n.Echoes[i][:]) {
			return Notice{}, false
		}
	}
	n.Body = s
	return n, true
}

// VerifySignature reports whether a message that parses was signed, for this topic, by the key that it names.
func VerifySignature(message []byte, topic string) bool {
	end := len(message) - ed25519.SignatureSize
	return ed25519.Verify(message[:ed25519.PublicKeySize], prefixWithTopic(topic, message[:end]), message[end:])
}

func prefixWithTopic(topic string, signed []byte) []byte {
	return slices.Concat([]byte(topic), []byte{0}, signed)
}

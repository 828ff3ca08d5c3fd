// Package topics names the topics on which hosts and browsers talk, and encrypts messages between friends. None of it may
// ever change.
package topics

import (
	"crypto/cipher"
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"golang.org/x/crypto/chacha20poly1305"

	"altair/net/internal/x25519"
)

const (
	hkdfSalt   = "altair friends"
	topicBytes = 16
	nonceSize  = chacha20poly1305.NonceSizeX
)

// Channel has separate topics for queries and notices, so that hosts don't receive each other's notices.
type Channel struct {
	Queries, Notices string
	aead             cipher.AEAD // nil on an unencrypted channel
}

// Public is the unencrypted channel on the brokers.
func Public() Channel { return newChannel("lobbies", nil) }

// LAN is the unencrypted channel on the local network.
func LAN() Channel { return newChannel("lan", nil) }

// ToFriend is the channel on which a friend sees this player's lobby.
func ToFriend(identity ed25519.PrivateKey, friend ed25519.PublicKey) (Channel, error) {
	return deriveFriendChannel(identity, friend, string(identity.Public().(ed25519.PublicKey))+string(friend))
}

// FromFriend is the channel on which this player sees a friend's lobby.
func FromFriend(identity ed25519.PrivateKey, friend ed25519.PublicKey) (Channel, error) {
	return deriveFriendChannel(identity, friend, string(friend)+string(identity.Public().(ed25519.PublicKey)))
}

// deriveFriendChannel gives each direction its own topics and key, to prevent reflection attacks.
func deriveFriendChannel(identity ed25519.PrivateKey, friend ed25519.PublicKey, hostThenViewer string) (Channel, error) {
	shared, err := sharedSecret(identity, friend)
	if err != nil {
		return Channel{}, fmt.Errorf("invalid player key: %w", err)
	}
	derived, err := hkdf.Key(sha256.New, shared, []byte(hkdfSalt), hostThenViewer, topicBytes+chacha20poly1305.KeySize)
	if err != nil {
		return Channel{}, err
	}
	aead, err := chacha20poly1305.NewX(derived[topicBytes:])
	return newChannel(hex.EncodeToString(derived[:topicBytes]), aead), err
}

// sharedSecret is X25519 on the Montgomery forms of two Ed25519 keys.
func sharedSecret(identity ed25519.PrivateKey, friend ed25519.PublicKey) ([]byte, error) {
	public, err := x25519.PublicFromEd25519(friend)
	if err != nil {
		return nil, err
	}
	return x25519.PrivateFromEd25519(identity).ECDH(public) // refuses a point of low order
}

func newChannel(name string, aead cipher.AEAD) Channel {
	return Channel{Queries: "altair/" + name + "/asks", Notices: "altair/" + name + "/notices", aead: aead}
}

// Seal encrypts a message for one of the channel's topics, if the channel is private.
func (c Channel) Seal(topic string, message []byte) []byte {
	if c.aead == nil {
		return message
	}
	nonce := make([]byte, nonceSize)
	rand.Read(nonce)
	return c.aead.Seal(nonce, nonce, message, []byte(topic))
}

// Open returns nil for a message that was not sealed for this topic.
func (c Channel) Open(topic string, sealed []byte) []byte {
	if c.aead == nil {
		return sealed
	}
	if len(sealed) < nonceSize {
		return nil
	}
	message, _ := c.aead.Open(nil, sealed[:nonceSize], sealed[nonceSize:], []byte(topic)) // nil on failure
	return message
}

// Package x25519 converts Ed25519 keys for key agreement, so that one key pair can both sign and
// be encrypted to.
package x25519

import (
	"crypto/ecdh"
	"crypto/ed25519"
	"crypto/sha512"

	"filippo.io/edwards25519"
)

// PublicFromEd25519 fails for bytes that are not a point on the curve.
func PublicFromEd25519(key ed25519.PublicKey) (*ecdh.PublicKey, error) {
	point, err := new(edwards25519.Point).SetBytes(key)
	if err != nil {
		return nil, err
	}
	return ecdh.X25519().NewPublicKey(point.BytesMontgomery())
}

// PrivateFromEd25519 is the counterpart of PublicFromEd25519.
func PrivateFromEd25519(key ed25519.PrivateKey) *ecdh.PrivateKey {
	expanded := sha512.Sum512(key.Seed()) // its first half is the Ed25519 scalar
	private, err := ecdh.X25519().NewPrivateKey(expanded[:32])
	if err != nil {
		panic(err) // only a key of the wrong size is refused
	}
	return private
}

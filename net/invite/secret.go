package invite

import (
	"crypto/cipher"
	"crypto/sha256"
	"encoding/hex"
	"runtime"

	"golang.org/x/crypto/argon2"
	"golang.org/x/crypto/chacha20poly1305"
)

// These never change: builds of different ages must still meet, if only to say that they differ.
const (
	argonSalt   = "altair invite code"
	argonPasses = 2
	argonKiB    = 19 << 10
	topicBytes  = 16
)

// secret is what a code stretches into. Stretching is slow on purpose: the topic is public, and
// each guess at the code behind it costs as much again.
type secret struct {
	topic string
	aead  cipher.AEAD
	// requestCode comes from the key, so that finding the invite code from it is no quicker.
	requestCode Code
}

func deriveSecret(code Code) *secret {
	defer runtime.GC() // a host stretches two codes, and should not hold the memory of both
	derived := argon2.IDKey([]byte(code.text), []byte(argonSalt),
		argonPasses, argonKiB, 1, topicBytes+chacha20poly1305.KeySize)
	aead, err := chacha20poly1305.NewX(derived[topicBytes:])
	if err != nil {
		panic(err) // only a key of the wrong size is refused
	}
	hashed := sha256.Sum256(derived[topicBytes:])
	return &secret{topic: "altair/" + hex.EncodeToString(derived[:topicBytes]), aead: aead, requestCode: codeFromBytes(hashed[:codeLength-1])}
}

package topics

import (
	"bytes"
	"crypto/ed25519"
	"testing"
)

func playerKeys(seed byte) (ed25519.PrivateKey, ed25519.PublicKey) {
	key := ed25519.NewKeyFromSeed(bytes.Repeat([]byte{seed}, ed25519.SeedSize))
	return key, key.Public().(ed25519.PublicKey)
}

func TestOnlyTheFriendCanOpenAChannel(t *testing.T) {
	ann, annKey := playerKeys(1)
	bo, boKey := playerKeys(2)
	cy, _ := playerKeys(3)
	shown, _ := ToFriend(ann, boKey)
	watched, _ := FromFriend(bo, annKey)
	reverse, _ := ToFriend(bo, annKey)
	stranger, _ := FromFriend(cy, annKey)

	const pinned = "altair/4ddc60e5a7651a49cafe10b85c3f783d/notices" // other releases must derive the same
	if shown.Notices != pinned || watched.Notices != pinned {
		t.Errorf("the topics are %s and %s", shown.Notices, watched.Notices)
	}
	sealed := shown.Seal(shown.Notices, []byte("lobby"))
	if got := watched.Open(shown.Notices, sealed); string(got) != "lobby" {
		t.Errorf("the friend read %q", got)
	}
	if reverse.Open(shown.Notices, sealed) != nil || stranger.Open(shown.Notices, sealed) != nil ||
		watched.Open(shown.Queries, sealed) != nil {
		t.Error("it opened where it should not")
	}
}

func TestLowOrderAndInvalidKeysAreRefused(t *testing.T) {
	ann, _ := playerKeys(1)
	for _, first := range []byte{0, 1, 2} { // of order four, the identity, and off the curve
		key := make([]byte, ed25519.PublicKeySize)
		key[0] = first
		if _, err := ToFriend(ann, key); err == nil {
			t.Errorf("%x was accepted", key)
		}
	}
}

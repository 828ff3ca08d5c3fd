package signalling

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"testing"

	"altair/net/link"
)

var (
	testCode   = InviteCode{"A1TA1R202" + checkCharacter("A1TA1R202")}
	testSecret = deriveSecret(testCode)
)

func playerKeys(name byte) (ed25519.PrivateKey, link.Key) {
	private := ed25519.NewKeyFromSeed(bytes.Repeat([]byte{name}, ed25519.SeedSize))
	return private, link.Key(private.Public().(ed25519.PublicKey))
}

// If this fails, fix the code and not the test: other versions could no longer report a version mismatch.
func TestEveryVersionReadsTheSameFirstMessage(t *testing.T) {
	const (
		code   = "A1TA1-R202F"
		topic  = "altair/9073ecf493b9dfc3322c2ab768a43bc7"
		advert = "3fb9025d035141e1e77da9a671b58899b67221ef1237a85b1cff40c019333f015d56655960ec65cb" +
			"ae75e8b1ec2a6178172835e8f6162346f3f8c859df010b074a3c6787a7ebc9b10bf685b4d2d5dcf2" +
			"19428f7b4abd67c29d017ca2747a15bc19472d8a98a7a20f8df35227bf72bd68631f96386b042fe0" +
			"3f6cc40efb092ff3d8cdff529f4a89cc6b60dc50a05feb3969888443ebb4c307e7fcfbaaf8782f5b" +
			"ef48fb0bd0d436a840d7990e7157411d982392c8a6e588559a9494e9fb382627b8a9367a6f57"
	)
	if testCode.String() != code || testSecret.topic != topic {
		t.Errorf("%v derives %s", testCode, testSecret.topic)
	}
	sealed, _ := hex.DecodeString(advert)
	m, ok := testSecret.open(sealed)
	_, host := playerKeys('h')
	_, guest := playerKeys('g')
	want := header{Protocol: 9999, Kind: kindAdvert, From: instanceKey(host), Nonce: 2, Serial: 3, To: instanceKey(guest), EchoedNonce: 4}
	if !ok || !testSecret.verifySignature(m) || m.header != want {
		t.Fatalf("got %+v, %v", m.header, ok)
	}
	var got link.Event
	e := Exchange{options: Options{Handlers: Handlers{OnEvent: func(event link.Event) { got = event }}}}
	if e.handleAdvert(&m); got.Kind != link.HostFound || got.Advert != (link.Advert{Protocol: 9999}) {
		t.Errorf("got %+v", got)
	}
	if kindSeek != 0 || kindChallenge != 2 {
		t.Error("a kind was renumbered")
	}
}

func TestAnyChangedByteInvalidatesAMessage(t *testing.T) {
	private, key := playerKeys('h')
	sealed := testSecret.seal(private, header{From: instanceKey(key)}, []byte("192.168.1.11"))
	for i := range sealed {
		changed := bytes.Clone(sealed)
		changed[i] ^= 1
		if _, ok := testSecret.open(changed); ok {
			t.Fatalf("byte %d is not protected", i)
		}
	}
}

func FuzzOpen(f *testing.F) {
	private, key := playerKeys('h')
	f.Add(testSecret.seal(private, header{From: instanceKey(key)}, nil))
	f.Fuzz(func(_ *testing.T, sealed []byte) { testSecret.open(sealed) })
}

// FuzzPlaintext acts as an attacker who has the code.
func FuzzPlaintext(f *testing.F) {
	h := header{Protocol: link.Protocol, Kind: kindAdvert, Serial: 1}
	f.Add(append(append(encodeBigEndian(h), encodeBigEndian(advertBody{})...), make([]byte, ed25519.SignatureSize)...))
	l := newReplayGuard(1)
	f.Fuzz(func(t *testing.T, plain []byte) {
		nonce := make([]byte, nonceSize)
		m, ok := testSecret.open(testSecret.aead.Seal(nonce, nonce, plain, nil))
		if !ok {
			return
		}
		decodeAdvertBody(m.body)
		if l.recordMessage(m.header); !l.alreadySeen(m.header) || len(l.senders) > maxSenders {
			t.Fatalf("the replay guard lost %+v, and holds %d", m.header, len(l.senders))
		}
	})
}

func BenchmarkStretch(b *testing.B) {
	for b.Loop() {
		deriveSecret(testCode)
	}
}

package rtc

import (
	"bytes"
	"compress/flate"
	"encoding/hex"
	"io"
	"slices"
	"testing"

	"golang.org/x/crypto/argon2"
	"golang.org/x/crypto/chacha20poly1305"

	"altair/net/internal/fakenet"
	"altair/net/link"
	"altair/net/serverlist"
)

// The recording is decrypted by following docs/dev/connecting.md, without using the game's own code.
func TestARecordingAndTheCodeRevealNoAddressKeyOrLogin(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		recorder := fakenet.NewBroker(tn.Context(), tn.streams.Listen("broker:1883"))
		tn.services = serverlist.Services{Brokers: []string{"tcp://broker:1883"}, TURN: []string{hostsTURN}}
		host := tn.openHost()
		tn.services.TURN = nil
		one, two := tn.join("one", host), tn.join("two", host)
		one.Dial(two.key)
		expectUp(one, two)
		host.Announce(nil)
		one.Announce(&link.Advert{})
		late := tn.openPeer("late", "")
		late.SeekHosts()
		late.Dial(late.expect(link.HostFound).Peer)
		if expectUp(late, one); len(late.turnShare.adoptedServers()) == 0 {
			tn.Fatal("no login was shared, so there is none to find")
		}

		code := testCode.ToWorld()
		stretched := argon2.IDKey(code[:], []byte("altair invite code"), 2, 19<<10, 1, 48)
		envelope, err := chacha20poly1305.NewX(stretched[16:])
		must(tn, err)
		secrets := [][]byte{[]byte("10.0.0."), []byte("candidate"), []byte("fingerprint"), []byte("ann:secret")}
		for _, p := range []testPeer{host, one, two, late} {
			secrets = append(secrets, p.key[:8], []byte(hex.EncodeToString(p.key[:8])))
		}
		descriptions := 0
		for _, msg := range recorder.Published() {
			plain, err := envelope.Open(nil, msg.Payload[:chacha20poly1305.NonceSizeX], msg.Payload[chacha20poly1305.NonceSizeX:], nil)
			must(tn, err)
			shown := withInflated(plain)
			for _, secret := range secrets {
				if bytes.Contains(shown, secret) {
					tn.Fatalf("a message shows %q", secret)
				}
			}
			if len(plain) > 600 {
				descriptions++
			}
		}
		if descriptions < 8 {
			tn.Errorf("the broker carried %d offers and answers, of four links", descriptions)
		}
	})
}

// withInflated appends whatever can be decompressed from each offset, since compression doesn't hide a description.
func withInflated(message []byte) []byte {
	all := slices.Clone(message)
	for offset := range message {
		inflated, _ := io.ReadAll(flate.NewReader(bytes.NewReader(message[offset:]))) // most offsets fail at once
		all = append(all, inflated...)
	}
	return all
}

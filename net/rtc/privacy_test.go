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
)

// The recording is opened as docs/connecting.md describes, without the game's own code.
func TestARecordingAndTheCodeRevealNoAddressKeyOrLogin(t *testing.T) {
	inTown(t, func(w *town) {
		recorder := fakenet.NewBroker(w.Context(), w.streams.Listen("broker:1883"))
		w.services = Services{Brokers: []string{"tcp://broker:1883"}, TURN: []string{hostsTURN}}
		host := w.host()
		w.services.TURN = nil
		one, two := w.join("one", host), w.join("two", host)
		one.Dial(two.key)
		expectUp(one, two)
		host.Announce(nil)
		one.Announce(&link.Advert{})
		late := w.open("late", "")
		late.Seek()
		late.Dial(late.expect(link.Found).Peer)
		if expectUp(late, one); len(late.loan.servers()) == 0 {
			w.Fatal("no login was lent, so there is none to find")
		}

		code := testCode.World()
		stretched := argon2.IDKey(code[:], []byte("altair invite code"), 2, 19<<10, 1, 48)
		envelope, err := chacha20poly1305.NewX(stretched[16:])
		must(w, err)
		secrets := [][]byte{[]byte("10.0.0."), []byte("candidate"), []byte("fingerprint"), []byte("ann:secret")}
		for _, p := range []player{host, one, two, late} {
			secrets = append(secrets, p.key[:8], []byte(hex.EncodeToString(p.key[:8])))
		}
		descriptions := 0
		for _, m := range recorder.Carried() {
			plain, err := envelope.Open(nil, m.Payload[:chacha20poly1305.NonceSizeX], m.Payload[chacha20poly1305.NonceSizeX:], nil)
			must(w, err)
			shown := withInflated(plain)
			for _, secret := range secrets {
				if bytes.Contains(shown, secret) {
					w.Fatalf("a message shows %q", secret)
				}
			}
			if len(plain) > 600 {
				descriptions++
			}
		}
		if descriptions < 8 {
			w.Errorf("the broker carried %d offers and answers, of four links", descriptions)
		}
	})
}

// withInflated adds whatever inflates from each offset, since deflating a description does not hide it.
func withInflated(message []byte) []byte {
	all := slices.Clone(message)
	for offset := range message {
		inflated, _ := io.ReadAll(flate.NewReader(bytes.NewReader(message[offset:]))) // most offsets fail at once
		all = append(all, inflated...)
	}
	return all
}

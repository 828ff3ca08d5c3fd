package tcpsignal

import (
	"bytes"
	"errors"
	"strings"
	"testing"
)

func TestAnotherProgramIsNotTakenForAGame(t *testing.T) {
	for _, banner := range []string{"SSH-2.0-OpenSSH\r\n", string(encodeFrame([]byte("hello")))} {
		if _, err := readGreeting(strings.NewReader(banner)); !errors.Is(err, errNotAGame) {
			t.Errorf("%q: %v", banner, err)
		}
	}
}

func FuzzFrames(f *testing.F) {
	f.Add(encodeFrame([]byte(magic + "ABCDE-FGHJK")))
	f.Fuzz(func(t *testing.T, stream []byte) {
		_, _ = readGreeting(bytes.NewReader(stream))
		message, err := readFrame(bytes.NewReader(stream), maxGreeting)
		if err == nil && (len(message) > maxGreeting || !bytes.HasPrefix(stream, encodeFrame(message))) {
			t.Fatalf("read %q", message)
		}
	})
}

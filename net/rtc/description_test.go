package rtc

import (
	"context"
	"strings"
	"testing"

	"github.com/pion/transport/v5"
	"github.com/pion/transport/v5/vnet"
)

// FuzzDescription goes on into pion's parsers, on a machine that is plugged into nothing.
func FuzzDescription(f *testing.F) {
	unplugged := machine{ice: func(context.Context) (transport.Net, error) { return vnet.NewNet(&vnet.NetConfig{}) }}
	p, err := newPipe(Config{}, unplugged, routes{})
	must(f, err)
	must(f, p.offer())
	p.close()
	for _, r := range []role{offerer, answerer} {
		f.Add(uint8(r), p.sdp, "candidate:1 1 udp 1 127.0.0.1 9 typ host")
	}

	f.Fuzz(func(t *testing.T, r uint8, sdp, candidate string) {
		theirs, err := decodeDescription(description{Role: role(r), SDP: sdp, Candidates: []string{candidate}}.encode())
		if err != nil {
			return
		}
		p, err := newPipe(Config{}, unplugged, routes{})
		must(t, err)
		defer p.close()
		if theirs.Role == answerer {
			must(t, p.offer())
		}
		_ = p.learn(theirs)
	})
}

func TestADescriptionThatInflatesTooFarIsRefused(t *testing.T) {
	if _, err := decodeDescription(description{SDP: strings.Repeat("a", maxDescription)}.encode()); err == nil {
		t.Error("it was read")
	}
}

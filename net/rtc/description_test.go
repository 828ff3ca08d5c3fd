package rtc

import (
	"context"
	"strings"
	"testing"

	"github.com/pion/transport/v5"
	"github.com/pion/transport/v5/vnet"
)

// FuzzDescription also reaches pion's parsers, on a virtual network with no interfaces.
func FuzzDescription(f *testing.F) {
	unplugged := netStack{newICENet: func(context.Context) (transport.Net, error) { return vnet.NewNet(&vnet.NetConfig{}) }}
	p, err := newPeerConn(Config{}, unplugged, routes{})
	must(f, err)
	must(f, p.createOffer())
	p.close()
	for _, r := range []role{offerer, answerer} {
		f.Add(uint8(r), p.sdp, "candidate:1 1 udp 1 127.0.0.1 9 typ host")
	}

	f.Fuzz(func(t *testing.T, r uint8, sdp, candidate string) {
		remote, err := decodeDescription(description{Role: role(r), SDP: sdp, Candidates: []string{candidate}}.encode())
		if err != nil {
			return
		}
		p, err := newPeerConn(Config{}, unplugged, routes{})
		must(t, err)
		defer p.close()
		if remote.Role == answerer {
			must(t, p.createOffer())
		}
		_ = p.applyRemoteDescription(remote)
	})
}

func TestADescriptionThatInflatesTooFarIsRefused(t *testing.T) {
	if _, err := decodeDescription(description{SDP: strings.Repeat("a", maxDescriptionSize)}.encode()); err == nil {
		t.Error("it was read")
	}
}

package rtc

import (
	"context"
	"encoding/json"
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
		seed, err := json.Marshal(description{Role: r, SDP: p.sdp, Candidates: []string{"candidate:1 1 udp 1 127.0.0.1 9 typ host"}})
		must(f, err)
		f.Add(seed)
	}

	f.Fuzz(func(t *testing.T, body []byte) {
		theirs, err := decodeDescription(body)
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

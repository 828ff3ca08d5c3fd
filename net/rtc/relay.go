package rtc

import (
	"cmp"
	"maps"
	"slices"

	"golang.org/x/time/rate"

	"altair/net/link"
)

// Signalling also travels over the links that are up, so that two guests can link through their host
// with no broker and no LAN. An envelope is the addressee's key and a sealed message.
const (
	keySize            = len(link.Key{})
	relayLinkCount     = 2
	envelopesPerSecond = 40
	envelopeBurst      = 120
)

// relaySignal picks the links heard from last, which are the likeliest to be alive and to include the host.
func (n *Network) relaySignal(to link.Key, sealed []byte) {
	n.mu.Lock()
	links := slices.Collect(maps.Values(n.links))
	n.mu.Unlock()
	slices.SortFunc(links, func(a, b *conn) int { return cmp.Compare(b.lastPacket.Load(), a.lastPacket.Load()) })
	envelope := slices.Concat(to[:], sealed)
	for _, c := range links[:min(relayLinkCount, len(links))] {
		c.pc.send(signalLane, envelope)
	}
}

// envelopeHandler returns the handler for one link's envelopes. They go on only to their addressee, so
// none travels more than one hop further.
func (n *Network) envelopeHandler() func(envelope []byte) {
	limiter := rate.NewLimiter(envelopesPerSecond, envelopeBurst)
	return func(envelope []byte) {
		if len(envelope) < keySize || !limiter.Allow() {
			return
		}
		if to := link.Key(envelope[:keySize]); to == n.key {
			n.exchange.Receive(envelope[keySize:])
		} else if next := n.linkTo(to); next != nil {
			next.pc.send(signalLane, envelope)
		}
	}
}

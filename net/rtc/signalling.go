package rtc

import (
	"cmp"
	"maps"
	"slices"

	"golang.org/x/time/rate"

	"altair/net/internal/async"
	"altair/net/link"
)

// maxQueuedHostReplies can be small because hosts repeat themselves.
const maxQueuedHostReplies = 16

// queueHostReply queues an event from signalling. A refusal from a known machine cancels the dial that it answers, and is
// ignored if there is none.
func (n *Network) queueHostReply(event link.Event) {
	if event.Kind != link.Denied || event.Peer == (link.Key{}) || n.cancelDial(event.Peer) {
		async.SendOrDrop(n.hostReplies, event)
	}
}

func (n *Network) cancelDial(peer link.Key) (dialling bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if dialling = n.pending[peer] != nil && n.pending[peer].role == offerer; dialling {
		n.dropConn(n.pending, peer)
	}
	return dialling
}

func (n *Network) forwardHostReplies() {
	for {
		select {
		case event := <-n.hostReplies:
			select {
			case n.events <- event:
			case <-n.workers.Ctx.Done():
			}
		case <-n.workers.Ctx.Done():
			return
		}
	}
}

// Signalling also travels over open links, so that two guests can connect through their host with no broker and no LAN. An
// envelope is the addressee's key and a sealed message.
const (
	keySize            = len(link.Key{})
	relayLinkCount     = 2
	envelopesPerSecond = 40
	envelopeBurst      = 120
)

// relaySignal sends through the most recently active links, which are the likeliest to be alive and to include the host.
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

// envelopeHandler returns the handler for one link's envelopes. It forwards them only to their addressee, so none travels
// more than one further hop.
func (n *Network) envelopeHandler() func(envelope []byte) {
	limiter := rate.NewLimiter(envelopesPerSecond, envelopeBurst)
	return func(envelope []byte) {
		if len(envelope) < keySize || !limiter.Allow() {
			return
		}
		if to := link.Key(envelope[:keySize]); to == n.key {
			n.Receive(envelope[keySize:])
		} else if next := n.linkTo(to); next != nil {
			next.pc.send(signalLane, envelope)
		}
	}
}

package netsim

import (
	"time"

	"altair/net/link"
)

// seekDuration is how long after SeekHosts a node introduces itself to hosts.
const seekDuration = 2 * time.Second

func (node *Node) SetGate(gate link.Gate) { node.gate = gate }

// receiveAdvert follows real signalling: a node learns a host's key only by being admitted.
func (node *Node) receiveAdvert(host *Node, advert link.Advert) {
	found := link.Event{Kind: link.HostFound, Peer: host.key, Advert: advert}
	seeking := node.net.now < node.seeksUntil && !node.gate.Returning
	switch {
	case node.known[host] || advert.Protocol != link.Protocol:
		node.deliver(found)
	case (seeking || node.gate.AdmitsStrangers()) && node.net.canSignal(node.key, host.key):
		node.net.After(2*node.net.oneWayDelay(), func() {
			if !host.dead && !host.frozen && host.tryAdmit(node) {
				node.deliver(found)
			}
		})
	}
}

// tryAdmit reports whether a caller passes the gate. If so, the two learn each other's keys. If not, a host sends
// Denied.
func (node *Node) tryAdmit(caller *Node) bool {
	reason, refused := node.gate.Refuses(caller.key, caller.gate.Returning)
	switch {
	case !refused:
		node.known[caller], caller.known[node] = true, true
	case node.gate.Hosting && node.advert != nil:
		denied := link.Event{Kind: link.Denied, Refusal: reason, Advert: *node.advert}
		if caller.known[node] || caller.dialing[node.key] != nil {
			denied.Peer = node.key
		}
		denied.Advert.Host = denied.Peer
		delete(caller.dialing, node.key)
		caller.deliver(denied)
	}
	return !refused
}

package rtc

import "altair/net/link"

// maxQueuedHostReplies can be small because hosts repeat themselves.
const maxQueuedHostReplies = 16

// Announce implements link.Network.
func (n *Network) Announce(advert *link.Advert) { n.exchange.Announce(advert) }

// SetGate implements link.Network.
func (n *Network) SetGate(gate link.Gate) { n.exchange.SetGate(gate) }

// SeekHosts implements link.Network.
func (n *Network) SeekHosts() { n.exchange.Seek() }

// queueHostReply takes what a host has said by signalling. A refusal in a machine's name ends the dial
// that it answers, and counts for nothing if there is none.
func (n *Network) queueHostReply(event link.Event) {
	if event.Kind != link.Denied || event.Peer == (link.Key{}) || n.cancelDial(event.Peer) {
		sendOrDrop(n.hostReplies, event)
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
			case <-n.closed.Done():
			}
		case <-n.closed.Done():
			return
		}
	}
}

package rtc

import "altair/net/link"

// maxUnreadAnswers can be small because hosts repeat themselves.
const maxUnreadAnswers = 16

// Announce implements link.Network.
func (n *Network) Announce(advert *link.Advert) { n.exchange.Announce(advert) }

// SetGate implements link.Network.
func (n *Network) SetGate(gate link.Gate) { n.exchange.SetGate(gate) }

// Seek implements link.Network.
func (n *Network) Seek() { n.exchange.Seek() }

// queueAnswer takes what a host has said by signalling. A refusal in a machine's name ends the dial
// that it answers, and counts for nothing if there is none.
func (n *Network) queueAnswer(event link.Event) {
	if event.Kind != link.Denied || event.Peer == (link.Key{}) || n.endDial(event.Peer) {
		sendOrDrop(n.answers, event)
	}
}

func (n *Network) endDial(peer link.Key) (dialling bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if dialling = n.pending[peer] != nil && n.pending[peer].role == offerer; dialling {
		n.drop(n.pending, peer)
	}
	return dialling
}

func (n *Network) reportAnswers() {
	for {
		select {
		case event := <-n.answers:
			select {
			case n.events <- event:
			case <-n.closed.Done():
			}
		case <-n.closed.Done():
			return
		}
	}
}

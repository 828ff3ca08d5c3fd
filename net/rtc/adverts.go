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

// queueAnswer takes what a host has said by signalling. A refusal ends the dial that it answers.
func (n *Network) queueAnswer(event link.Event) {
	if event.Kind == link.Denied {
		n.mu.Lock()
		n.drop(n.pending, event.Peer)
		n.mu.Unlock()
	}
	sendOrDrop(n.answers, event)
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

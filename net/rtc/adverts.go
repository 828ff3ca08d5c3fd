package rtc

import "altair/net/link"

// maxUnreadAdverts can be small because hosts repeat themselves.
const maxUnreadAdverts = 16

// Announce implements link.Network.
func (n *Network) Announce(advert *link.Advert) { n.exchange.Announce(advert) }

// Seek implements link.Network.
func (n *Network) Seek() { n.exchange.Seek() }

func (n *Network) queueFound(advert link.Advert, note []byte) {
	n.borrow(note)
	sendOrDrop(n.found, advert)
}

func (n *Network) reportFound() {
	for {
		select {
		case advert := <-n.found:
			select {
			case n.events <- link.Event{Kind: link.Found, Peer: advert.Host, Advert: advert}:
			case <-n.closed.Done():
			}
		case <-n.closed.Done():
			return
		}
	}
}

package netsim

import (
	"time"

	"altair/net/link"
)

// brokerReconnectTime is about the longest that a real machine takes to find its broker connection dead,
// and to make another.
const brokerReconnectTime = 2 * time.Second

// ChangeAddress kills the node's links without telling either end. It can make new ones once it has
// spent the gap with no network, and has reconnected to the broker.
func (node *Node) ChangeAddress(gap time.Duration) {
	node.offlineUntil = node.net.now + gap + brokerReconnectTime
	for _, own := range node.links {
		own.severed, own.other.severed = true, true
	}
	node.net.After(gap+brokerReconnectTime, func() {
		for _, other := range node.net.nodes {
			node.sendAdvertTo(other)
		}
	})
}

func (n *Net) isOnline(key link.Key) bool {
	node := n.findNode(key)
	return node == nil || n.now >= node.offlineUntil
}

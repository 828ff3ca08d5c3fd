package netsim

import (
	"time"

	"altair/net/link"
)

// brokerReconnectTime is roughly the longest that a real machine takes to detect a dead broker connection and
// reconnect.
const brokerReconnectTime = 2 * time.Second

// ChangeAddress kills the node's links without telling either end. It can make new ones after being offline for gap and
// reconnecting to the broker.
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

// Package rtc is the link.Network of real machines: WebRTC data channels, and an audio track for
// speech and the Fast lane, set up through an invite.Exchange.
//
// Each link, from its first offer to its Down, is one conn with a goroutine of its own. The Network
// only keeps the tables of which conn stands for which peer. A conn's pipe is all that touches pion.
//
// Start with peers.go for the tables, then conn.go and negotiate.go for a link's life. Packets cross
// in lanes.go, and speech in track.go.
package rtc

import (
	"context"
	"crypto/ed25519"
	"sync"
	"sync/atomic"

	"golang.org/x/time/rate"

	"altair/net/invite"
	"altair/net/link"
)

// Network implements link.Network. Its methods are safe from any goroutine.
type Network struct {
	config       Config
	stack        netStack
	key          link.Key
	exchange     *invite.Exchange
	offerLimiter *rate.Limiter
	turnShare    turnShare
	port         *udpPort
	onSpeech     atomic.Pointer[func(link.Key, link.Speech)]

	signalMu sync.Mutex // see signal

	events      chan link.Event
	hostReplies chan link.Event

	closed     context.Context
	markClosed context.CancelFunc
	workers    sync.WaitGroup

	mu      sync.Mutex
	isOpen  bool
	links   map[link.Key]*conn
	pending map[link.Key]*conn // on their way up; may stand beside the link that they will replace
}

var _ link.Network = (*Network)(nil)

// Open starts a Network, without waiting for brokers or the LAN. If there is an Address it calls that
// first, within the context, and may fail with invite.ErrUnreachable or invite.ErrNeedsCode.
func Open(ctx context.Context, c Config) (*Network, error) {
	return openWithStack(ctx, c, systemNetStack())
}

func openWithStack(ctx context.Context, c Config, stack netStack) (*Network, error) {
	if err := c.validate(); err != nil {
		return nil, err
	}
	listener, port, err := listenTCPAndUDP(c, stack)
	if err != nil {
		return nil, err
	}
	n := &Network{
		config: c, stack: stack, port: port, key: link.Key(c.Identity.Public().(ed25519.PublicKey)),
		offerLimiter: rate.NewLimiter(offersPerSecond, maxPending),
		events:       make(chan link.Event), hostReplies: make(chan link.Event, maxQueuedHostReplies),
		links: map[link.Key]*conn{}, pending: map[link.Key]*conn{},
	}
	n.exchange, err = invite.Open(ctx, invite.Options{
		Identity: c.Identity, Code: c.Code, Address: c.Address, Brokers: c.Services.Brokers,
		Name: c.Name, CanAnswerRequests: c.CanAnswerRequests, Friends: c.Friends,
		LAN: stack.lan, Listener: listener, Dial: stack.dial,
		Handlers: invite.Handlers{
			OnEvent: n.queueHostReply, SharedTURN: n.sharedTURN, OnSharedTURN: n.turnShare.recordOffer, LastPacket: n.lastPacketTime,
			OnSignal: n.handleSignal, ResendSignals: n.resendSignals, Relay: n.relaySignal,
		},
	})
	if err != nil {
		port.close()
		return nil, err
	}
	n.closed, n.markClosed = context.WithCancel(context.Background())
	n.workers.Go(n.forwardHostReplies)
	n.mu.Lock()
	defer n.mu.Unlock()
	n.isOpen = true
	return n, nil
}

// Close hangs up on everyone, giving the Sure packets already sent a moment to get out.
func (n *Network) Close() {
	n.mu.Lock()
	n.isOpen = false
	links, pending := n.links, n.pending
	n.links, n.pending = nil, nil
	n.mu.Unlock()

	for _, c := range links {
		c.stop()
	}
	for _, c := range pending {
		c.stop()
	}
	n.markClosed()
	n.exchange.Close()
	n.workers.Wait()
	n.port.close()
}

// Events returns the news for the session. The channel has no buffer, so that links take turns and
// none can speak after its Hangup: wait on it, do not poll it. It is never closed.
func (n *Network) Events() <-chan link.Event { return n.events }

// Key returns this machine's.
func (n *Network) Key() link.Key { return n.key }

// Code returns the invite code, which Open may have learnt.
func (n *Network) Code() invite.Code { return n.exchange.Code() }

// SetCode replaces the invite code, and leaves the links up. It blocks for some 50 ms.
func (n *Network) SetCode(code invite.Code) { n.exchange.SetCode(code) }

// Port returns the TCP signalling port, which answers while this machine announces.
func (n *Network) Port() int { return n.exchange.Port() }

// RequestCode is what strangers are told in place of the invite code. It only lets them ask.
func (n *Network) RequestCode() invite.Code { return n.exchange.RequestCode() }

// PendingRequests returns those who ask to join, oldest first.
func (n *Network) PendingRequests() []invite.JoinRequest { return n.exchange.PendingRequests() }

// AnswerRequest lets in a machine that has asked, or declines it.
func (n *Network) AnswerRequest(machine link.Key, admit bool) {
	n.exchange.AnswerRequest(machine, admit)
}

// BrokerConnected reports whether some broker is connected and subscribed.
func (n *Network) BrokerConnected() bool { return n.exchange.BrokerConnected() }

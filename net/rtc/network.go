// Package rtc is the link.Network of real machines: WebRTC data channels, and an audio track for speech and unreliable
// packets, signalled through a signalling.Exchange.
//
// Each link, from its first offer to its Down event, is one conn with its own goroutine. The Network only keeps tables of
// conns by peer. A conn's peerConn wraps pion.
//
// Start with peers.go for the tables, then conn.go for a link's life. Reliable packets are in peerconn.go, and the rest in
// track.go.
package rtc

import (
	"context"
	"crypto/ed25519"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pion/webrtc/v4"
	"golang.org/x/time/rate"

	"altair/game/world"
	"altair/net/internal/async"
	"altair/net/internal/impair"
	"altair/net/link"
	"altair/net/serverlist"
	"altair/net/signalling"
)

// Network implements link.Network. Its methods are safe from any goroutine.
type Network struct {
	*signalling.Exchange // signalling, the invite code and join requests

	config       Config
	stack        netStack
	key          link.Key
	offerLimiter *rate.Limiter
	turnShare    turnShare
	port         *udpPort
	onSpeech     atomic.Pointer[func(link.Key, link.Speech)]

	signalMu sync.Mutex // see sendSignal

	events      chan link.Event
	hostReplies chan link.Event
	workers     *async.Group

	mu      sync.Mutex
	isOpen  bool
	links   map[link.Key]*conn
	pending map[link.Key]*conn // still connecting; may exist beside the link that they will replace
}

var _ link.Network = (*Network)(nil)

// Open starts a Network, without waiting for brokers or the LAN. If there is an Address it dials that first, within the
// context, and may fail with signalling.ErrUnreachable or signalling.ErrNeedsCode.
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
		links: map[link.Key]*conn{}, pending: map[link.Key]*conn{}, workers: async.NewGroup(),
	}
	n.Exchange, err = signalling.Open(ctx, signalling.Options{
		Identity: c.Identity, Code: c.Code, Address: c.Address, Brokers: c.Services.Brokers,
		Name: c.Name, CanAnswerRequests: c.CanAnswerRequests, Friends: c.Friends,
		LAN: stack.lan, Listener: listener, Dial: stack.dial,
		Handlers: signalling.Handlers{
			OnEvent: n.queueHostReply, SharedTURN: n.sharedTURN, OnSharedTURN: n.turnShare.recordOffer, LastPacket: n.lastPacketTime,
			OnSignal: n.handleSignal, ResendSignals: n.resendSignals, Relay: n.relaySignal,
		},
	})
	if err != nil {
		port.close()
		return nil, err
	}
	n.workers.Go(n.forwardHostReplies)
	n.mu.Lock()
	defer n.mu.Unlock()
	n.isOpen = true
	return n, nil
}

// Close hangs up on everyone, giving the Reliable packets already sent a moment to get out.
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
	n.workers.Cancel()
	n.Exchange.Close()
	n.workers.Wait()
	n.port.close()
}

// Events returns the session's events. The channel is unbuffered, so that links take turns and none reports after its
// Hangup: block on it, do not poll it. It is never closed.
func (n *Network) Events() <-chan link.Event { return n.events }

// Key returns this machine's key.
func (n *Network) Key() link.Key { return n.key }

// Config is a machine's identity and the lobby that it hosts or joins.
type Config struct {
	Identity   ed25519.PrivateKey
	Code       signalling.InviteCode // if zero, it is requested from Address, or generated if there is no Address
	Address    string                // HOST:PORT to join through, or ""
	Port       int                   // the TCP signalling port when hosting; 0 for any that is free
	Services   serverlist.Services
	Impairment Impairment

	// These are as in signalling.Options.
	Name              world.Name
	CanAnswerRequests bool
	Friends           func() []link.Key
}

// Impairment adds delay and loss to this machine's UDP packets, below WebRTC. If both ends of a link have one, the effects add up.
type Impairment struct {
	Lag, Jitter time.Duration // added to the round trip: Lag, plus or minus Jitter
	LossPercent float64       // in each direction
}

func (c Config) validate() error {
	if len(c.Identity) != ed25519.PrivateKeySize {
		return errors.New("the identity is not an Ed25519 private key")
	}
	if i := c.Impairment; i.Lag < 0 || i.Jitter < 0 || i.LossPercent < 0 || i.LossPercent > 100 {
		return errors.New("lag and jitter cannot be negative, and loss is from 0 to 100 percent")
	}
	return c.Services.Validate()
}

func (i Impairment) oneWayPath() impair.Path {
	return impair.Path{Delay: i.Lag / 2, Jitter: i.Jitter / 2, Loss: i.LossPercent / 100}
}

func iceServers(s serverlist.Services) (servers []webrtc.ICEServer) {
	for _, url := range s.STUN {
		servers = append(servers, webrtc.ICEServer{URLs: []string{url}})
	}
	for _, url := range s.TURN {
		server, user, password := serverlist.SplitTURN(url)
		servers = append(servers, webrtc.ICEServer{URLs: []string{server}, Username: user, Credential: password})
	}
	return servers
}

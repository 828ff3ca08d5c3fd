// Package dnssd finds the signalling ports of a topic's hosts on the local network, by DNS-SD.
package dnssd

import (
	"context"
	"crypto/rand"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/pion/mdns/v2"
	"golang.org/x/net/ipv4"

	"altair/net/internal/localnet"
	"altair/net/internal/pionlog"
)

const (
	service  = "_altair._tcp"
	topicKey = "topic"

	// A responder caches all that it hears. Replacing it now and then empties the cache.
	responderLifetime = 10 * time.Second
)

// Beacon looks for hosts, and may advertise this machine as one. It is for one goroutine only.
type Beacon struct {
	self    mdns.ServiceInstance
	topic   func() string
	onFound func(address string)

	responder    *mdns.Conn // nil while paused
	openedAt     time.Time
	addresses    string // this machine's, at the last Refresh
	advertising  bool
	cancelBrowse context.CancelFunc
}

// New returns a paused Beacon. The topic may be slow to derive, so it is not asked for until Refresh.
// The found function is called from other goroutines, with every host after every Refresh.
func New(topic func() string, port int, found func(address string)) *Beacon {
	return &Beacon{self: mdns.ServiceInstance{Service: service, Port: uint16(port)}, topic: topic, onFound: found, cancelBrowse: func() {}}
}

// Refresh asks who hosts the topic, and sets whether this machine answers when others ask.
func (b *Beacon) Refresh(ctx context.Context, advertise bool) {
	if addresses := localnet.Addresses(); addresses != b.addresses {
		// A responder lists the interfaces only once, and others have cached the old address under the old name.
		b.Pause()
		b.addresses, b.self.Instance = addresses, "altair-"+rand.Text()
	}
	if advertise != b.advertising || time.Since(b.openedAt) > responderLifetime {
		b.Pause()
	}
	b.advertising = advertise
	if err := b.restartBrowse(ctx); err != nil {
		slog.Debug("no LAN discovery", "error", err)
	}
}

// Pause closes the Beacon's sockets until the next Refresh.
func (b *Beacon) Pause() {
	b.cancelBrowse()
	if b.responder != nil {
		b.responder.Close()
		b.responder = nil
	}
}

// restartBrowse starts a new browse, because each reports a host only once.
func (b *Beacon) restartBrowse(ctx context.Context) error {
	if b.responder == nil {
		if err := b.openResponder(); err != nil {
			return err
		}
	}
	b.cancelBrowse()
	ctx, b.cancelBrowse = context.WithCancel(ctx)
	return b.responder.Browse(ctx, service)
}

func (b *Beacon) openResponder() error {
	socket, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.MustParseAddrPort(mdns.DefaultAddressIPv4)))
	if err != nil {
		return err
	}
	options := []mdns.ServerOption{
		mdns.WithLocalNames(b.self.Instance + ".local"),
		mdns.WithIncludeLoopback(true), // for two copies of the game on a machine with no network
		mdns.WithQueryInterval(responderLifetime),
		mdns.WithCacheRefresh(false),
		mdns.WithLoggerFactory(pionlog.Factory{}),
	}
	if b.advertising {
		b.self.Text = []mdns.TXTEntry{mdns.NewTXTString(topicKey, b.topic())}
		options = append(options, mdns.WithService(b.self))
	}
	if b.responder, err = mdns.NewServer(ipv4.NewPacketConn(socket), nil, options...); err != nil {
		socket.Close()
		return err
	}
	b.openedAt = time.Now()
	self := b.self.Instance // copied, since a later Refresh may change it
	b.responder.OnServiceDiscovered(func(event mdns.ServiceEvent) { b.handleDiscovered(event, self) })
	return nil
}

func (b *Beacon) handleDiscovered(event mdns.ServiceEvent, self string) {
	sameTopic := slices.ContainsFunc(event.Instance.Text, func(entry mdns.TXTEntry) bool {
		return entry.Key == topicKey && string(entry.Value) == b.topic()
	})
	if sameTopic && event.Instance.Instance != self {
		b.onFound(netip.AddrPortFrom(event.Addr, event.Instance.Port).String())
	}
}

package signalling

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"altair/net/internal/async"
	"altair/net/internal/broker"
	"altair/net/internal/dnssd"
	"altair/net/internal/tcpsignal"
)

// room holds everything that depends on the code, so that a new code replaces it in one step.
type room struct {
	code InviteCode
	*secret
	requestSecret func() *secret // derived on first use
	requests      requestQueue
	brokers       []*broker.Client
	wake          chan struct{} // wakes runDiscovery

	ctx    context.Context
	cancel context.CancelFunc
}

func (e *Exchange) newRoom(code InviteCode) *room {
	r := &room{code: code, secret: deriveSecret(code), wake: make(chan struct{}, 1)}
	r.requestSecret = sync.OnceValue(func() *secret { return deriveSecret(r.requestCode) })
	r.ctx, r.cancel = context.WithCancel(e.workers.Ctx)
	routes := map[string]func([]byte){r.topic: func(sealed []byte) { e.Receive(sealed) }}
	for _, url := range e.options.Brokers {
		r.brokers = append(r.brokers, broker.New(broker.Config{
			URL: url, Routes: routes, Ready: e.resendMissed, Dial: e.options.Dial, MaxMessage: MaxSealedSize,
		}))
	}
	return r
}

func (e *Exchange) startRoom(r *room) {
	for _, b := range r.brokers {
		e.workers.Go(func() { b.Run(r.ctx) })
	}
	e.workers.Go(func() { e.runDiscovery(r) })
}

func (e *Exchange) currentSecret() *secret { return e.room.Load().secret }

// Code returns the current invite code.
func (e *Exchange) Code() InviteCode { return e.room.Load().code }

// SetCode switches to another code, after which the old one no longer finds this machine. It blocks for about 50 ms to
// derive the key, and ignores the zero Code.
func (e *Exchange) SetCode(code InviteCode) {
	e.roomMu.Lock()
	defer e.roomMu.Unlock()
	if code == (InviteCode{}) || code == e.Code() || e.workers.Ctx.Err() != nil {
		return
	}
	next := e.newRoom(code)
	e.room.Swap(next).cancel()
	e.startRoom(next)
}

// BrokerConnected reports whether some broker is connected and subscribed.
func (e *Exchange) BrokerConnected() bool {
	return slices.ContainsFunc(e.room.Load().brokers, (*broker.Client).IsSubscribed)
}

// resolveCode fetches or generates the code if it is missing. It returns the connection to Address, if there is one.
func (o *Options) resolveCode(ctx context.Context) (net.Conn, error) {
	if o.Address == "" {
		if o.Code == (InviteCode{}) {
			o.Code = NewInviteCode()
		}
		return nil, nil
	}
	conn, greeting, err := tcpsignal.Dial(ctx, o.Dial, o.Address)
	if err != nil {
		return nil, fmt.Errorf("%w at %s: %w", ErrUnreachable, o.Address, err)
	}
	if o.Code == (InviteCode{}) {
		if o.Code, err = ParseInviteCode(greeting); err != nil {
			conn.Close()
			return nil, fmt.Errorf("%s: %w", o.Address, ErrNeedsCode)
		}
	}
	return conn, nil
}

// startTransports creates all the transports before it starts any, because a message received on one is answered on all.
func (e *Exchange) startTransports(hostConn net.Conn) {
	e.tcpConns = tcpsignal.NewPool(e.workers.Ctx, tcpsignal.Config{
		Dial: e.options.Dial, MaxMessage: MaxSealedSize,
		Greeting: e.tcpGreeting, Ready: e.resendMissed, Receive: e.receiveFromTCP,
	})
	r := e.newRoom(e.options.Code)
	e.room.Store(r)

	if hostConn != nil {
		e.hostAddr, _ = netip.ParseAddrPort(hostConn.RemoteAddr().String()) // an in-memory connection has none
		e.tcpConns.Adopt(e.options.Address, hostConn)
	}
	e.workers.Go(func() { e.tcpConns.Serve(e.options.Listener) })
	e.startRoom(r)
}

// tcpGreeting returns what a caller at the signalling port is told, and whether to accept it.
func (e *Exchange) tcpGreeting() (string, bool) {
	switch {
	case !e.acceptsJoinRequests():
		return "", e.IsHosting()
	case e.gate.Load().IsPublic():
		return e.Code().String(), true
	}
	return e.RequestCode().String(), true
}

// HostAddr returns what the Address resolved to, or zero if there is none.
func (e *Exchange) HostAddr() netip.AddrPort { return e.hostAddr }

// Port returns the TCP signalling port, which answers while this machine hosts.
func (e *Exchange) Port() int { return e.options.Listener.Addr().(*net.TCPAddr).Port }

const (
	advertInterval = 2 * time.Second
	seekInterval   = 400 * time.Millisecond
	recentWindow   = 2 * time.Second
)

// atomicTime is when something last happened, if ever.
type atomicTime struct{ atomic.Pointer[time.Time] }

func (t *atomicTime) isRecent() bool {
	at := t.Load()
	return at != nil && time.Since(*at) < recentWindow
}

// runDiscovery does the periodic work. A host advertises, looks for rival hosts, and shows its request code on the LAN. A
// machine that is seeking or dialling looks for hosts, more often. A connected guest sends nothing on the LAN.
func (e *Exchange) runDiscovery(r *room) {
	beacon := dnssd.New(func() string { return r.topic }, e.Port(), e.tcpConns.Connect)
	defer beacon.Pause()
	requestBeacon := dnssd.New(func() string { return r.requestSecret().topic }, e.Port(), func(string) {})
	defer requestBeacon.Pause()
	var advertised time.Time
	for {
		hosting, looking := e.IsHosting(), e.lastSeek.isRecent() || e.lastSignal.isRecent()
		if !hosting {
			advertised = time.Time{}
		} else if time.Since(advertised) >= advertInterval {
			advertised = time.Now()
			e.sendAdvert(broadcast)
		}
		if looking && e.options.Address != "" {
			e.tcpConns.Connect(e.options.Address)
		}
		if e.options.LAN && (hosting || looking) {
			beacon.Refresh(r.ctx, hosting)
		} else {
			beacon.Pause()
		}
		if e.options.LAN && e.acceptsJoinRequests() {
			requestBeacon.Refresh(r.ctx, true)
		} else {
			requestBeacon.Pause()
		}

		var next <-chan time.Time
		switch {
		case looking:
			next = time.After(seekInterval)
		case hosting:
			next = time.After(advertInterval - time.Since(advertised))
		}
		select {
		case <-next:
		case <-r.wake:
		case <-r.ctx.Done():
			return
		}
	}
}

func (e *Exchange) wakeDiscovery() { async.Notify(e.room.Load().wake) }

package directory

import (
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"altair/game/world"
	"altair/net/directory/internal/transport"
	"altair/net/internal/fakenet"
	"altair/net/link"
	"altair/net/signalling"
)

// testNet is two brokers and any number of LANs, in memory and on the test's own clock.
type testNet struct {
	t       *testing.T
	streams fakenet.Streams
	brokers []*fakenet.Broker
	ports   atomic.Int32
	shown   sync.Map // maps each advertised port to its LAN
}

var (
	brokerURLs  = []string{"tcp://one:1", "tcp://two:1"}
	requestCode = signalling.NewInviteCode()
)

func withTestNet(t *testing.T, test func(*testNet)) {
	synctest.Test(t, func(t *testing.T) {
		tn := &testNet{t: t}
		for _, address := range []string{"one:1", "two:1"} {
			tn.brokers = append(tn.brokers, fakenet.NewBroker(t.Context(), tn.streams.Listen(address)))
		}
		test(tn)
	})
}

func advanceClock(span time.Duration) {
	<-time.After(span)
	synctest.Wait()
}

func identity(name string) ed25519.PrivateKey {
	seed := sha256.Sum256([]byte(name))
	return ed25519.NewKeyFromSeed(seed[:])
}

func keyOf(name string) world.Key { return world.Key(identity(name).Public().(ed25519.PublicKey)) }

func sampleLobby(host string) Lobby {
	return Lobby{
		Code: signalling.NewInviteCode(), Protocol: link.Protocol, Host: host, Mode: "Survival", Tier: "Dusk",
		Players: 1, Seats: 4, TakesNewcomers: true,
	}
}

// testPeer is a machine on the testNet.
type testPeer struct {
	*testNet
	name, lan string
	lag       time.Duration // the delay on each write
	unplugged atomic.Bool

	mu         sync.Mutex
	friends    []world.Key
	lobby      Lobby
	visibility world.Visibility
	unattended bool
}

// newPeer makes a machine on its own LAN, which is named after it.
func (tn *testNet) newPeer(name string, friends ...string) *testPeer {
	p := &testPeer{testNet: tn, name: name, lan: name, lobby: sampleLobby(name)}
	p.setFriends(friends...)
	return p
}

func (p *testPeer) onLAN(lan string) *testPeer {
	p.lan = lan
	return p
}

func (p *testPeer) withLock(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
}

func (p *testPeer) setFriends(names ...string) {
	var keys []world.Key
	for _, name := range names {
		keys = append(keys, keyOf(name))
	}
	p.withLock(func() { p.friends = keys })
}

func (p *testPeer) config() Config {
	return Config{Identity: identity(p.name), Brokers: brokerURLs, LAN: true, Friends: func() (keys []world.Key) {
		p.withLock(func() { keys = p.friends })
		return keys
	}}
}

func (p *testPeer) host(visibility world.Visibility) *Lister {
	p.visibility = visibility
	lister := startLister(p.config(), func() (hosted HostedLobby) {
		p.withLock(func() { hosted = HostedLobby{p.lobby, p.visibility, requestCode, !p.unattended} })
		return hosted
	}, p.netStack())
	p.t.Cleanup(lister.Close)
	return lister
}

func (p *testPeer) browse() *Browser {
	browser := openBrowser(p.config(), p.netStack())
	p.t.Cleanup(browser.Close)
	return browser
}

func (p *testPeer) netStack() transport.NetStack {
	return transport.NetStack{
		Dial: func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := p.streams.Dial(ctx, network, address)
			return laggyConn{conn, p}, err
		},
		Listen: func() (net.Listener, error) {
			port := int(p.ports.Add(1))
			return fakeListener{p.streams.Listen(fmt.Sprint("lan:", port)), p, port}, nil
		},
		NewBeacon: func(port int, found func(string)) transport.Beacon { return fakeBeacon{p, port, found} },
	}
}

type laggyConn struct {
	net.Conn
	owner *testPeer
}

func (c laggyConn) Write(data []byte) (int, error) {
	if <-time.After(c.owner.lag); c.owner.unplugged.Load() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}

type fakeListener struct {
	net.Listener
	owner *testPeer
	port  int
}

func (s fakeListener) Addr() net.Addr { return &net.TCPAddr{Port: s.port} }

func (s fakeListener) Accept() (net.Conn, error) {
	conn, err := s.Listener.Accept()
	return laggyConn{conn, s.owner}, err
}

type fakeBeacon struct {
	owner *testPeer
	port  int
	found func(string)
}

func (b fakeBeacon) Pause() { b.owner.shown.Delete(b.port) }

func (b fakeBeacon) Refresh(_ context.Context, shown bool) {
	if shown {
		b.owner.shown.Store(b.port, b.owner.lan)
	}
	for port, lan := range b.owner.shown.Range {
		if lan == b.owner.lan {
			b.found(fmt.Sprint("lan:", port))
		}
	}
}

// sourcesOf is where a browser has found a host's lobby, and zero if nowhere.
func sourcesOf(b *Browser, host string) (found Source) {
	for _, game := range b.Games() {
		if game.Host == host {
			found |= game.Found
		}
	}
	return found
}

func (tn *testNet) expectListed(b *Browser, host string, want Source) {
	tn.t.Helper()
	if got := sourcesOf(b, host); got != want {
		tn.t.Errorf("%s's lobby is found at %03b, want %03b", host, got, want)
	}
}

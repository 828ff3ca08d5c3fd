package rtc

import (
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"net"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pion/transport/v5"
	"github.com/pion/transport/v5/vnet"

	"altair/game/world"
	"altair/net/internal/fakenet"
	"altair/net/internal/pionlog"
	"altair/net/link"
	"altair/net/serverlist"
	"altair/net/signalling"
)

var testCode = signalling.NewInviteCode()

// openGate admits anyone. The tests of admission are in package signalling.
var openGate = link.Gate{Hosting: true, Visibility: world.FriendsOnly}

// testNet runs real WebRTC over a network in memory, inside a synctest bubble. Its clock is the
// bubble's, so waits are free and exact, and a goroutine left behind fails the test.
type testNet struct {
	*testing.T
	streams        fakenet.Streams
	router         *vnet.Router
	impairment     Impairment
	services       serverlist.Services
	machines       int
	blackout       atomic.Bool  // all UDP is lost
	addressChanges atomic.Int64 // changes of address that every machine sees
	bytes          atomic.Int64 // of UDP, with IPv4 headers
}

func withTestNet(t *testing.T, test func(*testNet)) {
	synctest.Test(t, func(t *testing.T) {
		tn := &testNet{T: t, impairment: Impairment{Lag: 40 * time.Millisecond}}
		var err error
		tn.router, err = vnet.NewRouter(&vnet.RouterConfig{CIDR: "10.0.0.0/24", LoggerFactory: pionlog.Factory{}})
		must(t, err)
		tn.router.AddChunkFilter(func(c vnet.Chunk) bool {
			tn.bytes.Add(int64(len(c.UserData()) + 28))
			return !tn.blackout.Load()
		})
		must(t, tn.router.Start())
		t.Cleanup(func() { must(t, tn.router.Stop()) })
		test(tn)
	})
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func testIdentity(name string) ed25519.PrivateKey {
	seed := sha256.Sum256([]byte(name))
	return ed25519.NewKeyFromSeed(seed[:])
}

// testPeer is a Network whose events the test reads directly.
type testPeer struct {
	*Network
	t *testing.T
}

// openPeer starts a machine whose signalling port is NAME:1.
func (tn *testNet) openPeer(name, address string) testPeer {
	tn.machines++
	sockets, err := vnet.NewNet(&vnet.NetConfig{StaticIPs: []string{fmt.Sprint("10.0.0.", tn.machines)}})
	must(tn, err)
	must(tn, tn.router.AddNet(sockets))
	config := Config{Identity: testIdentity(name), Code: testCode, Address: address, Services: tn.services, Impairment: tn.impairment}
	n, err := openWithStack(tn.Context(), config, netStack{
		listen:    func(_, _ string) (net.Listener, error) { return tn.streams.Listen(name + ":1"), nil },
		dial:      tn.streams.Dial,
		newICENet: func(context.Context) (transport.Net, error) { return sockets, nil },

		addresses: func() string { return fmt.Sprint(tn.addressChanges.Load()) },
	})
	must(tn, err)
	tn.Cleanup(func() {
		// If both ends close at once, pion sleeps while holding a lock, which stops the bubble's clock.
		tn.blackout.Store(true)
		<-time.After(time.Second)
		n.Close()
	})
	n.SetGate(openGate)
	return testPeer{n, tn.T}
}

func (tn *testNet) openHost() testPeer {
	host := tn.openPeer("host", "")
	host.Announce(&link.Advert{})
	return host
}

func (tn *testNet) findHost(name string) testPeer {
	guest := tn.openPeer(name, "host:1")
	guest.SeekHosts()
	guest.expect(link.HostFound)
	return guest
}

func (tn *testNet) join(name string, host testPeer) testPeer {
	guest := tn.findHost(name)
	guest.Dial(host.key)
	expectUp(guest, host)
	return guest
}

func expectUp(a, b testPeer) {
	a.t.Helper()
	if a.expect(link.Up).Peer != b.key || b.expect(link.Up).Peer != a.key {
		a.t.Fatal("a link is up to the wrong peer")
	}
}

// nextEvent skips adverts unless the caller wants one, because hosts send them unprompted.
func (p testPeer) nextEvent(wanted link.EventKind, timeout time.Duration) (link.Event, bool) {
	for deadline := time.After(timeout); ; {
		select {
		case event := <-p.Events():
			if event.Kind != link.HostFound || wanted == link.HostFound {
				return event, true
			}
		case <-deadline:
			return link.Event{}, false
		}
	}
}

func (p testPeer) expect(kind link.EventKind) link.Event {
	p.t.Helper()
	event, ok := p.nextEvent(kind, time.Minute)
	if !ok || event.Kind != kind {
		p.t.Fatalf("got an event: %v, of kind %d; want kind %d", ok, event.Kind, kind)
	}
	return event
}

func (p testPeer) expectNothing() {
	p.t.Helper()
	if event, ok := p.nextEvent(link.Up, time.Minute); ok {
		p.t.Fatalf("got an event of kind %d, want none", event.Kind)
	}
}

func (p testPeer) expectToReach(other testPeer) {
	p.t.Helper()
	p.Send(other.key, link.Reliable, []byte("hello"))
	if event := other.expect(link.Received); string(event.Packet) != "hello" || event.Peer != p.key {
		p.t.Fatalf("got %+v", event)
	}
}

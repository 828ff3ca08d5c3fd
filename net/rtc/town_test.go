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
	"altair/net/invite"
	"altair/net/link"
)

var testCode = invite.NewCode()

// openGate admits anyone. The tests of admission are in package invite.
var openGate = link.Gate{Hosting: true, Visibility: world.FriendsOnly}

// town runs real WebRTC over a network in memory, inside a synctest bubble. Its clock is the
// bubble's, so waits are free and exact, and a goroutine left behind fails the test.
type town struct {
	*testing.T
	streams    fakenet.Streams
	router     *vnet.Router
	impairment Impairment
	services   Services
	machines   int
	dark       atomic.Bool  // all UDP is lost
	moves      atomic.Int64 // changes of address that every machine sees
	bytes      atomic.Int64 // of UDP, with IPv4 headers
}

func inTown(t *testing.T, test func(*town)) {
	synctest.Test(t, func(t *testing.T) {
		w := &town{T: t, impairment: Impairment{Lag: 40 * time.Millisecond}}
		var err error
		w.router, err = vnet.NewRouter(&vnet.RouterConfig{CIDR: "10.0.0.0/24", LoggerFactory: pionlog.Factory{}})
		must(t, err)
		w.router.AddChunkFilter(func(c vnet.Chunk) bool {
			w.bytes.Add(int64(len(c.UserData()) + 28))
			return !w.dark.Load()
		})
		must(t, w.router.Start())
		t.Cleanup(func() { must(t, w.router.Stop()) })
		test(w)
	})
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func identity(name string) ed25519.PrivateKey {
	seed := sha256.Sum256([]byte(name))
	return ed25519.NewKeyFromSeed(seed[:])
}

// player is a Network that a test reads by hand.
type player struct {
	*Network
	t *testing.T
}

// open starts a machine whose signalling port is NAME:1.
func (w *town) open(name, address string) player {
	w.machines++
	sockets, err := vnet.NewNet(&vnet.NetConfig{StaticIPs: []string{fmt.Sprint("10.0.0.", w.machines)}})
	must(w, err)
	must(w, w.router.AddNet(sockets))
	n, err := open(w.Context(), Config{Identity: identity(name), Code: testCode, Address: address, Services: w.services, Impairment: w.impairment}, machine{
		listen: func(_, _ string) (net.Listener, error) { return w.streams.Listen(name + ":1"), nil },
		dial:   w.streams.Dial,
		ice:    func(context.Context) (transport.Net, error) { return sockets, nil },

		addresses: func() string { return fmt.Sprint(w.moves.Load()) },
	})
	must(w, err)
	w.Cleanup(func() {
		// If two goodbyes cross, pion sleeps while it holds a lock, and that stops the bubble's clock.
		w.dark.Store(true)
		<-time.After(time.Second)
		n.Close()
	})
	n.SetGate(openGate)
	return player{n, w.T}
}

func (w *town) host() player {
	host := w.open("host", "")
	host.Announce(&link.Advert{})
	return host
}

func (w *town) find(name string) player {
	guest := w.open(name, "host:1")
	guest.Seek()
	guest.expect(link.Found)
	return guest
}

func (w *town) join(name string, host player) player {
	guest := w.find(name)
	guest.Dial(host.key)
	expectUp(guest, host)
	return guest
}

func expectUp(a, b player) {
	a.t.Helper()
	if a.expect(link.Up).Peer != b.key || b.expect(link.Up).Peer != a.key {
		a.t.Fatal("a link is up to the wrong peer")
	}
}

// next skips adverts unless they are wanted, because hosts send them unasked.
func (p player) next(wanted link.EventKind, patience time.Duration) (link.Event, bool) {
	for deadline := time.After(patience); ; {
		select {
		case event := <-p.Events():
			if event.Kind != link.Found || wanted == link.Found {
				return event, true
			}
		case <-deadline:
			return link.Event{}, false
		}
	}
}

func (p player) expect(kind link.EventKind) link.Event {
	p.t.Helper()
	event, ok := p.next(kind, time.Minute)
	if !ok || event.Kind != kind {
		p.t.Fatalf("got an event: %v, of kind %d; want kind %d", ok, event.Kind, kind)
	}
	return event
}

func (p player) expectNothing() {
	p.t.Helper()
	if event, ok := p.next(link.Up, time.Minute); ok {
		p.t.Fatalf("got an event of kind %d, want none", event.Kind)
	}
}

func (p player) expectToReach(other player) {
	p.t.Helper()
	p.Send(other.key, link.Sure, []byte("hello"))
	if event := other.expect(link.Received); string(event.Packet) != "hello" || event.Peer != p.key {
		p.t.Fatalf("got %+v", event)
	}
}

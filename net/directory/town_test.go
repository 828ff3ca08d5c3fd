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
	"altair/net/invite"
	"altair/net/link"
)

// town is two brokers and any number of LANs, in memory and on the test's own clock.
type town struct {
	t       *testing.T
	streams fakenet.Streams
	brokers []*fakenet.Broker
	ports   atomic.Int32
	shown   sync.Map // the LAN of each port that DNS-SD shows
}

var (
	brokerURLs  = []string{"tcp://one:1", "tcp://two:1"}
	requestCode = invite.NewCode()
)

func inTown(t *testing.T, test func(*town)) {
	synctest.Test(t, func(t *testing.T) {
		w := &town{t: t}
		for _, address := range []string{"one:1", "two:1"} {
			w.brokers = append(w.brokers, fakenet.NewBroker(t.Context(), w.streams.Listen(address)))
		}
		test(w)
	})
}

func pass(span time.Duration) {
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
		Code: invite.NewCode(), Protocol: link.Protocol, Host: host, Mode: "Survival", Tier: "Dusk",
		Players: 1, Seats: 4, TakesNewcomers: true,
	}
}

// person is a machine in the town.
type person struct {
	*town
	name, lan string
	lag       time.Duration // of all that it writes
	unplugged atomic.Bool

	mu         sync.Mutex
	friends    []world.Key
	lobby      Lobby
	visibility world.Visibility
	unattended bool
}

// person lives alone, on a LAN of that name.
func (w *town) person(name string, friends ...string) *person {
	p := &person{town: w, name: name, lan: name, lobby: sampleLobby(name)}
	p.befriend(friends...)
	return p
}

func (p *person) at(lan string) *person {
	p.lan = lan
	return p
}

func (p *person) change(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
}

func (p *person) befriend(names ...string) {
	var keys []world.Key
	for _, name := range names {
		keys = append(keys, keyOf(name))
	}
	p.change(func() { p.friends = keys })
}

func (p *person) config() Config {
	return Config{Identity: identity(p.name), Brokers: brokerURLs, LAN: true, Friends: func() (keys []world.Key) {
		p.change(func() { keys = p.friends })
		return keys
	}}
}

func (p *person) host(visibility world.Visibility) *Lister {
	p.visibility = visibility
	lister := list(p.config(), func() (hosted Hosted) {
		p.change(func() { hosted = Hosted{p.lobby, p.visibility, requestCode, !p.unattended} })
		return hosted
	}, p.machine())
	p.t.Cleanup(lister.Close)
	return lister
}

func (p *person) browse() *Browser {
	browser := open(p.config(), p.machine())
	p.t.Cleanup(browser.Close)
	return browser
}

func (p *person) machine() transport.Machine {
	return transport.Machine{
		Dial: func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := p.streams.Dial(ctx, network, address)
			return cable{conn, p}, err
		},
		Listen: func() (net.Listener, error) {
			port := int(p.ports.Add(1))
			return socket{p.streams.Listen(fmt.Sprint("lan:", port)), p, port}, nil
		},
		Beacon: func(port int, found func(string)) transport.Beacon { return beacon{p, port, found} },
	}
}

type cable struct {
	net.Conn
	owner *person
}

func (c cable) Write(data []byte) (int, error) {
	if <-time.After(c.owner.lag); c.owner.unplugged.Load() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}

type socket struct {
	net.Listener
	owner *person
	port  int
}

func (s socket) Addr() net.Addr { return &net.TCPAddr{Port: s.port} }

func (s socket) Accept() (net.Conn, error) {
	conn, err := s.Listener.Accept()
	return cable{conn, s.owner}, err
}

type beacon struct {
	owner *person
	port  int
	found func(string)
}

func (b beacon) Rest() { b.owner.shown.Delete(b.port) }

func (b beacon) Sweep(_ context.Context, shown bool) {
	if shown {
		b.owner.shown.Store(b.port, b.owner.lan)
	}
	for port, lan := range b.owner.shown.Range {
		if lan == b.owner.lan {
			b.found(fmt.Sprint("lan:", port))
		}
	}
}

// foundAt is where a browser has found a host's lobby, and zero if nowhere.
func foundAt(b *Browser, host string) (found Source) {
	for _, game := range b.Games() {
		if game.Host == host {
			found |= game.Found
		}
	}
	return found
}

func (w *town) want(b *Browser, host string, want Source) {
	w.t.Helper()
	if got := foundAt(b, host); got != want {
		w.t.Errorf("%s's lobby is found at %03b, want %03b", host, got, want)
	}
}

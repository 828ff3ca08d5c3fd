package rtc

import (
	"context"
	"errors"
	"fmt"
	"net"
	"testing"

	"github.com/pion/transport/v5"

	"altair/game/world"
	"altair/net/link"
	"altair/net/signalling"
)

// loopbackOnly is the real network stack with only the loopback interface.
func loopbackOnly() netStack {
	stack := systemNetStack()
	stack.lan, stack.listenIP = false, net.IPv4(127, 0, 0, 1)
	stack.listen = func(network, address string) (net.Listener, error) { return net.Listen(network, "127.0.0.1"+address) }
	stack.newICENet = func(ctx context.Context) (transport.Net, error) {
		sockets, err := systemNetStack().newICENet(ctx)
		return loopbackNet{sockets}, err
	}
	return stack
}

type loopbackNet struct{ transport.Net }

func (loopbackNet) Interfaces() ([]*transport.Interface, error) {
	loopback := transport.NewInterface(net.Interface{Index: 1, Flags: net.FlagUp | net.FlagLoopback})
	loopback.AddAddress(&net.IPNet{IP: net.IPv4(127, 0, 0, 1), Mask: net.CIDRMask(8, 32)})
	return []*transport.Interface{loopback}, nil
}

func TestJoinByAddressOverRealSockets(t *testing.T) {
	start := func(name string, c Config) (testPeer, error) {
		c.Identity = testIdentity(name)
		n, err := openWithStack(t.Context(), c, loopbackOnly())
		if err == nil {
			t.Cleanup(func() { n.Close() })
		}
		return testPeer{n, t}, err
	}
	host, err := start("host", Config{Code: testCode})
	must(t, err)
	if _, err := start("rival", Config{Port: host.Port()}); err == nil {
		t.Error("a port in use was opened")
	}
	joining := Config{Address: fmt.Sprint("127.0.0.1:", host.Port())}
	if _, err := start("guest", joining); !errors.Is(err, signalling.ErrUnreachable) {
		t.Errorf("before hosting: %v", err)
	}
	host.SetGate(link.Gate{Hosting: true, Visibility: world.Private})
	host.Announce(&link.Advert{})
	if _, err := start("guest", joining); !errors.Is(err, signalling.ErrNeedsCode) {
		t.Errorf("while private: %v", err)
	}
	host.SetGate(openGate)
	joining.Code = testCode
	guest, err := start("guest", joining)
	must(t, err)
	guest.SetGate(openGate)
	guest.SeekHosts()
	guest.Dial(guest.expect(link.HostFound).Peer)
	expectUp(guest, host)
	guest.expectToReach(host)
	route, err := host.linkTo(guest.key).pc.connection.SCTP().Transport().ICETransport().GetSelectedCandidatePair()
	if must(t, err); int(route.Local.Port) != host.Port() {
		t.Errorf("the game goes by port %d, and signalling by %d", route.Local.Port, host.Port())
	}
	guest.Close()
	host.expect(link.Down)
}

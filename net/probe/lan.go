package probe

import (
	"context"
	"crypto/rand"
	"net"
	"slices"
	"time"

	"altair/net/internal/dnssd"
)

const refreshInterval = 250 * time.Millisecond

// testLAN shows a lobby that nobody can join, and looks for it. That proves this machine's side
// only: a firewall or an access point may still drop what others send.
func testLAN(ctx context.Context) Finding {
	if adapters, _ := net.Interfaces(); !slices.ContainsFunc(adapters, isLANInterface) { // none, if they cannot be listed
		return warning(Unreachable, "This machine is on no local network.", "Plug in a cable or join a Wi-Fi network to play with others.")
	}
	const anyPort = 9
	search, found := context.WithCancel(ctx)
	defer found()
	topic := rand.Text()
	host, guest := dnssd.New(topic, anyPort, func(string) {}), dnssd.New(topic, anyPort, func(string) { found() })
	defer host.Pause()
	defer guest.Pause()
	for sweeps := time.Tick(refreshInterval); search.Err() == nil; {
		host.Refresh(search, true)
		guest.Refresh(search, false)
		select {
		case <-sweeps:
		case <-search.Done():
		}
	}
	if ctx.Err() != nil {
		return warning(NoMulticast, "This machine cannot hear itself on the LAN, so games nearby are found only through a broker.",
			"Let the game use UDP port 5353 in your firewall, or join by HOST:PORT.")
	}
	return success(Works, "This machine can show and look for games on its local network.")
}

func isLANInterface(adapter net.Interface) bool {
	const wanted = net.FlagRunning | net.FlagMulticast
	addresses, _ := adapter.Addrs() // none, if they cannot be listed
	return adapter.Flags&(wanted|net.FlagLoopback) == wanted && len(addresses) > 0
}

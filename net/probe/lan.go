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
		return warning(Unreachable, "probe.lan_missing", "probe.lan_missing_advice")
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
		return warning(NoMulticast, "probe.lan_no_multicast", "probe.lan_no_multicast_advice")
	}
	return success(Works, "probe.lan_works")
}

func isLANInterface(adapter net.Interface) bool {
	const wanted = net.FlagRunning | net.FlagMulticast
	addresses, _ := adapter.Addrs() // none, if they cannot be listed
	return adapter.Flags&(wanted|net.FlagLoopback) == wanted && len(addresses) > 0
}

// Package localnet reads this machine's addresses and routes, so that callers can notice a change.
// It sends no packets.
package localnet

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
)

// Addresses lists the addresses of all interfaces, in a form that is only good for comparing.
func Addresses() string {
	addresses, _ := net.InterfaceAddrs() // failing to list them is like having none
	var all []string
	for _, address := range addresses {
		all = append(all, address.String())
	}
	slices.Sort(all)
	return fmt.Sprint(all)
}

// SourceAddr returns the address that a new connection to remote would come from, or the zero Addr if
// there is no route. Connecting a UDP socket only consults the routing table.
func SourceAddr(remote netip.AddrPort) netip.Addr {
	socket, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(remote))
	if err != nil {
		return netip.Addr{}
	}
	defer socket.Close()
	return socket.LocalAddr().(*net.UDPAddr).AddrPort().Addr()
}

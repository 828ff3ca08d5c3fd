//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

const (
	labTURN = "turn:lab:lab@198.51.100.10:3478"
	// sameLANPlayer is the player who shares the host's home.
	sameLANPlayer = 3
)

var (
	noServices = []string{"--lan"}
	// Packets for 192.168.9.1 vanish, and nothing listens on the server's port 1.
	deadServices = []string{
		"--broker", "tcp://192.168.9.1:1883", "--broker", "tcp://198.51.100.10:1",
		"--stun", "stun:192.168.9.1:3478", "--stun", "stun:nowhere.invalid:3478",
		"--turn", "turn:lab:lab@192.168.9.1:3478", "--turn", "turn:lab:lab@192.168.9.1:3478?transport=tcp",
	}
)

// route is a kind of lab network, and how a guest reaches a host in it.
type route struct {
	name, lab string
	join      func(*party) *process
}

var routes = []route{
	{"lan", "cone", joinFromSameLAN},
	{"lan-dead-adapters", "cone", func(p *party) *process {
		p.lab.run("adapters", labMachines[0], "24")
		p.lab.run("adapters", labMachines[sameLANPlayer], "24")
		return joinFromSameLAN(p)
	}},
	{"cone", "cone", joinByCode},
	{"cone-dead-services", "cone", func(p *party) *process {
		p.useServices(slices.Concat(deadServices, labServices))
		return joinByCode(p)
	}},
	{"cone-broker-restarted", "cone", func(p *party) *process {
		p.host()
		p.join(2).awaitSeat() // so the host has been on the broker
		p.lab.run("restart-broker")
		return p.join(1)
	}},
	{"symmetric-turn", "symmetric", func(p *party) *process { return joinByCode(p.withHostsTURN(labTURN)) }},
	{"no-udp-turn-tcp", "symmetric", func(p *party) *process {
		p.lab.run("block-udp", labMachines[1])
		return joinByCode(p.withHostsTURN(labTURN + "?transport=tcp"))
	}},
	{"symmetric-forwarded-port", "symmetric", func(p *party) *process {
		p.useServices(noServices)
		p.host()
		p.lab.run("forward", labMachines[0], fmt.Sprint(p.lobby.Port))
		address := fmt.Sprint("198.51.100.1:", p.lobby.Port)
		startProcess(p.tb, p.launchOptions(2, "join", address, "--code", p.lobby.Code)).awaitSeat() // two share the port
		return startProcess(p.tb, p.launchOptions(1, "join", address, "--code", p.lobby.Code))
	}},
	{"ipv6", "ipv6", func(p *party) *process {
		p.useServices([]string{"--broker", "tcp://[2001:db8:100::10]:1883", "--stun", "stun:[2001:db8:100::10]:3478"})
		return joinByCode(p)
	}},
	{"ipv6-address", "ipv6", func(p *party) *process {
		p.useServices(noServices)
		p.host()
		return startProcess(p.tb, p.launchOptions(sameLANPlayer, "join", fmt.Sprint("[2001:db8:1::11]:", p.lobby.Port), "--code", p.lobby.Code))
	}},
}

func (p *party) useServices(services []string) { p.hostServices, p.guestServices = services, services }

func (p *party) withHostsTURN(url string) *party {
	p.hostServices = slices.Concat(labServices, []string{"--turn", url})
	return p
}

func joinByCode(p *party) *process {
	p.host()
	return p.join(1)
}

// joinFromSameLAN keeps the internet services configured, as players do, but none of them answers.
func joinFromSameLAN(p *party) *process {
	p.link = nil
	p.lab.run("cut", "pub")
	p.host()
	return p.join(sameLANPlayer)
}

func TestRoute(t *testing.T) {
	t.Parallel()
	for _, r := range routes {
		t.Run(r.name, func(t *testing.T) {
			t.Parallel()
			r.measureJoin(t)
		})
	}
}

func BenchmarkRoute(b *testing.B) {
	for _, r := range routes {
		b.Run(r.name, func(b *testing.B) { measureScenario(b, r.measureJoin) })
	}
}

func (r route) measureJoin(tb testing.TB) time.Duration {
	guest := r.join(newLabPartyOfKind(tb, r.lab))
	return guest.awaitSeat().At.Sub(guest.started)
}

func TestNoRoute(t *testing.T) {
	t.Parallel()
	measureNoRoute(t)
}

func BenchmarkNoRoute(b *testing.B) { measureScenario(b, measureNoRoute) }

func measureNoRoute(tb testing.TB) time.Duration {
	guest := joinByCode(newLabPartyOfKind(tb, "symmetric"))
	failure := guest.await(guest.started, "it gives up", isEvent("error"))
	if failure.Reason != "no-route" || !strings.Contains(failure.Message, "router") || !strings.Contains(failure.Message, "TURN") {
		tb.Errorf("for reason %q: %s", failure.Reason, failure.Message)
	}
	return failure.At.Sub(guest.started)
}

//go:build e2e

package e2e

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"
)

const (
	outage = 3 * time.Second
	// longSleep is longer than the broker's keep-alive and WebRTC's.
	longSleep = 25 * time.Second
)

// addressChange has two steps. The clock starts just before the second, which brings the network back.
type addressChange struct {
	name   string
	before func(l *lab, machine string, mover *process) // may be nil
	verb   string                                       // the netlab command of the second step
}

var (
	newAddress = addressChange{"new-address", nil, "readdress"}
	hotspot    = addressChange{"hotspot", unplugFor(outage), "hotspot"}
	newWAN     = addressChange{"router-address", nil, "readdress-wan"}

	internetChanges = []addressChange{
		newAddress, hotspot, newWAN,
		{"default-route", nil, "hotspot"},
		{"nat-flushed", nil, "flush-nat"},
		{"router-outage", func(l *lab, machine string, _ *process) {
			l.run("cut", machine)
			l.run("readdress-wan", machine)
			time.Sleep(outage)
		}, "heal"},
		{"sleep", suspendLaptop, "readdress"},
	}
	lanChanges = []addressChange{newAddress, {"gap", unplugFor(outage), "readdress"}, {"sleep", suspendLaptop, "readdress"}}
)

func unplugFor(gap time.Duration) func(*lab, string, *process) {
	return func(l *lab, machine string, _ *process) {
		l.run("unplug", machine)
		time.Sleep(gap)
	}
}

// suspendLaptop wakes the process just before its network, as a laptop does.
func suspendLaptop(l *lab, machine string, mover *process) {
	mover.signal(syscall.SIGSTOP)
	unplugFor(longSleep)(l, machine, mover)
	mover.signal(syscall.SIGCONT)
}

// apply changes the address of the n-th player's machine, and returns when the clock started.
func (c addressChange) apply(p *party, n int, mover *process) time.Time {
	if c.before != nil {
		c.before(p.lab, labMachines[n], mover)
	}
	began := time.Now()
	p.lab.run(c.verb, labMachines[n])
	return began
}

// addressCase says who plays, and whose address changes. Players are numbered as in party.launchOptions.
type addressCase struct {
	name    string
	players []int
	mover   int // index into players
	inRun   bool
}

var (
	loneHost    = addressCase{"lone-host", []int{0}, 0, false}
	guestOfTwo  = addressCase{"guest-of-2-run", []int{0, 1}, 1, true}
	hostOfThree = addressCase{"host-of-3-run", []int{0, 1, 2}, 0, true}

	internetCases = []addressCase{
		loneHost, guestOfTwo,
		{"host-of-2-lobby", []int{0, 1}, 0, false},
		{"guest-of-3-lobby", []int{0, 1, 2}, 1, false},
		hostOfThree,
	}
	lanCases = []addressCase{
		loneHost,
		{"guest-of-2-run", []int{0, sameLANPlayer}, 1, true},
		{"host-of-2-lobby", []int{0, sameLANPlayer}, 0, false},
		{"host-of-3-run", []int{0, sameLANPlayer, sameLANPlayer + 1}, 0, true},
	}
)

func TestAGuestWhoMovesToAHotspotIsBackInTheRun(t *testing.T) {
	t.Parallel()
	guestOfTwo.measureRecovery(newLabParty(t), hotspot, 1)
}

// The join gives up after 10 s, which is before keep-alive would have found the broker connection dead.
func TestALoneHostsCodeWorksAfterItsRouterChangesAddress(t *testing.T) {
	t.Parallel()
	loneHost.measureRecovery(newLabParty(t), newWAN, 1)
}

// addressSetups are the ways in which the players connect.
var addressSetups = []struct {
	name     string
	party    func(testing.TB) *party
	newcomer int
	changes  []addressChange
	cases    []addressCase
}{
	{"broker", newLabParty, 1, internetChanges, internetCases},
	{"lan", func(tb testing.TB) *party {
		p := newLabParty(tb)
		p.useServices(noServices)
		return p
	}, sameLANPlayer, lanChanges, lanCases},
	{"turn", func(tb testing.TB) *party {
		return newLabPartyOfKind(tb, "symmetric").withHostsTURN(labTURN)
	}, 1, []addressChange{newAddress, newWAN}, []addressCase{guestOfTwo, hostOfThree}},
}

func BenchmarkAddressChange(b *testing.B) {
	for _, setup := range addressSetups {
		for _, change := range setup.changes {
			for _, c := range setup.cases {
				b.Run(setup.name+"/"+change.name+"/"+c.name, func(b *testing.B) {
					measureScenario(b, func(tb testing.TB) time.Duration { return c.measureRecovery(setup.party(tb), change, setup.newcomer) })
				})
			}
		}
	}
}

// BenchmarkAddressChangeByPort has a guest who joined by HOST:PORT, with no broker to fall back on.
func BenchmarkAddressChangeByPort(b *testing.B) {
	for _, change := range []addressChange{hotspot, newWAN} {
		b.Run(change.name, func(b *testing.B) {
			measureScenario(b, func(tb testing.TB) time.Duration {
				p := newLabParty(tb)
				p.useServices(noServices)
				host := p.host("--start-with", "3")
				p.lab.run("forward", labMachines[0], strconv.Itoa(p.lobby.Port))
				guest := startProcess(tb, p.launchOptions(1, "join", "198.51.100.1:"+strconv.Itoa(p.lobby.Port), "--code", p.lobby.Code))
				guest.awaitSeat()
				playFor(2*time.Second, host, guest)
				began := change.apply(p, 1, guest)
				return awaitAllReconnected([]*process{host, guest}).Sub(began)
			})
		})
	}
}

// measureRecovery returns the time until everyone plays together again. For a lone host it is the time until a newcomer,
// who starts at that moment, is seated by the code.
func (c addressCase) measureRecovery(p *party, change addressChange, newcomer int) time.Duration {
	all := c.startPlayers(p)
	began := change.apply(p, c.players[c.mover], all[c.mover])
	if len(all) == 1 {
		return p.join(newcomer).awaitSeat().At.Sub(began)
	}
	together := awaitAllReconnected(all)
	if c.inRun {
		expectInSync(together, all...)
	}
	return together.Sub(began)
}

func (c addressCase) startPlayers(p *party) []*process {
	startWith := len(c.players)
	if !c.inRun {
		startWith++
	}
	all := []*process{p.host("--start-with", strconv.Itoa(startWith), "--invulnerable", "--drop-in", "any", "--seed", "1")}
	for _, n := range c.players[1:] {
		all = append(all, p.join(n))
		all[len(all)-1].awaitSeat()
	}
	if c.inRun {
		all[0].await(all[0].started, "the run begins", inPhase("run"))
	}
	all[0].await(all[0].started, "it has a status", isEvent("status"))
	playFor(2*time.Second, all...)
	time.Sleep(rand.N(2 * time.Second)) // so that the change falls at any point between two adverts
	return all
}

// awaitAllReconnected returns the start of the first two seconds in which all agree on the host, have everyone
// seated, and every guest's inputs keep reaching that host in time. The last matters when a link has
// died in one direction only.
func awaitAllReconnected(all []*process) time.Time {
	const steady, longestPause = 2 * time.Second, 400 * time.Millisecond
	var since time.Time
	onTime, lastInputAt := make([]int, len(all)), make([]time.Time, len(all))
	for i, p := range all {
		onTime[i] = p.status().onTimeInputs()
	}
	for deadline := time.Now().Add(waitTimeout); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		host, together := all[0].status().Host, true
		for i, p := range all {
			status := p.status()
			if status.onTimeInputs() > onTime[i] {
				onTime[i], lastInputAt[i] = status.onTimeInputs(), status.At
			}
			missing := slices.ContainsFunc(all, func(other *process) bool { return !status.hasPlayer(other.name) })
			together = together && status.Host == host && !missing && (p.name == host || time.Since(lastInputAt[i]) < longestPause)
		}
		switch {
		case !together:
			since = time.Time{}
		case since.IsZero():
			since = time.Now()
		case time.Since(since) > steady:
			return since
		}
	}
	all[0].tb.Fatalf("not reconnected after %v", waitTimeout)
	return since
}

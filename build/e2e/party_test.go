//go:build e2e

package e2e

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"
)

const ticksPerSecond = 60

// The impairments at the two ends of a link add up.
var (
	homeLink     = []string{"--lag", "40ms", "--jitter", "10ms", "--loss", "1"}    // 80 ms, 20 ms and 2%
	terribleLink = []string{"--lag", "125ms", "--jitter", "10ms", "--loss", "5.2"} // 250 ms, 20 ms and 10%
)

var names = []string{"Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"}

// party is a group of headless bots in one lobby.
type party struct {
	tb    testing.TB
	lab   *lab // nil on the sandbox's own LAN
	link  []string
	lobby outputLine

	statusInterval string // 10 ms if empty

	hostServices, guestServices []string // in a lab
}

func newLANParty(tb testing.TB) *party { return &party{tb: tb, link: homeLink} }

func newLabParty(tb testing.TB) *party { return newLabPartyOfKind(tb, "cone") }

func newLabPartyOfKind(tb testing.TB, kind string) *party {
	return &party{tb: tb, link: homeLink, lab: newLab(tb, kind), hostServices: labServices, guestServices: labServices}
}

// launchOptions puts the n-th player on the lab's n-th machine. Any further players share the last machine.
func (p *party) launchOptions(n int, args ...string) launchOptions {
	l := launchOptions{name: names[n], args: slices.Concat(args, p.link, []string{"--headless", "--bot", "--status", cmp.Or(p.statusInterval, "10ms")})}
	switch {
	case p.lab == nil:
		l.args = append(l.args, "--lan")
	case n == 0:
		l.args, l.wrapper = append(l.args, p.hostServices...), p.lab.command("run", labMachines[n])
	default:
		l.args, l.wrapper = append(l.args, p.guestServices...), p.lab.command("run", labMachines[min(n, len(labMachines)-1)])
	}
	return l
}

func (p *party) host(flags ...string) *process {
	p.tb.Helper()
	host := startProcess(p.tb, p.launchOptions(0, append([]string{"host"}, flags...)...))
	p.lobby = host.await(host.started, "it hosts", isEvent("lobby"))
	return host
}

func (p *party) join(n int) *process {
	return startProcess(p.tb, p.launchOptions(n, "join", p.lobby.Code))
}

// startRun has a party join in order, and returns a few seconds into a run that it cannot lose.
func (p *party) startRun(players int, flags ...string) []*process {
	p.tb.Helper()
	all := []*process{p.host(append(flags, "--start-with", fmt.Sprint(players), "--invulnerable", "--drop-in", "any", "--seed", "1")...)}
	for n := 1; n < players; n++ {
		all = append(all, p.join(n))
		all[n].awaitSeat()
	}
	all[0].await(all[0].started, "the run begins", inPhase("run"))
	playFor(3*time.Second, all...)
	return all
}

func (p *process) awaitSeat() outputLine {
	p.tb.Helper()
	return p.await(p.started, "it is seated", func(l outputLine) bool { return l.hasPlayer(p.name) })
}

// playFor waits until every process has confirmed that much more game time.
func playFor(duration time.Duration, all ...*process) {
	all[0].tb.Helper()
	const step = 10 * ticksPerSecond // well within waitTimeout
	tick := all[0].status().Tick
	for end := tick + int(duration.Seconds()*ticksPerSecond); tick < end; {
		tick = min(tick+step, end)
		now := time.Now()
		for _, p := range all {
			p.await(now, fmt.Sprint("it confirms tick ", tick), func(l outputLine) bool { return l.Event == "status" && l.Tick >= tick })
		}
	}
}

// expectInSync plays on for a while, and compares everyone's checksums since a time.
func expectInSync(since time.Time, all ...*process) {
	tb := all[0].tb
	tb.Helper()
	playFor(3*time.Second, all...)
	sums, checkedBy, shared := map[int]string{}, map[int]int{}, false
	for _, p := range all {
		for _, check := range p.events("check", since) {
			if first, known := sums[check.Tick]; known && first != check.Checksum {
				tb.Fatalf("%s has checksum %s at tick %d, and another has %s", p.name, check.Checksum, check.Tick, first)
			}
			sums[check.Tick] = check.Checksum
			checkedBy[check.Tick]++
			shared = shared || checkedBy[check.Tick] == len(all)
		}
		if status := p.status(); status.Resyncs != 0 || status.Host != all[0].status().Host {
			tb.Errorf("%s has had %d resyncs, and follows %s", p.name, status.Resyncs, status.Host)
		}
	}
	if !shared {
		tb.Error("no tick was checked by all")
	}
}

// longestStall returns the longest that any of them has gone without confirming a tick, since a time.
// It fails if one has lost a tick that it had confirmed.
func longestStall(since time.Time, all ...*process) (longest time.Duration) {
	for _, p := range all {
		latest := outputLine{At: since}
		for _, l := range p.events("status", since) {
			if longest = max(longest, l.At.Sub(latest.At)); l.Tick < latest.Tick {
				p.tb.Fatalf("%s went back from tick %d to %d", p.name, latest.Tick, l.Tick)
			} else if l.Tick > latest.Tick {
				latest = l
			}
		}
	}
	return longest
}

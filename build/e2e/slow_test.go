//go:build e2e

package e2e

import (
	"fmt"
	"syscall"
	"testing"
	"time"
)

var lateHorde = []string{"--mode", "horde", "--at", "15:00"}

// throttle lets a process run for only part of each 100 ms, until the test ends.
func (p *process) throttle(runs time.Duration) {
	stop, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			_ = p.command.Process.Signal(syscall.SIGSTOP) // fails only if it has exited
			<-time.After(100*time.Millisecond - runs)
			_ = p.command.Process.Signal(syscall.SIGCONT)
			select {
			case <-stop:
				return
			case <-time.After(runs):
			}
		}
	}()
	p.tb.Cleanup(func() {
		close(stop)
		<-stopped
	})
}

// playHorde starts a run of two, and returns once the horde is at full size.
func playHorde(p *party) []*process {
	p.statusInterval = "100ms"
	all := p.startRun(2, lateHorde...)
	playFor(15*time.Second, all...)
	return all
}

// reportPlay measures a guest from now on, and fails if it loses its seat or its host.
func reportPlay(b *testing.B, host, guest *process) {
	began, before := time.Now(), guest.status()
	playFor(time.Minute, host, guest)
	behind, roundTrip := 0, 0.0
	for _, l := range guest.events("status", began) {
		hosts := host.await(l.At, "it prints its status", isEvent("status"))
		if !hosts.hasPlayer(guest.name) || l.Host != host.name {
			b.Fatalf("the guest lost its seat or its host: %+v", l)
		}
		behind, roundTrip = max(behind, hosts.Tick-l.Tick), max(roundTrip, l.RoundTrip)
	}
	after := guest.status()
	expectInSync(began, host, guest)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*float64(after.LateInputs-before.LateInputs)/float64(after.Inputs-before.Inputs), "late-%")
	b.ReportMetric(float64(behind)/ticksPerSecond, "most-behind-s")
	b.ReportMetric(roundTrip, "worst-rtt-ms")
	b.ReportMetric(float64(after.Enemies), "enemies")
}

// reportWarning measures how long it takes from a time until a process reports a warning or an error with that reason.
func reportWarning(b *testing.B, p *process, since time.Time, reason string) {
	told := p.await(since, "it reports "+reason, func(l outputLine) bool { return l.Warning == reason || l.Reason == reason })
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(told.At.Sub(since).Seconds(), "told-s")
}

func BenchmarkSlowMachine(b *testing.B) {
	b.Run("guest-20ms", func(b *testing.B) {
		all := playHorde(newLANParty(b))
		all[1].throttle(20 * time.Millisecond)
		reportPlay(b, all[0], all[1])
	})
	b.Run("guest-3ms", func(b *testing.B) {
		guest, began := playHorde(newLANParty(b))[1], time.Now()
		guest.throttle(3 * time.Millisecond)
		reportWarning(b, guest, began, "too-slow")
		left := guest.await(began, "it leaves", func(l outputLine) bool { return l.Reason == "too-slow" })
		b.ReportMetric(left.At.Sub(began).Seconds(), "left-s")
	})
	b.Run("host-3ms", func(b *testing.B) {
		all, began := playHorde(newLANParty(b)), time.Now()
		all[0].throttle(3 * time.Millisecond)
		reportWarning(b, all[1], began, "slow-host")
	})
}

// joinAtRate has a third player drop in over a limited link.
func (p *party) joinAtRate(kbit int) *process {
	p.lab.run("rate", labMachines[2], fmt.Sprint(kbit))
	return p.join(2)
}

func BenchmarkThinLink(b *testing.B) {
	for _, kbit := range []int{128, 64} {
		b.Run(fmt.Sprint(kbit), func(b *testing.B) {
			p := newLabParty(b)
			host := playHorde(p)[0]
			guest := p.joinAtRate(kbit)
			b.ReportMetric(guest.awaitControl().At.Sub(guest.started).Seconds(), "drop-in-s")
			reportPlay(b, host, guest)
		})
	}
	b.Run("falls-to-8", func(b *testing.B) {
		p := newLabParty(b)
		guest, began := playHorde(p)[1], time.Now()
		p.lab.run("rate", labMachines[1], "8")
		reportWarning(b, guest, began, "slow-link")
	})
}

// TestThinLink drops in over 64 kbit/s, where congestion would make every input late.
func TestThinLink(t *testing.T) {
	t.Parallel()
	p := newLabParty(t)
	p.statusInterval = "100ms"
	all := p.startRun(2, "--at", "19:00")
	guest := p.joinAtRate(64)
	arrival := guest.awaitControl()
	guest.await(arrival.At, "its inputs come in time", func(l outputLine) bool {
		return l.onTimeInputs() > arrival.onTimeInputs()+3*ticksPerSecond && l.Warning == ""
	})
	expectInSync(arrival.At, append(all, guest)...)
}

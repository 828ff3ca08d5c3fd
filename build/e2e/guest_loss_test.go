//go:build e2e

package e2e

import (
	"syscall"
	"testing"
	"time"
)

var guestLosses = map[string]syscall.Signal{"killed": syscall.SIGKILL, "frozen": syscall.SIGSTOP}

func TestGuestLost(t *testing.T) {
	t.Parallel()
	for name, signal := range guestLosses {
		t.Run(name, func(t *testing.T) { measureGuestLoss(t, signal) })
	}
}

func BenchmarkGuestLost(b *testing.B) {
	for name, signal := range guestLosses {
		b.Run(name, func(b *testing.B) {
			measureScenario(b, func(tb testing.TB) time.Duration { return measureGuestLoss(tb, signal) })
		})
	}
}

// measureGuestLoss returns the others' longest stall, until well after the guest has been dropped.
func measureGuestLoss(tb testing.TB, signal syscall.Signal) time.Duration {
	all := newLANParty(tb).startRun(4)
	lost, others, began := all[3], all[:3], time.Now()
	lost.signal(signal)
	others[0].await(began, "the guest is dropped", func(l outputLine) bool { return l.player(lost.name).State == "away" })
	expectInSync(others[0].started, others...)
	return longestStall(began, others...)
}

func TestGuestLinkCut(t *testing.T) {
	t.Parallel()
	p := newLabParty(t)
	p.measureGuestReconnect(p.startRun(4))
}

// BenchmarkGuestLinkCut is late in a run, when the world that the guest must fetch is largest.
func BenchmarkGuestLinkCut(b *testing.B) {
	measureScenario(b, func(tb testing.TB) time.Duration {
		p := newLabParty(tb)
		all := p.startRun(4, "--at", "19:00")
		awaitHorde(all[0])
		return p.measureGuestReconnect(all)
	})
}

// measureGuestReconnect returns the time from restoring a guest's link until it is back in the run.
func (p *party) measureGuestReconnect(all []*process) time.Duration {
	guest, others := all[1], []*process{all[0], all[2], all[3]}
	p.lab.run("cut", labMachines[1])
	playFor(3*time.Second, all[0])
	guest.await(guest.started, "it plays on alone", isEvent("lobby"))
	return measureRejoin(guest, others, func() { p.lab.run("heal", labMachines[1]) })
}

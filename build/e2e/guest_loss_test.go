//go:build e2e

package e2e

import (
	"syscall"
	"testing"
	"time"
)

var guestLosses = map[string]syscall.Signal{"killed": syscall.SIGKILL, "frozen": syscall.SIGSTOP}

func TestGuestLost(t *testing.T) {
	for name, signal := range guestLosses {
		t.Run(name, func(t *testing.T) { guestLost(t, signal) })
	}
}

func BenchmarkGuestLost(b *testing.B) {
	for name, signal := range guestLosses {
		b.Run(name, func(b *testing.B) { measure(b, func(tb testing.TB) time.Duration { return guestLost(tb, signal) }) })
	}
}

// guestLost is the others' longest stall, until well after the guest has been dropped.
func guestLost(tb testing.TB, signal syscall.Signal) time.Duration {
	all := onLAN(tb).play(4)
	lost, others, began := all[3], all[:3], time.Now()
	lost.signal(signal)
	others[0].await(began, "the guest is dropped", func(l line) bool { return l.player(lost.name).State == "away" })
	expectOneWorld(others[0].started, others...)
	return longestStall(began, others...)
}

func TestGuestLinkCut(t *testing.T) {
	p := inLab(t)
	p.cutGuest(p.play(4))
}

// BenchmarkGuestLinkCut is late in a run, when the world that the guest must fetch is largest.
func BenchmarkGuestLinkCut(b *testing.B) {
	measure(b, func(tb testing.TB) time.Duration {
		p := inLab(tb)
		all := p.play(4, "--at", "19:00")
		awaitHorde(all[0])
		return p.cutGuest(all)
	})
}

// cutGuest is how long after its link's return a guest is back in the run.
func (p *party) cutGuest(all []*process) time.Duration {
	guest, others := all[1], []*process{all[0], all[2], all[3]}
	p.lab.do("cut", labMachines[1])
	playFor(3*time.Second, all[0])
	guest.await(guest.started, "it plays on alone", isEvent("lobby"))
	return rejoin(guest, others, func() { p.lab.do("mend", labMachines[1]) })
}

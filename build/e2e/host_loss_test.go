//go:build e2e

package e2e

import (
	"syscall"
	"testing"
	"time"
)

// loseHost is the stall: from just before the event until the last of the others has confirmed a
// tick of the next by join order. A status line names the host by the confirmed world.
func loseHost(all []*process, event func()) (stall time.Duration) {
	// On a machine too busy to answer in time, several would take over and merge only later.
	all[0].await(time.Now(), "every guest keeps up", func(l line) bool { return l.Event == "status" && l.RoundTrip < 200 })
	others, began := all[1:], time.Now()
	event()
	for _, p := range others {
		resumed := p.await(began, "the next by join order hosts", func(l line) bool { return l.Host == others[0].name })
		stall = max(stall, resumed.At.Sub(began))
	}
	expectOneWorld(others[0].started, others...)
	return max(stall, longestStall(began, others...))
}

func TestHostQuits(t *testing.T)      { hostQuits(t) }
func BenchmarkHostQuits(b *testing.B) { measure(b, hostQuits) }

func hostQuits(tb testing.TB) time.Duration {
	all := onLAN(tb).play(4)
	stall := loseHost(all, func() { all[0].signal(syscall.SIGTERM) })
	if code := all[0].exitCode(); code != 0 {
		tb.Errorf("the host left with exit %d", code)
	}
	return stall
}

func BenchmarkHostKilled(b *testing.B) {
	measure(b, func(tb testing.TB) time.Duration {
		all := onLAN(tb).play(4)
		return loseHost(all, all[0].kill)
	})
}

func TestAKilledHostsCodeAdmitsANewcomerAndItsOwnReturn(t *testing.T) {
	p := inLab(t)
	all := p.play(3, "--at", "5:00")
	old, heir := all[0], all[1]
	loseHost(all, old.kill)
	kept := heir.await(time.Now(), "the seat is kept", func(l line) bool { return l.player(old.name).State == "away" }).player(old.name)

	newcomer := p.join(3)
	newcomer.awaitSeat()
	again := p.launch(0, "join", p.lobby.Code)
	again.home = old.home
	back := start(t, again)
	// A new hero would be two levels under the others, and the old one may already have gained one.
	if hero := back.awaitSeat().player(old.name); hero.Seat != kept.Seat || hero.Level < kept.Level {
		t.Errorf("left as %+v, and came back as %+v", kept, hero)
	}
	expectOneWorld(back.started, heir, all[2], newcomer, back)
}

func BenchmarkHostCableCut(b *testing.B) {
	measure(b, func(tb testing.TB) time.Duration {
		p := inLab(tb)
		return loseHost(p.play(4), func() { p.lab.do("cut", labMachines[0]) })
	})
}

func TestAHostWhoseCableWasCutRejoinsAsAGuest(t *testing.T) {
	p := inLab(t)
	all := p.play(3)
	loseHost(all, func() { p.lab.do("cut", labMachines[0]) })
	rejoin(all[0], all[1:], func() { p.lab.do("mend", labMachines[0]) })
}

func TestHostFrozen(t *testing.T)      { hostFrozen(t) }
func BenchmarkHostFrozen(b *testing.B) { measure(b, hostFrozen) }

// hostFrozen sleeps for long enough to be dropped, and to have its links closed.
func hostFrozen(tb testing.TB) time.Duration {
	all := onLAN(tb).play(3)
	loseHost(all, func() { all[0].signal(syscall.SIGSTOP) })
	playFor(5*time.Second, all[1:]...)
	return rejoin(all[0], all[1:], func() { all[0].signal(syscall.SIGCONT) })
}

// rejoin is the time from just before the event until the absentee steers in the others' run
// again. The others must keep their host and every tick.
func rejoin(absentee *process, others []*process, event func()) time.Duration {
	host, began := others[0], time.Now()
	tick := host.status().Tick
	event()
	loaded := absentee.await(began, "it has the host's world", func(l line) bool { return l.Host == host.name && l.Tick > tick })
	back := absentee.await(loaded.At, "it steers again", func(l line) bool { return l.has(absentee.name) && l.timelyInputs() > loaded.timelyInputs() })
	expectOneWorld(back.At, append([]*process{absentee}, others...)...)
	if longestStall(began, others...); host.status().Host != host.name {
		host.tb.Errorf("%s took the run over", host.status().Host)
	}
	return back.At.Sub(began)
}

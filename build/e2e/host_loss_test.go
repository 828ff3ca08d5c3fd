//go:build e2e

package e2e

import (
	"syscall"
	"testing"
	"time"
)

// measureHostLoss returns the stall: from just before the event until every other machine has confirmed a
// tick from the successor, who is next in join order. A status line's host comes from the confirmed world.
func measureHostLoss(all []*process, event func()) (stall time.Duration) {
	// On a machine too busy to answer in time, several would take over and merge only later.
	all[0].await(time.Now(), "every guest keeps up", func(l outputLine) bool { return l.Event == "status" && l.RoundTrip < 200 })
	others, began := all[1:], time.Now()
	event()
	for _, p := range others {
		resumed := p.await(began, "the successor hosts", func(l outputLine) bool { return l.Host == others[0].name })
		stall = max(stall, resumed.At.Sub(began))
	}
	expectInSync(others[0].started, others...)
	return max(stall, longestStall(began, others...))
}

func TestHostQuits(t *testing.T) {
	t.Parallel()
	hostQuits(t)
}

func BenchmarkHostQuits(b *testing.B) { measureScenario(b, hostQuits) }

func hostQuits(tb testing.TB) time.Duration {
	all := newLANParty(tb).startRun(4)
	stall := measureHostLoss(all, func() { all[0].signal(syscall.SIGTERM) })
	if code := all[0].exitCode(); code != 0 {
		tb.Errorf("the host left with exit %d", code)
	}
	return stall
}

func BenchmarkHostKilled(b *testing.B) {
	measureScenario(b, func(tb testing.TB) time.Duration {
		all := newLANParty(tb).startRun(4)
		return measureHostLoss(all, all[0].kill)
	})
}

func TestAKilledHostsCodeAdmitsANewcomerAndItsOwnReturn(t *testing.T) {
	t.Parallel()
	p := newLabParty(t)
	all := p.startRun(3, "--at", "5:00")
	old, successor := all[0], all[1]
	measureHostLoss(all, old.kill)
	kept := successor.await(time.Now(), "the seat is kept", func(l outputLine) bool { return l.player(old.name).State == "away" }).player(old.name)

	newcomer := p.join(3)
	newcomer.awaitSeat()
	again := p.launchOptions(0, "join", p.lobby.Code)
	again.home = old.home
	back := startProcess(t, again)
	// A new hero would be two levels under the others, and the old one may already have gained one.
	if hero := back.awaitSeat().player(old.name); hero.Seat != kept.Seat || hero.Level < kept.Level {
		t.Errorf("left as %+v, and came back as %+v", kept, hero)
	}
	expectInSync(back.started, successor, all[2], newcomer, back)
}

func BenchmarkHostCableCut(b *testing.B) {
	measureScenario(b, func(tb testing.TB) time.Duration {
		p := newLabParty(tb)
		return measureHostLoss(p.startRun(4), func() { p.lab.run("cut", labMachines[0]) })
	})
}

func TestAHostWhoseCableWasCutRejoinsAsAGuest(t *testing.T) {
	t.Parallel()
	p := newLabParty(t)
	all := p.startRun(3)
	measureHostLoss(all, func() { p.lab.run("cut", labMachines[0]) })
	measureRejoin(all[0], all[1:], func() { p.lab.run("heal", labMachines[0]) })
}

func TestHostFrozen(t *testing.T) {
	t.Parallel()
	hostFrozen(t)
}

func BenchmarkHostFrozen(b *testing.B) { measureScenario(b, hostFrozen) }

// hostFrozen suspends the host for long enough that the others drop it and close its links.
func hostFrozen(tb testing.TB) time.Duration {
	all := newLANParty(tb).startRun(3)
	measureHostLoss(all, func() { all[0].signal(syscall.SIGSTOP) })
	playFor(5*time.Second, all[1:]...)
	return measureRejoin(all[0], all[1:], func() { all[0].signal(syscall.SIGCONT) })
}

// measureRejoin returns the time from just before the event until the returning player's inputs reach the host
// again. The others must keep their host and every tick.
func measureRejoin(returning *process, others []*process, event func()) time.Duration {
	host, began := others[0], time.Now()
	tick := host.status().Tick
	event()
	loaded := returning.await(began, "it has the host's world", func(l outputLine) bool { return l.Host == host.name && l.Tick > tick })
	back := returning.await(loaded.At, "its inputs arrive in time again", func(l outputLine) bool {
		return l.hasPlayer(returning.name) && l.onTimeInputs() > loaded.onTimeInputs()
	})
	expectInSync(back.At, append([]*process{returning}, others...)...)
	if longestStall(began, others...); host.status().Host != host.name {
		host.tb.Errorf("%s took the run over", host.status().Host)
	}
	return back.At.Sub(began)
}

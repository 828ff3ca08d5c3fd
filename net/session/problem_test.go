package session

import (
	"testing"
	"time"
)

func TestRepeatedResyncsReportOutOfSync(t *testing.T) {
	p, machines := startInvulnerableRun(t, "Ann", "Bob")
	guest := machines[1]
	guest.desyncs = []string{}
	guest.afterAdvance = func() { guest.ConfirmedWorld().Heroes[0].Earnings.Chests = 7 }
	p.runUntil(warningDeadline, "it is told", guest.problemIs(OutOfSync))
	guest.afterAdvance = nil
	p.runUntil(warningDeadline, "the warning ends", guest.problemIs(NoProblem))
}

func TestNewcomerWhoIsNeverSeatedEndsWithRefused(t *testing.T) {
	p, machines := startInvulnerableRun(t, "Ann")
	guest := p.join("Bob")
	p.runUntil(3*time.Second, "it has the world", func() bool { return guest.ConfirmedWorld() != nil })
	machines[0].asHost().guests[guest.key].joinRequest = nil
	if p.runUntil(warningDeadline, "it gives up", guest.Ended); guest.Status().EndReason != Refused {
		t.Errorf("%s", p)
	}
}

func TestHostThatSendsNoNewTicksIsReportedAsSlow(t *testing.T) {
	p, machines := startInvulnerableRun(t, "Ann", "Bob")
	h := machines[0].asHost()
	machines[0].afterAdvance = func() { h.clockOrigin = p.Now() - ticksToDuration(h.log.world.Tick) + tickDuration }
	p.runUntil(warningDeadline, "it is told", machines[1].problemIs(SlowHost))
}

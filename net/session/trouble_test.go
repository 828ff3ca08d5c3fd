package session

import (
	"testing"
	"time"
)

func TestAGuestThatResyncsForEverIsTold(t *testing.T) {
	p, machines := playSafely(t, "Ann", "Bob")
	guest := machines[1]
	guest.desyncs = []string{}
	guest.afterAdvance = func() { guest.Confirmed().Heroes[0].Purse.Chests = 7 }
	p.until(saysWhyWithin, "it is told", guest.has(OutOfSync))
	guest.afterAdvance = nil
	p.until(saysWhyWithin, "the warning ends", guest.has(NoTrouble))
}

func TestANewcomerWhoIsNeverSeatedIsTold(t *testing.T) {
	p, machines := playSafely(t, "Ann")
	guest := p.join("Bob")
	p.until(3*time.Second, "it has the world", func() bool { return guest.Confirmed() != nil })
	machines[0].asHost().visitors[guest.key].application = nil
	if p.until(saysWhyWithin, "it gives up", guest.Ended); guest.Status().Ending != Refused {
		t.Errorf("%s", p)
	}
}

func TestAGuestWhoseHostSendsNoNewTicksIsTold(t *testing.T) {
	p, machines := playSafely(t, "Ann", "Bob")
	h := machines[0].asHost()
	machines[0].afterAdvance = func() { h.origin = p.Now() - timeOf(h.record.world.Tick) + tickTime }
	p.until(saysWhyWithin, "it is told", machines[1].has(SlowHost))
}

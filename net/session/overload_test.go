package session

import (
	"testing"
	"time"

	"altair/game/view"
	"altair/game/world"
)

// startInvulnerableRun starts a run that cannot be lost.
func startInvulnerableRun(t *testing.T, names ...string) (*party, []*machine) {
	p := newParty(t, 1, homeNetwork)
	p.settings.Invulnerable = true
	return p, p.fillLobbyAndStartRun(names...)
}

func (m *machine) problemIs(problem Problem) func() bool {
	return func() bool { return m.Status().Problem == problem }
}

// latePercent runs for a duration and returns the share of a guest's inputs that were late. It fails if the guest loses
// its seat or its host.
func (p *party) latePercent(m *machine, duration time.Duration) int {
	p.t.Helper()
	before, term := m.Status(), m.term
	p.everyTick(duration, func() {
		if m.Status().State != Playing || m.term != term {
			p.t.Fatalf("%s is out\n%s", m.name, p)
		}
	})
	after := m.Status()
	return 100 * (after.LateInputs - before.LateInputs) / (after.Inputs - before.Inputs)
}

func TestASlowGuestStopsPredictingKeepsUpAndPredictsAgain(t *testing.T) {
	p, machines := startInvulnerableRun(t, "Ann", "Bob")
	host, guest := machines[0], machines[1]
	guest.stepCost = 10 * time.Millisecond
	p.runUntil(3*time.Second, "it stops predicting", guest.problemIs(NoPrediction))
	late := p.latePercent(guest, 40*time.Second)
	var v view.View
	guest.FillView(p.Now(), &v)
	if behind := host.ConfirmedWorld().Tick - v.World.Tick; behind > behindThreshold || late > 10 {
		t.Errorf("it shows a world %d ticks old, and %d%% of its inputs were late", behind, late)
	}

	guest.stepCost = 0
	p.runUntil(maxPredictionRetry, "it predicts again", guest.problemIs(NoProblem))
	if p.RunFor(5 * time.Second); guest.Status().PredictionDepth == 0 || guest.Status().InputDelay != 0 {
		t.Errorf("%+v", guest.Status())
	}
}

func TestOneStallReportsNoProblem(t *testing.T) {
	for _, stall := range []time.Duration{300 * time.Millisecond, 700 * time.Millisecond, 3 * time.Second} {
		for i := range 2 {
			p, machines := startInvulnerableRun(t, "Ann", "Bob")
			machines[i].setFrozen(true)
			p.RunFor(stall)
			machines[i].setFrozen(false)
			p.everyTick(4*time.Second, func() {
				for _, m := range machines {
					if problem := m.Status().Problem; problem != NoProblem {
						t.Fatalf("after %s stalled for %v, %s has problem %d", machines[i].name, stall, m.name, problem)
					}
				}
			})
		}
	}
}

func TestTooSlowGuestIsWarnedAndLeavesWithItsSeatKept(t *testing.T) {
	for _, cost := range []time.Duration{19, 40, 150} {
		p, machines := startInvulnerableRun(t, "Ann", "Bob")
		guest := machines[1]
		guest.stepCost = cost * time.Millisecond
		p.runUntil(warningDeadline, "it is told", guest.problemIs(SlowMachine))
		p.runUntil(20*time.Second, "it leaves", guest.Ended)
		if p.RunFor(guestDropTimeout + 2*time.Second); guest.Status().EndReason != TooSlow || machines[0].seatOf(guest).Presence != world.Away {
			t.Errorf("at %v a tick:\n%s", guest.stepCost, p)
		}
	}
}

func TestTooSlowNewcomerEndsWithTooSlow(t *testing.T) {
	p, _ := startInvulnerableRun(t, "Ann")
	guest := p.join("Bob")
	guest.stepCost = 40 * time.Millisecond
	if p.runUntil(warningDeadline, "it leaves", guest.Ended); guest.Status().EndReason != TooSlow {
		t.Errorf("%s", p)
	}
}

func TestASlowHostSlowsTheGameAndEveryoneIsTold(t *testing.T) {
	for _, cost := range []time.Duration{20, 60} {
		p, machines := startInvulnerableRun(t, "Ann", "Bob")
		host, guest := machines[0], machines[1]
		host.stepCost = cost * time.Millisecond
		p.runUntil(warningDeadline, "both are told", func() bool { return host.problemIs(SlowMachine)() && guest.problemIs(SlowHost)() })
		if late := p.latePercent(guest, 10*time.Second); late > 10 || !guest.problemIs(SlowHost)() {
			t.Errorf("at %v a tick, %d%% of inputs were late: %+v", host.stepCost, late, guest.Status())
		}
		host.stepCost = 0
		p.runUntil(5*time.Second, "all is well", func() bool { return host.problemIs(NoProblem)() && guest.problemIs(NoProblem)() })
	}
}

func TestASlowGuestIsElectedOnlyIfNoOtherIsLeft(t *testing.T) {
	p, machines := startInvulnerableRun(t, "Ann", "Bob", "Cat")
	machines[1].stepCost = 12 * time.Millisecond
	p.runUntil(3*time.Second, "Bob stops predicting", machines[1].problemIs(NoPrediction))
	for _, step := range [][2]*machine{{machines[0], machines[2]}, {machines[2], machines[1]}} {
		p.kill(step[0])
		if p.runUntil(2*time.Second, "there is a new host", p.isUnited); p.hosts()[0] != step[1] {
			t.Errorf("%s should host\n%s", step[1].name, p)
		}
	}
}

package session

import (
	"testing"
	"time"

	"altair/game/view"
	"altair/game/world"
)

// playSafely starts a run that cannot be lost.
func playSafely(t *testing.T, names ...string) (*party, []*machine) {
	p := newParty(t, 1, homeWeather)
	p.settings.Invulnerable = true
	return p, p.play(names...)
}

func (m *machine) has(trouble Trouble) func() bool {
	return func() bool { return m.Status().Trouble == trouble }
}

// latePercent lets time pass, and fails if a guest loses its seat or its host meanwhile.
func (p *party) latePercent(m *machine, span time.Duration) int {
	p.t.Helper()
	before, term := m.Status(), m.term
	p.everyTick(span, func() {
		if m.Status().Stage != Playing || m.term != term {
			p.t.Fatalf("%s is out\n%s", m.name, p)
		}
	})
	after := m.Status()
	return 100 * (after.LateInputs - before.LateInputs) / (after.Inputs - before.Inputs)
}

func TestASlowGuestStopsPredictingKeepsUpAndPredictsAgain(t *testing.T) {
	p, machines := playSafely(t, "Ann", "Bob")
	host, guest := machines[0], machines[1]
	guest.stepCost = 10 * time.Millisecond
	p.until(3*time.Second, "it stops predicting", guest.has(NoPrediction))
	late := p.latePercent(guest, 40*time.Second)
	var v view.View
	guest.View(p.Now(), &v)
	if behind := host.Confirmed().Tick - v.World.Tick; behind > behindBy || late > 10 {
		t.Errorf("it shows a world %d ticks old, and %d%% of its inputs were late", behind, late)
	}

	guest.stepCost = 0
	p.until(slowestRetry, "it predicts again", guest.has(NoTrouble))
	if p.Run(5 * time.Second); guest.Status().Depth == 0 || guest.Status().InputDelay != 0 {
		t.Errorf("%+v", guest.Status())
	}
}

func TestOneStallIsNoTrouble(t *testing.T) {
	for _, stall := range []time.Duration{300 * time.Millisecond, 700 * time.Millisecond, 3 * time.Second} {
		for i := range 2 {
			p, machines := playSafely(t, "Ann", "Bob")
			machines[i].freeze(true)
			p.Run(stall)
			machines[i].freeze(false)
			p.everyTick(4*time.Second, func() {
				for _, m := range machines {
					if trouble := m.Status().Trouble; trouble != NoTrouble {
						t.Fatalf("after %s stalled for %v, %s has trouble %d", machines[i].name, stall, m.name, trouble)
					}
				}
			})
		}
	}
}

func TestAGuestThatCannotFollowIsToldAndLeavesWithItsSeatKept(t *testing.T) {
	for _, cost := range []time.Duration{19, 40, 150} {
		p, machines := playSafely(t, "Ann", "Bob")
		guest := machines[1]
		guest.stepCost = cost * time.Millisecond
		p.until(saysWhyWithin, "it is told", guest.has(SlowMachine))
		p.until(20*time.Second, "it leaves", guest.Ended)
		if p.Run(guestDropped + 2*time.Second); guest.Status().Ending != TooSlow || machines[0].seatOf(guest).Presence != world.Away {
			t.Errorf("at %v a tick:\n%s", guest.stepCost, p)
		}
	}
}

func TestANewcomerThatCannotFollowIsTold(t *testing.T) {
	p, _ := playSafely(t, "Ann")
	guest := p.join("Bob")
	guest.stepCost = 40 * time.Millisecond
	if p.until(saysWhyWithin, "it leaves", guest.Ended); guest.Status().Ending != TooSlow {
		t.Errorf("%s", p)
	}
}

func TestASlowHostSlowsTheGameAndEveryoneIsTold(t *testing.T) {
	for _, cost := range []time.Duration{20, 60} {
		p, machines := playSafely(t, "Ann", "Bob")
		host, guest := machines[0], machines[1]
		host.stepCost = cost * time.Millisecond
		p.until(saysWhyWithin, "both are told", func() bool { return host.has(SlowMachine)() && guest.has(SlowHost)() })
		if late := p.latePercent(guest, 10*time.Second); late > 10 || !guest.has(SlowHost)() {
			t.Errorf("at %v a tick, %d%% of inputs were late: %+v", host.stepCost, late, guest.Status())
		}
		host.stepCost = 0
		p.until(5*time.Second, "all is well", func() bool { return host.has(NoTrouble)() && guest.has(NoTrouble)() })
	}
}

func TestASlowGuestIsElectedOnlyIfNoOtherIsLeft(t *testing.T) {
	p, machines := playSafely(t, "Ann", "Bob", "Cat")
	machines[1].stepCost = 12 * time.Millisecond
	p.until(3*time.Second, "Bob stops predicting", machines[1].has(NoPrediction))
	for _, step := range [][2]*machine{{machines[0], machines[2]}, {machines[2], machines[1]}} {
		p.kill(step[0])
		if p.until(2*time.Second, "there is a new host", p.united); p.hosts()[0] != step[1] {
			t.Errorf("%s should host\n%s", step[1].name, p)
		}
	}
}

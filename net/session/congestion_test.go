package session

import (
	"fmt"
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/netsim"
)

// playAmongMany has one player in a run whose snapshot is over 16 KB.
func playAmongMany(t *testing.T) *party {
	p := newParty(t, 1, homeWeather)
	p.settings.StartAt, p.settings.Invulnerable = 19*fixed.Minute, true
	p.settings.Bots = true
	host := p.play("Ann")[0]
	p.Run(20 * time.Second)
	p.until(time.Minute, "the world is large", func() bool { return len(host.record.packed()) > 16<<10 })
	return p
}

func TestDropInOverAThinLinkNeverFillsItsQueue(t *testing.T) {
	p := playAmongMany(t)
	for _, kbit := range []int{128, 64, 40} {
		guest := p.join(fmt.Sprint("Bob", kbit))
		guest.node.Limit(kbit, kbit)
		var longest time.Duration
		took := p.until(12*time.Second, "it is seated", func() bool {
			longest = max(longest, guest.node.Queue())
			return p.united()
		})
		p.Run(2 * time.Second)
		if late := p.latePercent(guest, 4*time.Second); longest > 950*time.Millisecond || late > 5 || !guest.has(NoTrouble)() {
			t.Errorf("at %d kbit/s: in after %v, a queue of %v, and %d%% late", kbit, took, longest, late)
		}
		p.quit(guest)
	}
}

func TestANewcomerWhoseLinkCannotCarryTheWorldIsTold(t *testing.T) {
	p := playAmongMany(t)
	guest := p.join("Bob")
	guest.node.Limit(12, 12)
	if p.until(saysWhyWithin, "it gives up", guest.Ended); guest.Status().Ending != LinkTooSlow {
		t.Errorf("%s", p)
	}
}

func TestPacketsThinOutOnACongestedLinkAndComeBack(t *testing.T) {
	for _, limit := range [][2]int{{28, 0}, {0, 28}} {
		p, machines := playSafely(t, "Ann", "Bob")
		m := machines[1]
		m.node.Limit(limit[0], limit[1])
		p.Run(8 * time.Second)
		if late := p.latePercent(m, 30*time.Second); late > 10 || m.node.Queue() > jammedQueue || !m.has(NoTrouble)() {
			t.Errorf("at %v kbit/s: %d%% late, and a queue of %v", limit, late, m.node.Queue())
		}
		m.node.Limit(0, 0)
		p.until(slowestProbe+10*time.Second, "it is at full rate", func() bool { return m.role.(*guest).congestion.spacing == newsEvery })
	}
}

func TestLossAndJitterAreNotTakenForCongestion(t *testing.T) {
	p := newParty(t, 2, netsim.Weather{RoundTrip: 250 * time.Millisecond, Jitter: 60 * time.Millisecond, Loss: 0.1})
	m := p.gather("Ann", "Bob")[1]
	p.everyTick(time.Minute, func() {
		if spacing := m.role.(*guest).congestion.spacing; spacing > packetEvery || !m.has(NoTrouble)() {
			t.Fatalf("packets are %d ticks apart: %+v", spacing, m.Status())
		}
	})
}

func TestAGuestWhoseInputsAreAllLateIsToldAndIsNotIdle(t *testing.T) {
	p, machines := playSafely(t, "Ann", "Bob")
	m := machines[1]
	m.steer = func(_ world.SeatID, w *world.World) world.Input {
		return world.Input{Buttons: world.Moving, Move: world.Direction(w.Tick)}
	}
	// Slowly, or the step would be a silence. Inputs never run more than 2 s ahead.
	for p.Weather.Loss = 0; p.Weather.RoundTrip < 2600*time.Millisecond; p.Run(200 * time.Millisecond) {
		p.Weather.RoundTrip += 100 * time.Millisecond
	}
	p.until(saysWhyWithin, "it is told", m.has(SlowLink))
	if late := p.latePercent(m, timeOf(p.rules.Presence.AFKRemoval)+5*time.Second); late < 95 || m.hero().IdleFor > fixed.Second {
		t.Errorf("%d%% late, and idle for %v", late, m.hero().IdleFor)
	}
}

func TestTheStreamGoesOnWhenEveryRepeatOfATickIsLost(t *testing.T) {
	p, machines := playSafely(t, "Ann", "Bob")
	host, guest := machines[0], machines[1]
	p.Cut(host.key, guest.key)
	p.Run(600 * time.Millisecond)
	p.Heal()
	p.until(400*time.Millisecond, "it has caught up", func() bool { return host.Confirmed().Tick-guest.Confirmed().Tick < 10 })
	if guest.loads != 1 {
		t.Errorf("it loaded the world %d times", guest.loads)
	}
}

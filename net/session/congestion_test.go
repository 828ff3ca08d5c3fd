package session

import (
	"fmt"
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/netsim"
)

// startLargeRun has one player in a run whose snapshot is over 16 KB.
func startLargeRun(t *testing.T) *party {
	p := newParty(t, 1, homeNetwork)
	p.settings.StartAt, p.settings.Invulnerable = 19*fixed.Minute, true
	p.settings.Bots = true
	host := p.fillLobbyAndStartRun("Ann")[0]
	p.RunFor(20 * time.Second)
	p.runUntil(time.Minute, "the world is large", func() bool { return len(host.log.checkpointSnapshot()) > 16<<10 })
	return p
}

func TestDropInOverASlowLinkNeverFillsItsQueue(t *testing.T) {
	p := startLargeRun(t)
	for _, kbit := range []int{128, 64, 40} {
		guest := p.join(fmt.Sprint("Bob", kbit))
		guest.node.LimitBandwidth(kbit, kbit)
		var longest time.Duration
		took := p.runUntil(12*time.Second, "it is seated", func() bool {
			longest = max(longest, guest.node.QueueDelay())
			return p.isUnited()
		})
		p.RunFor(2 * time.Second)
		if late := p.latePercent(guest, 4*time.Second); longest > 950*time.Millisecond || late > 5 || !guest.problemIs(NoProblem)() {
			t.Errorf("at %d kbit/s: in after %v, a queue of %v, and %d%% late", kbit, took, longest, late)
		}
		p.quit(guest)
	}
}

func TestJoinEndsWithLinkTooSlowWhenSnapshotIsTooSlow(t *testing.T) {
	p := startLargeRun(t)
	guest := p.join("Bob")
	guest.node.LimitBandwidth(12, 12)
	if p.runUntil(warningDeadline, "it gives up", guest.Ended); guest.Status().EndReason != LinkTooSlow {
		t.Errorf("%s", p)
	}
}

func TestPacketRateDropsOnCongestionAndRecovers(t *testing.T) {
	for _, limit := range [][2]int{{28, 0}, {0, 28}} {
		p, machines := startInvulnerableRun(t, "Ann", "Bob")
		m := machines[1]
		m.node.LimitBandwidth(limit[0], limit[1])
		p.RunFor(8 * time.Second)
		if late := p.latePercent(m, 30*time.Second); late > 10 || m.node.QueueDelay() > severeQueueDelay || !m.problemIs(NoProblem)() {
			t.Errorf("at %v kbit/s: %d%% late, and a queue of %v", limit, late, m.node.QueueDelay())
		}
		m.node.LimitBandwidth(0, 0)
		p.runUntil(maxProbeWait+10*time.Second, "it is at full rate", func() bool { return m.role.(*guest).congestion.spacing == minPacketSpacing })
	}
}

func TestLossAndJitterAreNotTakenForCongestion(t *testing.T) {
	p := newParty(t, 2, netsim.Conditions{RoundTrip: 250 * time.Millisecond, Jitter: 60 * time.Millisecond, Loss: 0.1})
	m := p.fillLobby("Ann", "Bob")[1]
	p.everyTick(time.Minute, func() {
		if spacing := m.role.(*guest).congestion.spacing; spacing > idlePacketSpacing || !m.problemIs(NoProblem)() {
			t.Fatalf("packets are %d ticks apart: %+v", spacing, m.Status())
		}
	})
}

func TestAGuestWhoseInputsAreAllLateIsWarnedAndIsNotIdle(t *testing.T) {
	p, machines := startInvulnerableRun(t, "Ann", "Bob")
	m := machines[1]
	m.inputOverride = func(_ world.SeatID, w *world.World) world.Input {
		return world.Input{Buttons: world.Moving, Move: world.Direction(w.Tick)}
	}
	// Raise the RTT slowly, or the jump would look like silence. Inputs never run more than 2 s ahead.
	for p.Conditions.Loss = 0; p.Conditions.RoundTrip < 2600*time.Millisecond; p.RunFor(200 * time.Millisecond) {
		p.Conditions.RoundTrip += 100 * time.Millisecond
	}
	p.runUntil(warningDeadline, "it is told", m.problemIs(SlowLink))
	if late := p.latePercent(m, ticksToDuration(p.rules.Presence.AFKRemoval)+5*time.Second); late < 95 || m.hero().IdleTicks > fixed.Second {
		t.Errorf("%d%% late, and idle for %v", late, m.hero().IdleTicks)
	}
}

func TestTheStreamGoesOnWhenEveryRepeatOfATickIsLost(t *testing.T) {
	p, machines := startInvulnerableRun(t, "Ann", "Bob")
	host, guest := machines[0], machines[1]
	p.Cut(host.key, guest.key)
	p.RunFor(600 * time.Millisecond)
	p.Heal()
	p.runUntil(400*time.Millisecond, "it has caught up", func() bool { return host.ConfirmedWorld().Tick-guest.ConfirmedWorld().Tick < 10 })
	if guest.loadCount != 1 {
		t.Errorf("it loaded the world %d times", guest.loadCount)
	}
}

package session

import (
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/world"
)

// startLateRun starts a game type at 17:00, and lets its horde fill.
func startLateRun(t testing.TB, key string, names ...string) *party {
	t.Helper()
	p := newParty(t, 1, homeNetwork)
	mode, err := p.rules.FindMode(key)
	if err != nil {
		t.Fatal(err)
	}
	p.settings = world.DefaultSettings(p.rules, mode)
	p.settings.Seed, p.settings.DropIn, p.settings.StartAt, p.settings.Invulnerable = 1, world.DropInAnyTime, 17*fixed.Minute, true
	p.fillLobbyAndStartRun(names...)
	p.RunFor(4 * time.Second)
	return p
}

func TestAGuestCanJoinAndResyncInAFullSwarm(t *testing.T) {
	p := startLateRun(t, "horde", "Ann", "Bob", "Cat")
	p.runUntil(10*time.Second, "the swarm is full", func() bool { return p.machines[0].ConfirmedWorld().HordeCount() >= 2900 })
	guest := p.join("Dan")
	t.Log("in play after", p.runUntil(5*time.Second, "Dan is in play", func() bool { return p.isUnited() && guest.hero().Alive() }))

	guest.desyncs = []string{}
	guest.ConfirmedWorld().Heroes[0].Earnings.Chests += 7
	t.Log("resynced after", p.runUntil(4*time.Second, "Dan has resynced", func() bool { return len(guest.desyncs) > 0 }))
	guest.desyncs = nil
	if p.RunFor(2 * time.Second); guest.Status().Resyncs != 1 || !p.isUnited() {
		t.Errorf("afterwards:\n%s", p)
	}
}

// BenchmarkHordePayload measures the payload that a guest and the host receive in a party of four. The clock is
// simulated, so a busy machine gives the same numbers.
func BenchmarkHordePayload(b *testing.B) {
	const duration = 8 * time.Second
	for _, key := range []string{"survival", "horde"} {
		b.Run(key, func(b *testing.B) {
			for b.Loop() {
				p := startLateRun(b, key, "Ann", "Bob", "Cat", "Dan")
				host, guest := p.machines[0], p.machines[1]
				host.bytesReceived, guest.bytesReceived = 0, 0
				p.RunFor(duration)
				b.ReportMetric(float64(guest.bytesReceived)/duration.Seconds(), "guest-B/s")
				b.ReportMetric(float64(host.bytesReceived)/duration.Seconds(), "host-B/s")
				b.ReportMetric(float64(host.ConfirmedWorld().HordeCount()), "enemies")
			}
		})
	}
}

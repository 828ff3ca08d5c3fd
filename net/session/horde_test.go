package session

import (
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/world"
)

// playLate starts a game type at 17:00, and lets its horde fill.
func playLate(t testing.TB, key string, names ...string) *party {
	t.Helper()
	p := newParty(t, 1, homeWeather)
	mode, err := p.rules.FindMode(key)
	if err != nil {
		t.Fatal(err)
	}
	p.settings = world.DefaultSettings(p.rules, mode)
	p.settings.Seed, p.settings.DropIn, p.settings.StartAt, p.settings.Invulnerable = 1, world.DropInAnyTime, 17*fixed.Minute, true
	p.play(names...)
	p.Run(4 * time.Second)
	return p
}

func TestAGuestDropsIntoAFullSwarmAndIsMendedThere(t *testing.T) {
	p := playLate(t, "horde", "Ann", "Bob", "Cat")
	p.until(10*time.Second, "the swarm is full", func() bool { return p.machines[0].Confirmed().Horde() >= 2900 })
	guest := p.join("Dan")
	t.Log("in play after", p.until(5*time.Second, "Dan is in play", func() bool { return p.united() && guest.hero().Alive() }))

	guest.desyncs = []string{}
	guest.Confirmed().Heroes[0].Purse.Chests += 7
	t.Log("mended after", p.until(4*time.Second, "Dan is mended", func() bool { return len(guest.desyncs) > 0 }))
	guest.desyncs = nil
	if p.Run(2 * time.Second); guest.Status().Resyncs != 1 || !p.united() {
		t.Errorf("afterwards:\n%s", p)
	}
}

// BenchmarkHordePayload counts what a guest of four hears, without headers. Its clock is simulated, so
// a busy machine gives the same figures.
func BenchmarkHordePayload(b *testing.B) {
	const span = 8 * time.Second
	for _, key := range []string{"survival", "horde"} {
		b.Run(key, func(b *testing.B) {
			for b.Loop() {
				p := playLate(b, key, "Ann", "Bob", "Cat", "Dan")
				host, guest := p.machines[0], p.machines[1]
				host.heard, guest.heard = 0, 0
				p.Run(span)
				b.ReportMetric(float64(guest.heard)/span.Seconds(), "guest-B/s")
				b.ReportMetric(float64(host.heard)/span.Seconds(), "host-B/s")
				b.ReportMetric(float64(host.Confirmed().Horde()), "enemies")
			}
		})
	}
}

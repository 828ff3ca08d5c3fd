//go:build e2e

package e2e

import (
	"testing"
	"time"
)

func TestFourPlayersStayInSync(t *testing.T) {
	t.Parallel()
	playInSync(newLANParty(t), 10*time.Second)
}

func BenchmarkFourPlayInStep(b *testing.B) { measureStream(b, homeLink, 2*time.Minute) }

func TestTerribleNetwork(t *testing.T) {
	t.Parallel()
	playInSync(&party{tb: t, link: terribleLink}, 15*time.Second)
}

func BenchmarkTerribleNetwork(b *testing.B) { measureStream(b, terribleLink, 5*time.Minute) }

// playInSync fails if anyone is dropped or resynced, or the host changes.
func playInSync(p *party, duration time.Duration) []*process {
	all := p.startRun(4)
	began := time.Now()
	playFor(duration, all...)
	expectInSync(all[0].started, all...)
	for _, observer := range all {
		for _, l := range observer.events("status", began) {
			for _, other := range all {
				if !l.hasPlayer(other.name) || l.Host != all[0].name {
					p.tb.Fatalf("%s saw %+v", observer.name, l)
				}
			}
		}
	}
	return all
}

// measureStream reports the worst values of any guest.
func measureStream(b *testing.B, link []string, duration time.Duration) {
	var late, roundTrip float64
	for b.Loop() {
		for _, p := range playInSync(&party{tb: b, link: link}, duration) {
			status := p.status()
			late, roundTrip = max(late, float64(status.LateInputs)/float64(max(status.Inputs, 1))), max(roundTrip, status.RoundTrip)
			p.kill()
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*late, "late-%")
	b.ReportMetric(roundTrip, "rtt-ms")
}

// BenchmarkGuestTraffic measures one guest's total traffic, including headers, idle links and the broker.
func BenchmarkGuestTraffic(b *testing.B) {
	p := newLabParty(b)
	measureTraffic(b, p, p.startRun(4, "--at", "19:00"))
}

func measureTraffic(b *testing.B, p *party, all []*process) {
	down, up := trafficDuring(p, labMachines[1], func() {
		for b.Loop() {
			playFor(6*time.Second, all...)
		}
	})
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(down, "down-KB/s")
	b.ReportMetric(up, "up-KB/s")
}

// trafficDuring is a lab machine's traffic in KB/s, with all headers.
func trafficDuring(p *party, machine string, play func()) (down, up float64) {
	receivedBefore, sentBefore := p.lab.traffic(machine)
	began := time.Now()
	play()
	elapsed := time.Since(began).Seconds()
	received, sent := p.lab.traffic(machine)
	return (received - receivedBefore) / 1000 / elapsed, (sent - sentBefore) / 1000 / elapsed
}
